/* A whole run in small: text in memory, one thread, and the output kept. */
#ifndef CORE_ANSWER_TEXT_H
#define CORE_ANSWER_TEXT_H

#include "run/parcel.h"
#include "run/plan.h"

/* Adds to `parcel` what the engine makes of a file called "sample" that holds `text`. */
void answer_text(Plan *plan, const char *text, size_t length, Parcel *parcel);

#endif
