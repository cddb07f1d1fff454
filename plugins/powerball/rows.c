#include "rows.h"

#include "pasted.h"

static size_t count_cells(EngineLine line) {
    size_t count = 0;
    for (size_t i = 0; i < line.length; i++)
        count += is_cell_character(line.text[i]) || line.text[i] == ' ';
    return count;
}

bool is_bare_row(EngineLine line) {
    return count_cells(line) == line.length;
}

/* Adds each quoted row of a line. Whatever else follows them is the coordinates. */
static Arena *add_quoted_rows(EngineInput *input, Arena *arena, const char *at,
                              const char **coordinates) {
    while (arena && quote_length(at) &&
           !engine_is_digit(*engine_skip_spaces(at + quote_length(at)))) {
        const char *row = at + quote_length(at), *end = row;
        while (*end && !quote_length(end))
            end++;
        arena = arena_add_row(input, arena, row, end);
        at = skip_punctuation(end + quote_length(end));
    }
    *coordinates = *at ? at : NULL;
    return arena;
}

static Arena *add_line(EngineInput *input, Arena *arena, EngineLine line,
                       const char **coordinates) {
    if (*line.text != OPEN && *line.text != WALL) {
        const char *at = skip_punctuation(line.text);
        if (quote_length(at))
            return add_quoted_rows(input, arena, at, coordinates);
        if (arena->height > 0 && resembles_coordinates(line.text)) {
            *coordinates = line.text;
            return arena;
        }
        if (is_filler(line.text))
            return arena;
    }
    return arena_add_row(input, arena, line.text, line.text + line.length);
}

static bool resembles_row(EngineLine line) {
    return line.length > 0 && 2 * count_cells(line) >= line.length &&
           !resembles_coordinates(line.text);
}

/* After a drawing's blank line, rows with no basket can only be the rest of that drawing. Returns
 * the first of them, or NULL. This is why a drawing's answer waits for what follows it. */
static const char *find_cut_rows(EngineInput *input) {
    const size_t place = engine_tell(input);
    const EngineLine first = engine_read(input);
    EngineLine line = first;
    while (resembles_row(line) && !strchr(line.text, BASKET))
        line = engine_read_any(input);
    engine_seek(input, place);
    return resembles_row(first) && !resembles_row(line) ? first.text : NULL;
}

static bool check_drawing(EngineInput *input, const Arena *arena, const char *coordinates,
                          const char *after_gap) {
    const char *cut = coordinates || after_gap ? after_gap : find_cut_rows(input);
    if (coordinates)
        engine_fail(input, coordinates,
                    "the drawing has its own C and G; expected a blank line to end it");
    else if (cut)
        engine_fail(input, cut,
                    "a blank line ends a drawing, so the one above this row cuts it in two");
    else if (!arena->contestant.seen || !arena->gladiator.seen)
        engine_fail(
            input, NULL,
            "the drawing ends with no %s; expected both C and G, and no blank line among its rows",
            arena->contestant.seen ? "G" : "C");
    else
        return true;
    return false;
}

Arena *read_rows(EngineInput *input, Arena *arena, const char **coordinates) {
    const char *first_row = NULL, *after_gap = NULL;
    bool in_gap = false;
    for (*coordinates = NULL; !*coordinates;) {
        const EngineLine line = engine_read_any(input);
        if (!line.text)
            break;
        if (arena_is_drawing(arena) && (line.length == 0 || stated_answer(line.text).text)) {
            engine_seek(input, engine_tell(input) - 1);
            break;
        }
        if (line.length == 0) {
            in_gap = arena->height > 0;
            continue;
        }
        first_row = first_row ? first_row : line.text;
        after_gap = in_gap && !after_gap ? line.text : after_gap;
        arena = add_line(input, arena, line, coordinates);
        if (!arena)
            return NULL;
    }
    if (arena_is_drawing(arena) && !check_drawing(input, arena, *coordinates, after_gap))
        return NULL;
    if (!arena->basket.seen)
        engine_fail(input, first_row, "%s",
                    arena->height > 0 ? "this arena has no basket; expected one '*'"
                                      : "expected the rows of an arena");
    else if (!arena_is_drawing(arena) && !*coordinates)
        engine_fail(input, NULL,
                    "the input ends here; expected contX contY gladX gladY after the rows");
    else
        return arena;
    return NULL;
}
