/* The two formats. Each reader starts at its puzzle's first line after any notes, leaves the next
 * boundary unread, and returns false after reporting a fault. */
#ifndef NONOGRAM_FORMATS_H
#define NONOGRAM_FORMATS_H

#include "notes.h"

/* `width`, `height`, `rows` and `columns`, among more notes. */
bool non_read(EngineInput *input, Notes *notes, Nonogram *puzzle);

/* `$n`, then the column clues and the row clues of a square. */
bool tournament_read(EngineInput *input, Notes *notes, Nonogram *puzzle);

#endif
