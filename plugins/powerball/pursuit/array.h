/* Arrays that grow in the job's memory. */
#ifndef POWERBALL_ARRAY_H
#define POWERBALL_ARRAY_H

#include <engine/job.h>

/* The array, perhaps moved, with room for `needed` items; or NULL at the memory limit. */
static inline void *array_reserve(EngineJob *job, void *items, size_t *capacity, size_t needed,
                                  size_t item_size) {
    if (needed <= *capacity)
        return items;
    const size_t larger = needed + needed / 2 + 16;
    void *moved = engine_resize(job, items, larger, item_size);
    if (moved)
        *capacity = larger;
    return moved;
}

#endif
