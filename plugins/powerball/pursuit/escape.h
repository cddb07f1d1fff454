/* Proves that there is no catch, in time linear in the arena.
 *
 * A cell folds onto a neighbour from which every one of its moves can also be made. What is left
 * when nothing folds any more is the core, and each cell has ended up on a cell of the core, its
 * shadow. Neighbours have equal or neighbouring shadows, so the gladiator's shadow moves like a
 * player. On the core, the contestant always has a move that the shadow cannot answer, or his cell
 * would fold onto the shadow's. So he is safe for good once he wins a race to a cell of the core
 * against the shadow. */
#ifndef POWERBALL_ESCAPE_H
#define POWERBALL_ESCAPE_H

#include "inquiry.h"

bool escape_prove(Inquiry *inquiry);

#endif
