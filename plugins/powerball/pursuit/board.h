/* The arena as a graph. The basket counts as a wall here: the contestant scores when it is his
 * move and he stands on a door, an open cell next to the basket. */
#ifndef POWERBALL_BOARD_H
#define POWERBALL_BOARD_H

#include "../puzzle.h"

/* An index into the arena with a border of walls around it. */
typedef uint32_t Cell;

typedef enum Player { CONTESTANT, GLADIATOR } Player;

/* Directions are numbered in reading order, so direction 7 - d is the opposite of d. */
enum { DIRECTIONS = 8 };

/* A set of directions, one bit each. */
typedef uint8_t Exits;

typedef struct CellList {
    uint32_t count;
    Cell cells[DIRECTIONS + 1];
} CellList;

typedef struct Board {
    EngineJob *job;
    uint32_t stride, size; /* cells in a row, and in all */
    uint32_t open_count;
    bool *open;
    Exits *exits;           /* from each open cell to its open neighbours */
    Cell steps[DIRECTIONS]; /* what each direction adds to a cell, modulo 2^32 */
    Cell basket;
    CellList doors;
} Board;

bool board_init(Board *board, EngineJob *job, const Puzzle *puzzle);

/* Every move from `cell`, staying put included, from the nearest to `anchor` to the farthest as
 * the crow flies. */
CellList board_moves(const Board *board, Cell cell, Cell anchor);

static inline Player opponent_of(Player player) {
    return player == CONTESTANT ? GLADIATOR : CONTESTANT;
}

static inline Player winner_of(Verdict verdict) {
    return verdict == SCORES ? CONTESTANT : GLADIATOR;
}

static inline Cell board_cell(const Board *board, EnginePoint point) {
    return (uint32_t)(point.y + 1) * board->stride + (uint32_t)(point.x + 1);
}

static inline EnginePoint board_point(const Board *board, Cell cell) {
    return (EnginePoint){(int32_t)(cell % board->stride) - 1, (int32_t)(cell / board->stride) - 1};
}

/* Removes a direction from a set that is not empty. */
static inline unsigned take_direction(Exits *exits) {
    const unsigned direction = (unsigned)__builtin_ctz(*exits);
    *exits &= (Exits)(*exits - 1);
    return direction;
}

/* Those of the exits that lead to within a move of where all the others lead. */
static inline Exits covering_exits(Exits exits) {
    static const Exits WITHIN_A_MOVE[DIRECTIONS] = {0x0B, 0x1F, 0x16, 0x6B, 0xD6, 0x68, 0xF8, 0xD0};
    Exits covering = exits;
    while (exits && covering)
        covering &= WITHIN_A_MOVE[take_direction(&exits)];
    return covering;
}

/* For a loop over cells: asks the job on every so many values of `counter`. */
static inline bool board_stopped(const Board *board, uint32_t counter) {
    return (uint16_t)counter == UINT16_MAX && engine_stopped(board->job);
}

#endif
