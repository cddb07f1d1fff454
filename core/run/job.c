#include "run/job.h"

#include "search/search.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

/* Sits just below the aligned bytes that a game sees. */
struct Block {
    Block *previous, *next;
    void *allocation;
    size_t size;
};

enum { OVERHEAD = sizeof(Block) + ALIGNMENT };

static bool stopped(EngineJob *base) {
    Job *job = (Job *)base;
    if (job->deadline && g_get_monotonic_time() >= job->deadline)
        job->out_of_time = true;
    return job->out_of_time || job->crowded;
}

static void progress(EngineJob *base, uint64_t done, const char *unit) {
    Job *job = (Job *)base;
    atomic_store_explicit(&job->progress, done, memory_order_relaxed);
    atomic_store_explicit(&job->progress_unit, unit, memory_order_relaxed);
}

static void refund(Job *job, size_t bytes) {
    job->bytes_held -= bytes;
    atomic_fetch_sub(&job->budget->bytes_in_use, bytes);
}

static void refuse(Job *job, size_t bytes) {
    refund(job, bytes);
    job->out_of_memory = true;
}

static bool charge(Job *job, size_t bytes) {
    if (!budget_admits(job->budget, job->bytes_held + bytes)) {
        job->out_of_memory = true;
        return false;
    }
    job->bytes_held += bytes;
    if (budget_admits(job->budget, atomic_fetch_add(&job->budget->bytes_in_use, bytes) + bytes))
        return true;
    refuse(job, bytes);
    job->crowded = true;
    return false;
}

/* Saturates at a size that no budget admits and that cannot overflow with OVERHEAD added. */
static size_t array_size(size_t count, size_t size) {
    size_t bytes = 0;
    return g_size_checked_mul(&bytes, count, size) ? MIN(bytes, SIZE_MAX / 2) : SIZE_MAX / 2;
}

static char *aligned_bytes(char *allocation) {
    char *after_header = allocation + sizeof(Block);
    return after_header + (-(uintptr_t)after_header & (ALIGNMENT - 1));
}

static void *attach(Job *job, void *allocation, size_t size) {
    Block *block = (Block *)(void *)aligned_bytes(allocation) - 1;
    *block = (Block){.next = job->blocks, .allocation = allocation, .size = size};
    if (job->blocks)
        job->blocks->previous = block;
    job->blocks = block;
    return block + 1;
}

static Block detach(Job *job, void *bytes) {
    const Block block = ((Block *)bytes)[-1];
    *(block.previous ? &block.previous->next : &job->blocks) = block.next;
    if (block.next)
        block.next->previous = block.previous;
    return block;
}

static void *alloc(EngineJob *base, size_t count, size_t size) {
    Job *job = (Job *)base;
    const size_t bytes = array_size(count, size);
    if (!charge(job, bytes + OVERHEAD))
        return NULL;
    void *allocation = calloc(1, bytes + OVERHEAD);
    if (allocation)
        return attach(job, allocation, bytes);
    refuse(job, bytes + OVERHEAD);
    return NULL;
}

static void *resize(EngineJob *base, void *old_bytes, size_t count, size_t size) {
    Job *job = (Job *)base;
    if (!old_bytes)
        return alloc(base, count, size);
    const size_t bytes = array_size(count, size);
    const size_t kept = MIN(bytes, ((Block *)old_bytes)[-1].size);
    if (!charge(job, bytes - kept))
        return NULL;

    const Block old = detach(job, old_bytes);
    const ptrdiff_t old_offset = (char *)old_bytes - (char *)old.allocation;
    char *allocation = realloc(old.allocation, bytes + OVERHEAD);
    if (!allocation) {
        attach(job, old.allocation, old.size);
        refuse(job, bytes - kept);
        return NULL;
    }
    refund(job, old.size - kept);
    /* realloc keeps the bytes but not their alignment. */
    if (aligned_bytes(allocation) != allocation + old_offset)
        memmove(aligned_bytes(allocation), allocation + old_offset, kept);
    return attach(job, allocation, bytes);
}

static void release(EngineJob *base, void *bytes) {
    if (!bytes)
        return;
    const Block block = detach((Job *)base, bytes);
    free(block.allocation);
    refund((Job *)base, block.size + OVERHEAD);
}

static void reject(EngineJob *base, const char *message) {
    g_strlcpy(((Job *)base)->message, message, JOB_MESSAGE_SIZE);
}

static EngineOutcome search(EngineJob *base, const void *puzzle, void *play) {
    const EngineMoves *moves = ((Job *)base)->moves;
    if (!moves)
        return engine_reject(base, "the plugin calls engine_search without the moves capability");
    return search_from_start(base, moves, puzzle, play);
}

void job_init(Job *job, Budget *budget, const EngineRequest *request, const EngineMoves *moves) {
    static const EngineJobCalls calls = {stopped, progress, alloc, resize, release, reject, search};
    *job = (Job){.base = {&calls, request}, .budget = budget, .moves = moves};
}

void job_start(Job *job) {
    const int64_t allowed = job->budget->microseconds;
    job->deadline = allowed ? g_get_monotonic_time() + allowed : 0;
    job->out_of_time = job->out_of_memory = job->crowded = false;
    job->message[0] = '\0';
    progress(&job->base, 0, NULL);
}

void job_finish(Job *job) {
    for (Block *block = job->blocks; block;) {
        Block *next = block->next;
        free(block->allocation);
        block = next;
    }
    job->blocks = NULL;
    if (job->bytes_held)
        refund(job, job->bytes_held);
}

const char *job_reason(Job *job, EngineOutcome outcome) {
    if (outcome == ENGINE_REJECTED)
        return *job->message ? job->message : "the game rejects this puzzle";
    if (job->out_of_time)
        g_snprintf(job->message, JOB_MESSAGE_SIZE,
                   "the time limit of %g s was reached (see --time-limit)",
                   (double)job->budget->microseconds / G_USEC_PER_SEC);
    else if (job->out_of_memory)
        g_snprintf(job->message, JOB_MESSAGE_SIZE,
                   "the memory limit of %zu MiB was reached (see --memory-limit)",
                   budget_byte_limit(job->budget) >> MIB_SHIFT);
    else
        return "the game gave up";
    return job->message;
}
