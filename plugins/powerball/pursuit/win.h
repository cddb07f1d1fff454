/* Best play in a game that one side wins. Each function fills an empty line, and needs the inquiry
 * to have begun with the gladiator on his start. */
#ifndef POWERBALL_WIN_H
#define POWERBALL_WIN_H

#include "inquiry.h"
#include "line.h"

/* The contestant wins a race to one of his nearest doors, so nothing can delay him. Otherwise the
 * line stays empty. */
bool win_by_race(Inquiry *inquiry, Line *line);

/* The contestant runs to the far end of his territory, and corner.h proves after each of the
 * gladiator's moves that it loses no time. Otherwise the line stays empty. */
bool win_by_cornering(Inquiry *inquiry, Line *line);

/* Always finds the line, by backward analysis of what can occur in a short enough game. */
bool win_by_analysis(Inquiry *inquiry, Verdict verdict, Line *line);

#endif
