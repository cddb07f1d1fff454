/* Puts the proofs together, cheapest first. */
#ifndef POWERBALL_JUDGE_H
#define POWERBALL_JUDGE_H

#include "inquiry.h"

/* Decides every start that the inquiry asks about. */
bool judge_starts(Inquiry *inquiry);

/* The verdict of one position, which is known to be among `possible`. */
bool judge_position(Inquiry *inquiry, const Cell players[2], Player mover, Verdicts possible,
                    Verdict *verdict);

#endif
