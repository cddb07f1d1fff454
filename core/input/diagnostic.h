/* Words an input fault: FILE:LINE:COLUMN, the message, and the line with a caret. */
#ifndef CORE_DIAGNOSTIC_H
#define CORE_DIAGNOSTIC_H

#include "base/pool.h"
#include "input/reader.h"
#include "input/task.h"

/* Both mark `task` as invalid at line `number`. The first has no line to quote. */
void diagnose(Task *task, Pool *pool, size_t number, size_t column, const char *message);
void diagnose_in_line(Task *task, Pool *pool, size_t number, const Line *line, size_t offset,
                      const char *message);

/* Adds to a fault what becomes of the input after it. */
void diagnose_note(Task *task, Pool *pool, const char *note);

void diagnose_unreadable(Task *task, Pool *pool, int error_number);

#endif
