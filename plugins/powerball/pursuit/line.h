/* A line of play being written down. */
#ifndef POWERBALL_LINE_H
#define POWERBALL_LINE_H

#include "board.h"

typedef struct Line {
    const Board *board;
    Cell starts[2];
    Cell players[2]; /* where they are now */
    EnginePoint *moves;
    size_t count, capacity;
} Line;

Line line_begin(const Board *board, Cell contestant, Cell gladiator);

/* Moves the player whose turn it is. */
bool line_play(Line *line, Cell cell);

static inline Player line_mover(const Line *line) {
    return line->count % 2 ? GLADIATOR : CONTESTANT;
}

#endif
