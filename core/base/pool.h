/* Memory handed out in pieces and taken back all at once. A zeroed Pool is empty. */
#ifndef CORE_POOL_H
#define CORE_POOL_H

#include <stddef.h>

typedef struct Slab Slab;

typedef struct Pool {
    Slab *slabs; /* newest first; pieces are cut from the newest */
    size_t used, capacity;
    size_t total; /* handed out since the last reset */
} Pool;

/* Zeroed, aligned for any type, and never NULL. */
void *pool_alloc(Pool *pool, size_t size);

/* A NUL-terminated copy. */
char *pool_copy(Pool *pool, const char *text, size_t length);

/* Takes every piece back, and keeps one small slab for the next. */
void pool_reset(Pool *pool);

void pool_clear(Pool *pool);

#endif
