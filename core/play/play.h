/* --play: the user moves by name on standard input, and the search plays any opponent. */
#ifndef CORE_PLAY_H
#define CORE_PLAY_H

#include "run/plan.h"

/* Plays the first puzzle in the first of `paths`. */
Status play_puzzle(Plan *plan, const char *const *paths);

#endif
