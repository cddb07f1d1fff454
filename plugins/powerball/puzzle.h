/* A Powerball puzzle, as the parser leaves it and every solver takes it. */
#ifndef POWERBALL_PUZZLE_H
#define POWERBALL_PUZZLE_H

#include <engine/plugin.h>

enum { MAX_ARENA_SIDE = 4096, CONTEST_SIDE = 10 };
enum { OPEN = '.', WALL = 'X', BASKET = '*' };

/* Zero bytes that follow an arena's cells, so that a solver may load them a vector at a time. */
enum { CELL_PADDING = 16 };

typedef struct Puzzle {
    int32_t width, height;
    const char *cells; /* row by row: OPEN, WALL and one BASKET */
    EnginePoint basket;
    EnginePoint contestant, gladiator; /* on two different OPEN cells */
} Puzzle;

typedef enum Verdict { CAUGHT = -1, DRAW = 0, SCORES = 1 } Verdict;

static inline bool same_point(EnginePoint one, EnginePoint other) {
    return one.x == other.x && one.y == other.y;
}

static inline size_t cell_index(const Puzzle *puzzle, EnginePoint point) {
    return (size_t)point.y * (size_t)puzzle->width + (size_t)point.x;
}

#endif
