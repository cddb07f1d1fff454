/* Proofs by backward analysis.
 *
 * Keeping a player to part of the arena can only hurt him. So what he achieves there, a win or the
 * prevention of one, he also achieves in the real game, and the analysis has far fewer positions.
 * The part is the surroundings of his shortest way to the action: to the basket when the question
 * is a score, and to the contestant when it is a catch. */
#ifndef POWERBALL_CONFINE_H
#define POWERBALL_CONFINE_H

#include "inquiry.h"

/* Tries to settle whether `goal` is the verdict with one player kept within `radius` of his way. */
bool confine_once(Inquiry *inquiry, Verdict goal, Player confined, uint32_t radius);

/* Tries each goal and player with wider and wider parts, while that is much cheaper than the
 * complete analysis. */
bool confine_prove(Inquiry *inquiry);

/* Confines nobody, and so decides every start. */
bool complete_prove(Inquiry *inquiry);

#endif
