/* The host's side of EngineJob. One Job serves one thread, puzzle after puzzle. */
#ifndef CORE_JOB_H
#define CORE_JOB_H

#include "run/budget.h"

#include <engine/moves.h>

enum { JOB_MESSAGE_SIZE = 256 };

typedef struct Block Block;

typedef struct Job {
    EngineJob base;
    Budget *budget;
    const EngineMoves *moves; /* the rules for engine_search, or NULL */
    Block *blocks;
    size_t bytes_held;
    int64_t deadline;
    bool out_of_time, out_of_memory;
    bool crowded; /* was refused memory that it might have had alone */
    char message[JOB_MESSAGE_SIZE];
    /* Read by the thread that shows progress. */
    _Atomic uint64_t progress;
    _Atomic(const char *) progress_unit;
} Job;

void job_init(Job *job, Budget *budget, const EngineRequest *request, const EngineMoves *moves);

/* Starts a puzzle's clock. */
void job_start(Job *job);

/* Frees whatever the puzzle still holds. */
void job_finish(Job *job);

/* Why a solve gave up or was rejected, for the user. Valid until the next job_start. */
const char *job_reason(Job *job, EngineOutcome outcome);

#endif
