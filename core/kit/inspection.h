/* The trials that call a plugin directly, to see what the output of a run does not show. */
#ifndef CORE_INSPECTION_H
#define CORE_INSPECTION_H

#include "kit/trials.h"

/* `parse` and `solve` keep within the sizes that the descriptor gives. */
bool try_sizes(const Subject *subject, GError **error);

/* The search of `moves` gives the sample's answer, and each move has its own name. */
bool try_rules(const Subject *subject, GError **error);

#endif
