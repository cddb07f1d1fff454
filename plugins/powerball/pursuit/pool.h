/* Numbered blocks, used again as soon as they are given back. */
#ifndef POWERBALL_POOL_H
#define POWERBALL_POOL_H

#include "array.h"
#include "block.h"

#include <string.h>

/* The first two blocks are shared by all sets that are empty or full. */
enum { EMPTY_BLOCK, FULL_BLOCK, SHARED_BLOCKS };

typedef struct Pool {
    EngineJob *job;
    Block *blocks; /* may move when one is taken */
    size_t count, capacity;
    uint32_t spare; /* those given back, chained by their first words up to EMPTY_BLOCK */
} Pool;

static inline bool pool_grow(Pool *pool, size_t more) {
    pool->count += more;
    pool->blocks =
        array_reserve(pool->job, pool->blocks, &pool->capacity, pool->count, sizeof(Block));
    return pool->blocks != NULL;
}

static inline bool pool_init(Pool *pool, EngineJob *job) {
    *pool = (Pool){.job = job};
    if (!pool_grow(pool, SHARED_BLOCKS))
        return false;
    memset(&pool->blocks[EMPTY_BLOCK], 0, sizeof(Block));
    memset(&pool->blocks[FULL_BLOCK], UINT8_MAX, sizeof(Block));
    return true;
}

static inline bool pool_take(Pool *pool, uint32_t *block) {
    if (pool->spare == EMPTY_BLOCK) {
        *block = (uint32_t)pool->count;
        return pool_grow(pool, 1);
    }
    *block = pool->spare;
    pool->spare = (uint32_t)pool->blocks[*block].words[0];
    return true;
}

static inline void pool_give_back(Pool *pool, uint32_t block) {
    if (block < SHARED_BLOCKS)
        return;
    pool->blocks[block].words[0] = pool->spare;
    pool->spare = block;
}

#endif
