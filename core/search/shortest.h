/* One-player puzzles: breadth-first search, so the first solved state found is a nearest one. */
#ifndef CORE_SHORTEST_H
#define CORE_SHORTEST_H

#include "search/space.h"

bool solve_shortest(StateSpace *space, EnginePlay *play);

#endif
