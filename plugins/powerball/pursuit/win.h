/* Best play in a game that one side wins. Each function fills an empty line, and needs the inquiry
 * to have begun with the gladiator on his start. */
#ifndef POWERBALL_WIN_H
#define POWERBALL_WIN_H

#include "inquiry.h"
#include "line.h"

/* Finds the line if it is a straight run by the contestant: to one of his nearest doors, in a race
 * that he wins, or to the far end of the territory in which corner.h traps him. Otherwise the line
 * stays empty. */
bool win_by_running(Inquiry *inquiry, Verdict verdict, Line *line);

/* Always finds the line, by backward analysis of what can occur in a short enough game. */
bool win_by_analysis(Inquiry *inquiry, Verdict verdict, Line *line);

#endif
