/* A short line for a drawn game. Each player stays put unless that loses, so a position soon
 * repeats. */
#ifndef POWERBALL_DRAW_H
#define POWERBALL_DRAW_H

#include "inquiry.h"
#include "line.h"

/* Fills an empty line whose start is a draw. */
bool draw_play(Inquiry *inquiry, Line *line);

#endif
