/* Proves a catch, in time linear in the arena.
 *
 * Call the cells to which the contestant wins a race his territory. Where no wall can be walked
 * around, balls of king moves have Helly's property: if they meet in pairs, they all meet. So
 * the gladiator always has one move that brings him nearer to all of the territory and gives up no
 * other cell. If it holds no door he catches, and needs as many moves as its farthest cell is away.
 *
 * Any arena becomes such a place when it is unrolled, so that two ways to a cell end on different
 * copies of it if a wall stands between them. Each cell is given the copy at the end of one of the
 * gladiator's shortest paths. A seam is where neighbours get copies that are not neighbours. If
 * the territory touches no seam it is the same in the unrolled arena, and the catch is proved. */
#ifndef POWERBALL_CORNER_H
#define POWERBALL_CORNER_H

#include "inquiry.h"

bool corner_prove(Inquiry *inquiry);

/* Sets `*proved` if the contestant, who is to move, is shown to be caught within `moves` moves of
 * the gladiator. Uses the inquiry's scratch floods and leaves its question alone. */
bool corner_within(Inquiry *inquiry, Cell contestant, Cell gladiator, uint32_t moves, bool *proved);

#endif
