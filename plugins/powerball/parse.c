#include "parse.h"

#include "movingai.h"
#include "options.h"
#include "pasted.h"
#include "rows.h"

/* The next line that matters, left unread. An answer here was stated for the puzzle before. */
static EngineLine peek_past_filler(EngineInput *input) {
    for (;;) {
        const EngineLine line = engine_peek(input);
        if (!line.text || *line.text == OPEN || *line.text == WALL ||
            !(is_filler(line.text) || stated_answer(line.text).text))
            return line;
        engine_read(input);
        engine_begin(input);
    }
}

/* Waiting for the next line would hold back a piped puzzle's answer, so only --verify does. */
static void take_stated_answer(EngineInput *input) {
    const EngineLine line = input->request->verify ? engine_peek(input) : (EngineLine){0};
    const EngineLine answer = line.text ? stated_answer(line.text) : line;
    if (answer.text)
        engine_state_answer(input, answer.text, answer.length);
}

/* `coordinates` is NULL for a drawing. The puzzle's text is all read, so a fault skips just it. */
static EngineParsed place_players(EngineInput *input, const Arena *arena, const char *coordinates,
                                  Puzzle *puzzle) {
    const EngineValue *values = input->request->values;
    Placement placement = {.contestant = arena->contestant.point,
                           .gladiator = arena->gladiator.point};
    if (values[OPTION_BASKET].text || values[OPTION_CONTESTANT].text ||
        values[OPTION_GLADIATOR].text)
        engine_fail(input, coordinates,
                    "this input has its own positions; --set basket, contestant and gladiator are "
                    "for .map files");
    else if (!arena->is_whole)
        engine_fail(input, coordinates, "these coordinates have no valid arena above them");
    else if ((!coordinates || read_coordinates(input, coordinates, &placement)) &&
             arena_place(input, arena, &placement, puzzle)) {
        take_stated_answer(input);
        return ENGINE_PARSED;
    }
    return ENGINE_SKIPPED;
}

/* A bad arena certainly ends at the next line of coordinates. A drawing has no such end. */
static EngineParsed skip_arena(EngineInput *input, size_t first_row) {
    const size_t fault = engine_tell(input);
    engine_seek(input, first_row);
    for (int rows = 0; rows <= MAX_ARENA_SIDE; rows++) {
        const EngineLine line = engine_read(input);
        if (!line.text || line.length > MAX_ARENA_SIDE ||
            (is_bare_row(line) && strpbrk(line.text, "CG")))
            break;
        if (engine_tell(input) >= fault && resembles_coordinates(line.text))
            return ENGINE_SKIPPED;
    }
    engine_seek(input, fault);
    return ENGINE_INVALID;
}

static EngineParsed parse_arena(EngineInput *input, Arena *arena, EngineLine first,
                                Puzzle *puzzle) {
    const char *count_at = first.text, *coordinates = NULL;
    uint32_t row_count = 0;
    const bool is_counted = engine_scan_number(&count_at, &row_count) && !*count_at;
    if (is_counted)
        engine_read(input);
    const size_t first_row = engine_tell(input);
    arena = read_rows(input, arena, &coordinates);
    if (!arena)
        return skip_arena(input, first_row);
    if (is_counted && row_count != (uint32_t)arena->height) {
        engine_fail(input, first.text, "this counts %s rows, but the arena has %d", first.text,
                    arena->height);
        return ENGINE_SKIPPED;
    }
    arena->is_whole = true;
    return place_players(input, arena, coordinates, puzzle);
}

static bool holds_rows(const char *text) {
    const char *at = skip_punctuation(text);
    return quote_length(at) && is_cell_character(at[quote_length(at)]) && strpbrk(at, ".X*");
}

EngineParsed powerball_parse(EngineInput *input, void *puzzle) {
    Arena *arena = arena_of(input);
    EngineLine line = peek_past_filler(input);
    if (!line.text)
        return ENGINE_END;
    const bool is_row = is_bare_row(line);
    if (!is_row && !holds_rows(line.text) && resembles_coordinates(line.text))
        return place_players(input, arena, engine_read(input).text, puzzle);

    arena_restart(arena);
    const bool is_number = !is_row && strspn(line.text, "0123456789") == line.length;
    if (!is_row && !is_number && !starts_map(line.text) &&
        engine_take_title(input, ".Xx*CG\"'{}[],")) {
        line = peek_past_filler(input);
        if (!line.text)
            return engine_fail(input, NULL, "the input ends here; expected the rows of an arena");
    }
    return !is_row && starts_map(line.text) ? parse_map(input, arena, puzzle)
                                            : parse_arena(input, arena, line, puzzle);
}
