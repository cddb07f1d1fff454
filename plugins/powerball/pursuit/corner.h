/* Proves a catch, in time linear in the arena.
 *
 * Where no wall can be walked around, balls of king moves have Helly's property: if they meet in
 * pairs, they all meet. So every cell has a parent: a neighbour that is nearer to the gladiator's
 * start, and is within a move of each of the cell's neighbours that is no farther from that start.
 * After t moves the gladiator can therefore always stand on the ancestor of the contestant's cell
 * that is t moves from the start. This catches the contestant as soon as he leaves his territory,
 * the cells to which he wins a race, and at the latest on the farthest of them.
 *
 * Any arena is such a place once it is unrolled. A territory that touches no seam is the same
 * there, and if it holds no door either, the catch is proved. */
#ifndef POWERBALL_CORNER_H
#define POWERBALL_CORNER_H

#include "inquiry.h"
#include "unrolling.h"

bool corner_prove(Inquiry *inquiry);

/* Floods the starts whose territory holds a door or touches a seam. */
bool corner_find_uncornered(const Unrolling *unrolling, Player mover, Flood *uncornered);

/* The parent of any cell but the gladiator's start. */
Cell corner_parent(const Unrolling *unrolling, Cell cell);

#endif
