#include "solo_job.h"

#include "run/job.h"

#include <glib.h>

typedef struct SoloJob {
    Job job;
    Budget budget;
    EngineRequest request;
} SoloJob;

EngineJob *solo_job_new(size_t memory_bytes, int64_t microseconds) {
    SoloJob *solo = g_new0(SoloJob, 1);
    solo->budget.bytes = memory_bytes;
    solo->budget.microseconds = microseconds;
    job_init(&solo->job, &solo->budget, &solo->request, NULL);
    job_start(&solo->job);
    return &solo->job.base;
}

void solo_job_free(EngineJob *job) {
    job_finish((Job *)job);
    g_free(job);
}
