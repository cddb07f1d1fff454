/* An arena's rows, bare or in quotes, up to whatever ends them. */
#ifndef POWERBALL_ROWS_H
#define POWERBALL_ROWS_H

#include "arena.h"

/* Whether the line is cells and spaces only. */
bool is_bare_row(EngineLine line);

/* Reads a whole arena with its basket. `coordinates` is set to the text that ended it, or to NULL
 * if it is a drawing with both players. Returns NULL after reporting a fault. */
Arena *read_rows(EngineInput *input, Arena *arena, const char **coordinates);

#endif
