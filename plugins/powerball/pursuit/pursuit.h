/* The exact solver for arenas of any size. Each function returns false when a limit stopped it;
 * results live in the job's memory. */
#ifndef POWERBALL_PURSUIT_H
#define POWERBALL_PURSUIT_H

#include "../puzzle.h"

/* Best play: the winner hurries and the loser stalls. In a draw neither side errs, and the last
 * move brings back an earlier position with the same player to move. */
typedef struct BestPlay {
    Verdict verdict;
    size_t move_count;        /* the plies, unless it is a draw */
    const EnginePoint *moves; /* the cell moved to on each ply, contestant first */
} BestPlay;

bool pursuit_verdict(EngineJob *job, const Puzzle *puzzle, Verdict *verdict);

bool pursuit_best_play(EngineJob *job, const Puzzle *puzzle, BestPlay *play);

/* Fills `verdicts`, laid out like the cells, with the Verdict if the contestant started on that
 * cell. Walls, the basket and the gladiator's cell are left as they are. */
bool pursuit_starts(EngineJob *job, const Puzzle *puzzle, int8_t *verdicts);

#endif
