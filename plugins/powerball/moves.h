#ifndef POWERBALL_MOVES_H
#define POWERBALL_MOVES_H

#include <engine/plugin.h>

/* Powerball as plain rules, for --play and to hold the solvers against. */
extern const EngineMoves powerball_moves;

#endif
