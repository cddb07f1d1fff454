/* All that is fixed for a run, and shared by its threads. */
#ifndef CORE_PLAN_H
#define CORE_PLAN_H

#include "load/plugin.h"
#include "output/page.h"
#include "run/budget.h"

typedef struct Plan {
    Plugin plugin;
    EngineRequest request;
    Style style;
    Budget budget;
} Plan;

/* Sets the style's format, and asks the game for just what that will show. */
void plan_output(Plan *plan, const Format *format, bool brief, bool explain);

#endif
