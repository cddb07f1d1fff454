/* Holds a game's grid to the interface's limits, so that no format need doubt it. */
#ifndef CORE_GRID_CHECK_H
#define CORE_GRID_CHECK_H

#include "base/pool.h"

#include <engine/grid.h>

/* What is wrong with the grid, or NULL. Cells that are not printable may be a user's text, so they
 * are no fault: they become '?' in a copy from `pool`. */
const char *grid_check(EngineGrid *grid, Pool *pool);

#endif
