/* The arena unrolled from the gladiator's start, so that no wall can be walked around.
 *
 * Two paths to a cell end on different copies of it if a wall stands between them. Each cell is
 * given the copy at the end of one of the gladiator's shortest paths. A seam is where neighbours
 * get copies that are not neighbours. */
#ifndef POWERBALL_UNROLLING_H
#define POWERBALL_UNROLLING_H

#include "flood.h"

/* Where shortest paths pass a wall on both sides, the gladiator keeps to one hand. The choice
 * decides where the seams lie. */
typedef enum Hand { ONE_HAND, OTHER_HAND, HANDS } Hand;

typedef struct Unrolling {
    const Flood *gladiator;
    uint16_t *walls_above; /* each cell, in its column */
    uint32_t *windings;    /* the least over the shortest paths to each cell, modulo 2^32 */
    uint32_t sign;         /* of windings with this hand */
} Unrolling;

bool unrolling_init(Unrolling *unrolling, const Flood *gladiator, Hand hand);

void unrolling_release(Unrolling *unrolling);

/* The exits from a cell that lead across no seam. */
Exits unrolling_exits(const Unrolling *unrolling, Cell cell);

#endif
