/* The solver's front door: line logic, then search if that is not enough. */
#ifndef NONOGRAM_SOLVE_H
#define NONOGRAM_SOLVE_H

#include "../puzzle.h"

typedef struct NonogramSolution {
    uint32_t count;       /* solutions found: 0, 1, or 2 if uniqueness was asked and fails */
    const char *grids[2]; /* each a string of 0 and 1, row by row, in the job's memory */
    uint32_t by_lines;    /* the cells that line logic settles with no guess */
    bool lines_clash;     /* line logic alone shows that there is no solution */
    uint32_t broken_line; /* where it does: a row, or the height plus a column */
    uint64_t conflicts;   /* the dead ends that the search met */
} NonogramSolution;

/* Fills in the zeroed solution. With `check_unique` it goes on to look for a second grid; the
 * first is the same either way. */
EngineOutcome nonogram_solve(EngineJob *job, const Nonogram *puzzle, bool check_unique,
                             NonogramSolution *solution);

#endif
