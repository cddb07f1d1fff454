/* Proofs by backward analysis with one player confined.
 *
 * Keeping a player to part of the arena can only hurt him. So what he achieves there, a win or the
 * prevention of one, he also achieves in the real game, and the analysis has far fewer positions.
 * His part is where the action is and his way there: the action is at the basket when the question
 * is a score, and at the contestant's start when it is a catch. */
#ifndef POWERBALL_CONFINE_H
#define POWERBALL_CONFINE_H

#include "inquiry.h"

typedef struct Confinement {
    Verdict goal; /* the verdict to prove or to rule out */
    Player player;
    uint32_t radius; /* of his part, around the action and the way */
    uint32_t tiles;  /* in the part when it was last drawn */
} Confinement;

/* Draws the part. If it has at most `most_tiles`, analyses it for about `*work_left` blocks at
 * most, takes off those used, and widens the confinement for next time. */
bool confine_try(Inquiry *inquiry, Confinement *confinement, uint32_t most_tiles,
                 uint64_t *work_left);

/* Tries each goal and player with wider and wider parts, the smaller parts first, while that is
 * much cheaper than the analysis of the whole game. */
bool confine_prove(Inquiry *inquiry);

#endif
