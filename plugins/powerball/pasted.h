/* The lines around an arena's rows, as people paste them from the problem and TopCoder's tools. */
#ifndef POWERBALL_PASTED_H
#define POWERBALL_PASTED_H

#include "arena.h"

/* The bytes of the quotation mark at `at`, straight or curly; 0 if there is none. */
size_t quote_length(const char *at);

/* Passes over spaces, brackets, commas and the like. */
const char *skip_punctuation(const char *at);

/* Lines that say nothing: "{", "2)", "Then:". */
bool is_filler(const char *text);

/* Whether the text is meant as coordinates, even if it is mistyped. */
bool resembles_coordinates(const char *text);

/* Reads from the four numbers to the end of the line, or reports a fault. A stated answer there is
 * passed to the host. */
bool read_coordinates(EngineInput *input, const char *text, Placement *placement);

/* The answer in a text that is just "Returns: 0" or the like, or no text. After a colon,
 * even a mistyped one counts, so that --verify reports it. */
EngineLine stated_answer(const char *text);

#endif
