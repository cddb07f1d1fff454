#include "pasted.h"

size_t quote_length(const char *at) {
    static const char *const curly[] = {"\u201C", "\u201D", "\u2018", "\u2019"};
    if (*at == '"' || *at == '\'')
        return 1;
    for (size_t i = 0; *at == *curly[0] && i < ENGINE_COUNT(curly); i++)
        if (strncmp(at, curly[i], strlen(curly[i])) == 0)
            return strlen(curly[i]);
    return 0;
}

const char *skip_punctuation(const char *at) {
    return *at && !engine_is_digit(*at) ? at + strspn(at, " {}[](),;:=") : at;
}

static const char *skip_marks(const char *at) {
    at = skip_punctuation(at);
    while (quote_length(at))
        at = skip_punctuation(at + quote_length(at));
    return at;
}

bool is_filler(const char *text) {
    const char *at = text;
    uint32_t example = 0;
    if (engine_scan_number(&at, &example))
        return engine_scan_char(&at, ')') && !*at;
    return (engine_scan_word(&at, "then") || strpbrk(text, "{}[]")) && !*skip_punctuation(at);
}

static bool is_letter(char character) {
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

/* Four numbers in a row, or two or more with at most one letter: "1 3 l 1" must not pass for a
 * title, or its puzzle would vanish. */
bool resembles_coordinates(const char *text) {
    size_t numbers = 0, letters = 0;
    for (const char *at = text; *at;) {
        uint32_t ignored[4];
        const size_t count = engine_is_digit(*at) ? engine_scan_list(&at, ",", ignored, 4) : 0;
        if (count == 4)
            return true;
        numbers += count;
        if (count == 0)
            letters += is_letter(*at++);
    }
    return numbers >= 2 && (letters <= 1 || strstr(text, "coords"));
}

EngineLine stated_answer(const char *text) {
    const char *at = text;
    if (!engine_scan_word(&at, "returns") && !engine_scan_word(&at, "return"))
        return (EngineLine){0};
    const char *answer = skip_marks(at);
    const bool has_colon = *at == ':';
    at = answer;
    const bool has_dash = engine_scan_word(&at, "\u2212") || engine_scan_word(&at, "\u2013");
    const size_t length = strspn(at, "-0123456789");
    const bool is_one = length == 1 && *at == '1';
    at = skip_marks(at + length);
    engine_scan_char(&at, '.');
    if (length > 0 && !*at && (!has_dash || is_one))
        return has_dash ? (EngineLine){"-1", 2} : (EngineLine){answer, length};
    return has_colon ? (EngineLine){answer, strlen(answer)} : (EngineLine){0};
}

static bool read_point(EngineInput *input, const char **cursor, EnginePoint *point) {
    int32_t *const axes[] = {&point->x, &point->y};
    for (size_t i = 0; i < ENGINE_COUNT(axes); i++) {
        uint32_t number = 0;
        if (!engine_scan_number(cursor, &number)) {
            engine_fail(input, *cursor,
                        "expected a number, one of the four in contX contY gladX gladY");
            return false;
        }
        *axes[i] = number < MAX_ARENA_SIDE ? (int32_t)number : MAX_ARENA_SIDE;
        *cursor = skip_punctuation(*cursor);
    }
    return true;
}

static bool read_line_end(EngineInput *input, const char *at) {
    at = skip_marks(at);
    engine_scan_char(&at, '.');
    if (!*at)
        return true;
    const EngineLine answer = stated_answer(at);
    if (answer.text)
        engine_state_answer(input, answer.text, answer.length);
    else
        engine_fail(input, at, "expected the line to end after the four coordinates");
    return answer.text;
}

bool read_coordinates(EngineInput *input, const char *text, Placement *placement) {
    static const char *const lead_words[] = {"and", "if", "coords"};
    const char *at = text;
    for (size_t i = 0; !engine_is_digit(*at) && i < ENGINE_COUNT(lead_words); i++) {
        at = skip_marks(at);
        engine_scan_word(&at, lead_words[i]);
    }
    placement->contestant_at = at = skip_marks(at);
    if (!read_point(input, &at, &placement->contestant))
        return false;
    placement->gladiator_at = at;
    return read_point(input, &at, &placement->gladiator) && (!*at || read_line_end(input, at));
}
