/* The host's real job, for calling a game's solver directly. */
#ifndef TESTS_SOLO_JOB_H
#define TESTS_SOLO_JOB_H

#include <engine/job.h>

/* A started job with these limits; 0 means the default. */
EngineJob *solo_job_new(size_t memory_bytes, int64_t microseconds);

/* Also frees all that was allocated from it. */
void solo_job_free(EngineJob *job);

#endif
