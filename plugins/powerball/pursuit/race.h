/* Races. If the contestant needs fewer moves to a cell than the gladiator does, nothing stops him
 * on a shortest path to it: a gladiator who could meet him on the way could also follow him, and
 * arrive as soon as he does. */
#ifndef POWERBALL_RACE_H
#define POWERBALL_RACE_H

#include "inquiry.h"

/* Finds every start that wins a race to any of several finishes, with one flood from the finishes
 * in which each joins the later, the sooner the gladiator gets to it. */
typedef struct Race {
    Flood *winners;
    Player mover;
} Race;

Race race_begin(Flood *winners, Player mover);

/* Adds a finish that is lost after `deadline` moves of the gladiator, which may be UNREACHED.
 * Deadlines must not increase from call to call. */
bool race_add_finish(const Race *race, Cell finish, uint32_t deadline);

/* Afterwards `winners` has reached exactly the starts that win. */
bool race_run(const Race *race);

/* The contestant scores if he wins a race to a door. He is not caught where the gladiator cannot
 * come. */
bool race_prove(Inquiry *inquiry);

#endif
