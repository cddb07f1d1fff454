#include "base/pool.h"

#include "base/crash.h"

#include <sanitizer/asan_interface.h>
#include <stdalign.h>
#include <string.h>

enum { SLAB_SIZE = 120 * 1024, ALIGNMENT = alignof(max_align_t) };

struct Slab {
    Slab *older;
    alignas(max_align_t) char bytes[];
};

static void add_slab(Pool *pool, size_t capacity) {
    Slab *slab = realloc_or_halt(NULL, sizeof *slab + capacity);
    slab->older = pool->slabs;
    pool->slabs = slab;
    pool->used = 0;
    pool->capacity = capacity;
    ASAN_POISON_MEMORY_REGION(slab->bytes, capacity);
}

/* Every piece is followed by a gap, in which AddressSanitizer sees an overrun. */
void *pool_alloc(Pool *pool, size_t size) {
    const size_t stride = (MIN(size, SIZE_MAX / 2) / ALIGNMENT + 1) * ALIGNMENT;
    if (stride > pool->capacity - pool->used)
        add_slab(pool, MAX(stride, SLAB_SIZE));
    char *piece = pool->slabs->bytes + pool->used;
    pool->used += stride;
    pool->total += stride;
    ASAN_UNPOISON_MEMORY_REGION(piece, size);
    return memset(piece, 0, size);
}

char *pool_copy(Pool *pool, const char *text, size_t length) {
    return memcpy(pool_alloc(pool, length + 1), text, length);
}

void pool_reset(Pool *pool) {
    if (pool->total == 0)
        return;
    Slab *kept = pool->capacity == SLAB_SIZE ? pool->slabs : NULL;
    if (kept)
        pool->slabs = kept->older;
    pool_clear(pool);
    if (kept) {
        kept->older = NULL;
        *pool = (Pool){.slabs = kept, .capacity = SLAB_SIZE};
        ASAN_POISON_MEMORY_REGION(kept->bytes, SLAB_SIZE);
    }
}

void pool_clear(Pool *pool) {
    for (Slab *slab = pool->slabs; slab;) {
        Slab *older = slab->older;
        g_free(slab);
        slab = older;
    }
    *pool = (Pool){0};
}
