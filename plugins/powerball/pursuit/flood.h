/* Breadth-first search over the board. Sources may join while it runs. */
#ifndef POWERBALL_FLOOD_H
#define POWERBALL_FLOOD_H

#include "board.h"

/* Far more than any distance. */
enum { UNREACHED = 1 << 30, NO_LIMIT = UNREACHED - 1 };

typedef struct Flood {
    const Board *board;
    uint32_t *distance; /* of each cell */
    Cell *cells;        /* those reached, nearest first */
    uint32_t count;
    uint32_t expanded; /* how many of them have passed the flood on */
} Flood;

bool flood_init(Flood *flood, const Board *board);

void flood_clear(Flood *flood);

/* Reaches every cell up to the distance `limit`. */
bool flood_spread(Flood *flood, uint32_t limit);

/* Clears the flood and spreads it from one cell. */
bool flood_from(Flood *flood, Cell source, uint32_t limit);

/* Clears the flood and spreads it from all doors. */
bool flood_from_doors(Flood *flood, uint32_t limit);

/* Keeps the cells whose distances in both floods add up to `total` at most, and spreads no more. */
void flood_keep_between(Flood *flood, const Flood *other, uint32_t total);

/* The step from `cell` down the flood that comes nearest to `anchor`. A source and a cell that was
 * not reached have no such step, and give themselves. */
Cell flood_descend(const Flood *flood, Cell cell, Cell anchor);

static inline bool flood_reached(const Flood *flood, Cell cell) {
    return flood->distance[cell] != UNREACHED;
}

/* The exits from `cell` that lead to a distance below `bound`. */
static inline Exits flood_exits_below(const Flood *flood, Cell cell, uint32_t bound) {
    unsigned exits = 0;
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < DIRECTIONS; direction++)
        exits |= (unsigned)(flood->distance[cell + flood->board->steps[direction]] < bound)
                 << direction;
    return (Exits)exits;
}

/* Adds a cell unless it was reached. The flood must have spread to `distance` and no farther. */
static inline void flood_add(Flood *flood, Cell cell, uint32_t distance) {
    if (flood_reached(flood, cell))
        return;
    flood->distance[cell] = distance;
    flood->cells[flood->count++] = cell;
}

#endif
