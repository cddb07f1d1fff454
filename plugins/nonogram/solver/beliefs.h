/* How likely each cell is to be black, by belief propagation: a line weighs all its arrangements
 * by what the crossing lines believe, and tells them the result. The estimates only steer guesses,
 * so no error in them can change whether a solution is found. */
#ifndef NONOGRAM_BELIEFS_H
#define NONOGRAM_BELIEFS_H

#include "board.h"

typedef struct Beliefs {
    double *of_rows, *of_columns; /* by cell: the chance of black, in that line's opinion */
    double *gap_weights;          /* room to weigh one line */
} Beliefs;

bool beliefs_init(Beliefs *beliefs, EngineJob *job, const Board *board);

/* Lets every row, then every column, revise its opinion of its unknown cells. */
void beliefs_sweep(Beliefs *beliefs, const Board *board);

double beliefs_chance_of_black(const Beliefs *beliefs, uint32_t cell);

#endif
