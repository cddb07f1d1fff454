#include "arena.h"

#include <limits.h>

/* What each character leaves in the arena; 0 for those that need a closer look. */
static const char plain_cells[UCHAR_MAX + 1] = {['.'] = OPEN, ['X'] = WALL, ['x'] = WALL};

Arena *arena_of(EngineInput *input) {
    return engine_file_state(input, sizeof(Arena));
}

Arena *arena_reserve(EngineInput *input, Arena *arena, size_t cell_count) {
    if (cell_count <= arena->capacity)
        return arena;
    arena->capacity = cell_count > 2 * arena->capacity ? cell_count : 2 * arena->capacity;
    return engine_file_state(input, sizeof *arena + arena->capacity);
}

void arena_restart(Arena *arena) {
    *arena = (Arena){.capacity = arena->capacity};
}

int32_t arena_max_side(const EngineInput *input) {
    return input->request->strict ? CONTEST_SIDE : MAX_ARENA_SIDE;
}

bool is_cell_character(char character) {
    return plain_cells[(unsigned char)character] || character == BASKET || character == 'C' ||
           character == 'G';
}

/* Returns what the character leaves in the arena, or 0 after reporting a fault. */
static char add_landmark(EngineInput *input, Arena *arena, const char *at, int32_t x) {
    if (!is_cell_character(*at)) {
        engine_fail(input, at,
                    "unexpected '%.*s'; a row holds '.', 'X', one '*', and C and G in a drawing",
                    engine_char_length(at), at);
        return 0;
    }
    Landmark *landmark = &arena->basket;
    if (*at != BASKET)
        landmark = *at == 'C' ? &arena->contestant : &arena->gladiator;
    if (landmark->seen) {
        engine_fail(
            input, at,
            "a second '%c'; an arena has one (is the line that ends the arena above missing?)",
            *at);
        return 0;
    }
    *landmark = (Landmark){true, {x, arena->height}};
    return *at == BASKET ? BASKET : OPEN;
}

static bool check_size(EngineInput *input, const Arena *arena, int32_t width, const char *text,
                       const char *end) {
    const int32_t most = arena_max_side(input);
    if (width == 0)
        engine_fail(input, text, "this row is empty");
    else if (width > most || arena->height == most)
        engine_fail(input, text, "the arena has more than %d %s, which is the limit%s", most,
                    width > most ? "columns" : "rows",
                    most == MAX_ARENA_SIDE ? "" : " under --strict");
    else if (arena->height > 0 && width != arena->width)
        engine_fail(input, width < arena->width ? end : text,
                    "this row has %d cells; expected %d, like the first", width, arena->width);
    else
        return true;
    return false;
}

Arena *arena_add_row(EngineInput *input, Arena *arena, const char *text, const char *end) {
    const size_t filled = (size_t)arena->height * (size_t)arena->width;
    arena = arena_reserve(input, arena, filled + MAX_ARENA_SIDE + 1);
    char *const row = arena->cells + filled;
    int32_t width = 0;
    for (const char *at = text; at < end && width <= MAX_ARENA_SIDE; at++) {
        char cell = plain_cells[(unsigned char)*at];
        if (!cell) {
            if (*at == ' ')
                continue;
            cell = add_landmark(input, arena, at, width);
            if (!cell)
                return NULL;
        }
        row[width++] = cell;
    }
    if (!check_size(input, arena, width, text, end))
        return NULL;
    arena->width = width;
    arena->height++;
    return arena;
}

bool arena_admits(EngineInput *input, const Arena *arena, const char *who, EnginePoint point,
                  const char *at) {
    if ((uint32_t)point.x >= (uint32_t)arena->width ||
        (uint32_t)point.y >= (uint32_t)arena->height) {
        engine_fail(input, at,
                    "the %s is off the arena; expected x (the column) below %d and y below %d", who,
                    arena->width, arena->height);
        return false;
    }
    const char cell = arena->cells[(size_t)point.y * (size_t)arena->width + (size_t)point.x];
    if (cell != OPEN)
        engine_fail(input, at, "the %s at %d,%d is on %s; expected an open cell (x is the column)",
                    who, point.x, point.y, cell == WALL ? "a wall" : "the basket");
    return cell == OPEN;
}

bool arena_place(EngineInput *input, const Arena *arena, const Placement *placement,
                 Puzzle *puzzle) {
    const EnginePoint contestant = placement->contestant, gladiator = placement->gladiator;
    if (!arena_admits(input, arena, "contestant", contestant, placement->contestant_at) ||
        !arena_admits(input, arena, "gladiator", gladiator, placement->gladiator_at))
        return false;
    if (same_point(contestant, gladiator)) {
        engine_fail(input, placement->gladiator_at,
                    "both players start on %d,%d; expected two different cells", gladiator.x,
                    gladiator.y);
        return false;
    }
    const size_t area = (size_t)arena->width * (size_t)arena->height;
    *puzzle = (Puzzle){
        .width = arena->width,
        .height = arena->height,
        .cells = memcpy(engine_store(input, area + CELL_PADDING), arena->cells, area),
        .basket = arena->basket.point,
        .contestant = contestant,
        .gladiator = gladiator,
    };
    return true;
}
