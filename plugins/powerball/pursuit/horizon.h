/* Best play from a backward analysis of only what can occur in a short enough game. */
#ifndef POWERBALL_HORIZON_H
#define POWERBALL_HORIZON_H

#include "inquiry.h"
#include "line.h"

/* Fills an empty line if the game ends in `verdict` within `plies`, and else leaves it empty. */
bool horizon_play(Inquiry *inquiry, Verdict verdict, uint32_t plies, Line *line);

#endif
