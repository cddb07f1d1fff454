#include "entry.h"

enum { SHORTEST_DIVIDER = 3 };

/* A key counts only before a value of its kind, so that "Rows of corn" can be a title. */
typedef struct Key {
    const char *word;
    EntryKind kind;
    bool (*fits)(const char *value);
} Key;

static bool is_wordless(const char *value) {
    return !(*value >= 'a' && *value <= 'z') && !(*value >= 'A' && *value <= 'Z');
}

static bool is_anything(const char *value) {
    return *value != '\0';
}

static bool is_colour_definition(const char *value) {
    return strchr(value, '#') != NULL;
}

static const Key KEYS[] = {
    {"width", ENTRY_WIDTH, is_wordless},
    {"height", ENTRY_HEIGHT, is_wordless},
    {"rows", ENTRY_ROWS, is_wordless},
    {"columns", ENTRY_COLUMNS, is_wordless},
    {"goal", ENTRY_GOAL, is_wordless},
    {"title", ENTRY_TITLE, is_anything},
    {"color", ENTRY_COLOUR, is_colour_definition},
};

static EntryKind find_key(const char *text, const char **value) {
    for (size_t i = 0; i < ENGINE_COUNT(KEYS); i++) {
        const char *at = text;
        if (!engine_scan_word(&at, KEYS[i].word) || !is_wordless(text + strlen(KEYS[i].word)))
            continue;
        *value = at + strspn(at, SEPARATORS " :=");
        if (KEYS[i].fits(*value))
            return KEYS[i].kind;
    }
    return ENTRY_OTHER;
}

static EntryKind classify(const char *text, const char **value) {
    if (!text)
        return ENTRY_END;
    if (text[strspn(text, "0123456789 " SEPARATORS)] == '\0')
        return *skip_padding(text) ? ENTRY_CLUE : ENTRY_BLANK;
    const char *at = text;
    uint32_t number = 0;
    if (engine_scan_char(&at, '$') && engine_scan_number(&at, &number) && !*skip_padding(at))
        return ENTRY_TAG;
    const size_t bars = strspn(text, "=");
    if (bars >= SHORTEST_DIVIDER && !*skip_padding(text + bars))
        return ENTRY_DIVIDER;
    return find_key(text, value);
}

Entry entry_read(EngineInput *input) {
    Entry entry = {.place = engine_tell(input)};
    entry.text = engine_read_any(input).text;
    entry.kind = classify(entry.text, &entry.value);
    return entry;
}

Entry entry_peek(EngineInput *input) {
    const size_t place = engine_tell(input);
    Entry entry = entry_read(input);
    while (entry.kind == ENTRY_BLANK)
        entry = entry_read(input);
    engine_seek(input, place);
    return entry;
}
