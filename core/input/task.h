/* One entry of the input: a puzzle to solve, or what stood in its place. */
#ifndef CORE_TASK_H
#define CORE_TASK_H

#include "base/status.h"

#include <stdint.h>

typedef struct Source {
    const char *file; /* valid UTF-8 */
    uint64_t line;
    const char *title; /* or NULL */
} Source;

typedef struct Task {
    Source source;
    bool follows_another; /* a puzzle came before it in this run */
    void *puzzle;         /* NULL if there is a fault instead */
    const char *stated_answer;
    Status fault;           /* STATUS_INVALID, or STATUS_TROUBLE for a file that cannot be read */
    const char *message;    /* the fault in words */
    const char *diagnostic; /* the same for standard error: lines with a position and a caret */
} Task;

#endif
