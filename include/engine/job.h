/* What `solve` works within: one puzzle's time and memory. Use a job on the calling thread only. */
#ifndef ENGINE_JOB_H
#define ENGINE_JOB_H

#include <engine/request.h>

typedef enum EngineOutcome {
    ENGINE_SOLVED,   /* the solution is exact; "there is none" is a solution too */
    ENGINE_GAVE_UP,  /* engine_stopped said so, or engine_alloc gave NULL */
    ENGINE_REJECTED, /* from engine_reject */
} EngineOutcome;

typedef struct EngineJob EngineJob;

/* Call these through the functions below and in moves.h. */
typedef struct EngineJobCalls {
    bool (*stopped)(EngineJob *job);
    void (*progress)(EngineJob *job, uint64_t done, const char *unit);
    void *(*alloc)(EngineJob *job, size_t count, size_t size);
    void *(*resize)(EngineJob *job, void *block, size_t count, size_t size);
    void (*release)(EngineJob *job, void *block);
    void (*reject)(EngineJob *job, const char *message);
    EngineOutcome (*search)(EngineJob *job, const void *puzzle, void *play);
} EngineJobCalls;

struct EngineJob {
    const EngineJobCalls *host;
    const EngineRequest *request;
};

/* True once the job must return ENGINE_GAVE_UP. Ask every few milliseconds of work. */
static inline bool engine_stopped(EngineJob *job) {
    return job->host->stopped(job);
}

/* Shown on a terminal as, say, "120000 positions". `unit` is a string literal. */
static inline void engine_progress(EngineJob *job, uint64_t done, const char *unit) {
    job->host->progress(job, done, unit);
}

/* A zeroed array from the budget, aligned to 64 bytes, or NULL past the memory limit. The host
 * frees what is left after `render`, so a solution may point to it and giving up needs no care. */
static inline void *engine_alloc(EngineJob *job, size_t count, size_t size) {
    return job->host->alloc(job, count, size);
}

/* As realloc: added bytes are not zeroed, `block` may be NULL, and on failure it stays valid. */
static inline void *engine_resize(EngineJob *job, void *block, size_t count, size_t size) {
    return job->host->resize(job, block, count, size);
}

/* Returns a block, or NULL, to the budget early. */
static inline void engine_release(EngineJob *job, void *block) {
    job->host->release(job, block);
}

/* For a puzzle that only solving shows to be invalid. The message is copied. */
static inline EngineOutcome engine_reject(EngineJob *job, const char *message) {
    job->host->reject(job, message);
    return ENGINE_REJECTED;
}

#endif
