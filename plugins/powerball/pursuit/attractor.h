/* Backward analysis: the positions that one player wins, found ply by ply from the end of the game.
 *
 * Each player moves within his own tiling. Positions are worked on a block at a time, and only
 * where the ply before changed something within a move of the block. A block in which nothing or
 * everything is won takes no memory. */
#ifndef POWERBALL_ATTRACTOR_H
#define POWERBALL_ATTRACTOR_H

#include "history.h"

typedef struct Attractor Attractor;

/* Finds where the verdict is `goal`, which is not DRAW. The arrays of the players' tilings must
 * outlive it. NULL at the memory limit. */
Attractor *attractor_new(Verdict goal, const Tiling tilings[2]);

void attractor_free(Attractor *attractor);

/* Call before the first ply, with tilings cut from floods around the players' starts. Each ply is
 * then recorded, and the analysis leaves out what cannot occur in a game of at most `plies`. */
void attractor_focus(Attractor *attractor, uint32_t plies, History *history);

/* Adds the positions that are won in one more ply. */
bool attractor_advance(Attractor *attractor);

Verdict attractor_goal(const Attractor *attractor);

/* True once no ply can add anything. */
bool attractor_finished(const Attractor *attractor);

/* The length of the longest wins so far. */
uint32_t attractor_plies(const Attractor *attractor);

/* How many times a block has been worked on. */
uint64_t attractor_work(const Attractor *attractor);

/* Whether a position is among the wins so far. One outside the tilings is not. */
bool attractor_wins(const Attractor *attractor, Cell contestant, Cell gladiator, Player mover);

/* Whether the budget has room for so many blocks for each pair of tiles. If not, the job is at its
 * memory limit. Asking first makes a hopeless analysis fail at once, and not after minutes. */
bool attractor_fits(const Tiling tilings[2], size_t blocks);

#endif
