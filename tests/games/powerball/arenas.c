#include "arenas.h"

Puzzle *arena_new(int32_t width, int32_t height, char **cells) {
    const size_t area = (size_t)width * (size_t)height;
    Puzzle *puzzle = g_malloc0(sizeof *puzzle + area + CELL_PADDING);
    *cells = memset(puzzle + 1, WALL, area);
    *puzzle = (Puzzle){.width = width, .height = height, .cells = *cells};
    return puzzle;
}

/* Claims a cell that is still a wall. */
static EnginePoint place(GRand *random, const Puzzle *puzzle, char *cells, char cell) {
    for (;;) {
        EnginePoint point = {.x = g_rand_int_range(random, 0, puzzle->width)};
        point.y = g_rand_int_range(random, 0, puzzle->height);
        if (cells[cell_index(puzzle, point)] == WALL) {
            cells[cell_index(puzzle, point)] = cell;
            return point;
        }
    }
}

Puzzle *arena_random(GRand *random, int32_t width, int32_t height, double walls) {
    char *cells = NULL;
    Puzzle *puzzle = arena_new(width, height, &cells);
    puzzle->basket = place(random, puzzle, cells, BASKET);
    puzzle->contestant = place(random, puzzle, cells, OPEN);
    puzzle->gladiator = place(random, puzzle, cells, OPEN);
    for (char *cell = cells; *cell; cell++)
        if (*cell == WALL && g_rand_double(random) >= walls)
            *cell = OPEN;
    return puzzle;
}

void arena_append(GString *text, const Puzzle *puzzle) {
    for (int32_t y = 0; y < puzzle->height; y++) {
        g_string_append_len(text, &puzzle->cells[cell_index(puzzle, (EnginePoint){0, y})],
                            puzzle->width);
        g_string_append_c(text, '\n');
    }
    g_string_append_printf(text, "%d %d %d %d\n", puzzle->contestant.x, puzzle->contestant.y,
                           puzzle->gladiator.x, puzzle->gladiator.y);
}

void arena_append_random(GString *text, GRand *random, int32_t side, int count) {
    for (int i = 0; i < count; i++) {
        const double walls = g_rand_double_range(random, 0, 0.55);
        g_autofree Puzzle *puzzle = arena_random(random, side, side, walls);
        arena_append(text, puzzle);
    }
}
