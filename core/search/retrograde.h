/* Two-player games, cycles included: lists every reachable state, then decides them backwards
 * from the ends of the game. What is never decided is a draw. */
#ifndef CORE_RETROGRADE_H
#define CORE_RETROGRADE_H

#include "search/space.h"

bool solve_retrograde(StateSpace *space, EnginePlay *play);

#endif
