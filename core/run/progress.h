/* The line that tells a user at a terminal how a long run is going. */
#ifndef CORE_PROGRESS_H
#define CORE_PROGRESS_H

#include "run/worker.h"

typedef struct Progress {
    int64_t working_since; /* 0 while the run waits for input */
    size_t answered;
} Progress;

/* Call it several times a second. It shows nothing until the work has lasted one. */
void progress_update(Progress *progress, Crew *crew);

#endif
