/* Proves that there is no score from an analysis of the basket's surroundings alone.
 *
 * The gladiator runs to a post near the basket without looking, and stays near it from then on.
 * That stops every contestant who cannot, in the time of the run, get to a cell from which he
 * scores against a gladiator on the post. */
#ifndef POWERBALL_GUARD_H
#define POWERBALL_GUARD_H

#include "analysis.h"

/* Floods the gladiator's part: the cells within `radius` of a door, and the post that it finds. */
bool guard_find_part(const Inquiry *inquiry, uint32_t radius, Flood *part, Cell *post);

/* Draws the conclusion from an analysis of the score with the gladiator confined to that part. */
bool guard_conclude(Inquiry *inquiry, const Attractor *attractor, Cell post);

#endif
