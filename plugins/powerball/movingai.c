#include "movingai.h"

#include "options.h"

#include <limits.h>

static const char terrain[UCHAR_MAX + 1] = {['.'] = OPEN, ['G'] = OPEN, ['S'] = OPEN, ['@'] = WALL,
                                            ['O'] = WALL, ['T'] = WALL, ['W'] = WALL};

bool starts_map(const char *text) {
    return engine_scan_word(&text, "type") && engine_scan_word(&text, "octile") && !*text;
}

static bool read_header(EngineInput *input, Arena *arena) {
    for (;;) {
        const char *at = engine_read(input).text;
        const bool has_size = arena->width && arena->height;
        if (at && has_size && engine_scan_word(&at, "map") && !*at)
            return true;
        const bool is_height = at && !arena->height && engine_scan_word(&at, "height");
        if (!is_height && !(at && !arena->width && engine_scan_word(&at, "width"))) {
            engine_fail(input, at, "expected the lines 'height H', 'width W' and 'map'");
            return false;
        }
        uint32_t side = 0;
        if (!engine_expect_number(input, &at, is_height ? "the height" : "the width", 1,
                                  (uint32_t)arena_max_side(input), &side))
            return false;
        if (*at) {
            engine_fail(input, at, "expected the line to end after the number");
            return false;
        }
        *(is_height ? &arena->height : &arena->width) = (int32_t)side;
    }
}

static bool read_row(EngineInput *input, const Arena *arena, int32_t y, char *row) {
    const EngineLine line = engine_read(input);
    if (!line.text) {
        engine_fail(input, NULL, "the map ends after %d rows; its header says %d", y,
                    arena->height);
        return false;
    }
    if (line.length != (size_t)arena->width) {
        engine_fail(input, line.text, "this row has %zu cells; the header says %d", line.length,
                    arena->width);
        return false;
    }
    for (size_t x = 0; x < line.length; x++) {
        const char *at = line.text + x;
        row[x] = terrain[(unsigned char)*at];
        if (!row[x]) {
            engine_fail(input, at, "unexpected '%.*s'; a map's cell is one of .GS@OTW",
                        engine_char_length(at), at);
            return false;
        }
    }
    return true;
}

EngineParsed parse_map(EngineInput *input, Arena *arena, Puzzle *puzzle) {
    const char *first_line = engine_read(input).text;
    const EngineValue *values = input->request->values;
    if (!read_header(input, arena))
        return ENGINE_INVALID;
    const size_t width = (size_t)arena->width;
    arena = arena_reserve(input, arena, width * (size_t)arena->height);
    for (int32_t y = 0; y < arena->height; y++)
        if (!read_row(input, arena, y, arena->cells + (size_t)y * width))
            return ENGINE_INVALID;
    const EngineLine next = engine_peek(input);
    if (next.text && strspn(next.text, ".GS@OTW") == next.length)
        return engine_fail(input, next.text,
                           "the map has more rows than the %d that its header says", arena->height);

    if (!values[OPTION_BASKET].text || !values[OPTION_CONTESTANT].text ||
        !values[OPTION_GLADIATOR].text)
        return engine_fail(input, first_line,
                           "a map has no positions; give --set basket=X,Y --set contestant=X,Y "
                           "--set gladiator=X,Y");
    const EnginePoint basket = values[OPTION_BASKET].point;
    if (!arena_admits(input, arena, "basket", basket, first_line))
        return ENGINE_SKIPPED;
    arena->basket = (Landmark){true, basket};
    arena->cells[(size_t)basket.y * width + (size_t)basket.x] = BASKET;
    const Placement placement = {values[OPTION_CONTESTANT].point, values[OPTION_GLADIATOR].point,
                                 first_line, first_line};
    return arena_place(input, arena, &placement, puzzle) ? ENGINE_PARSED : ENGINE_SKIPPED;
}
