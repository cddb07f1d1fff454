/* Puts an inquiry's starts to a backward analysis. */
#ifndef POWERBALL_ANALYSIS_H
#define POWERBALL_ANALYSIS_H

#include "attractor.h"
#include "inquiry.h"

typedef struct Limit {
    uint64_t work; /* in blocks */
    uint32_t plies;
} Limit;

/* Fills the inquiry's `everything`, unless it is filled. */
bool analysis_tile_everything(Inquiry *inquiry);

/* Advances until all starts in doubt about the attractor's goal are won against a gladiator on
 * `gladiator`, or nothing more can be won, or the limit is reached. */
bool analysis_run(const Inquiry *inquiry, Attractor *attractor, Cell gladiator, Limit limit);

/* Narrows the verdicts of the starts that are won, and of those that never will be. */
void analysis_conclude(Inquiry *inquiry, const Attractor *attractor, Verdicts won, Verdicts never);

/* Analyses the whole game, and so decides every start. */
bool analysis_prove(Inquiry *inquiry);

#endif
