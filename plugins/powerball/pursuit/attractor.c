#include "attractor.h"

#include "array.h"

#include <string.h>

/* The first two blocks of the pool are shared by all sets that are empty or full. */
enum { EMPTY_BLOCK, FULL_BLOCK, SHARED_BLOCKS };

enum { WORK_BETWEEN_POLLS = 1 << 14 };

typedef struct Pair {
    uint32_t tiles[2];
} Pair;

typedef struct Slot {
    unsigned block : 31;
    unsigned queued : 1;
} Slot;

/* The positions with one player to move. */
typedef struct Side {
    Slot *slots; /* for each pair */
    Pair *queue; /* the pairs that may gain on this side's next ply */
    size_t queue_count, queue_capacity;
} Side;

struct Attractor {
    EngineJob *job;
    BlockKernel *kernel;
    Tiling tilings[2];
    Side sides[2];
    Player winner;
    Player mover;     /* in the positions of the next ply */
    uint32_t ply;     /* the length of their wins */
    uint32_t horizon; /* of the game that the analysis is focused on */
    History *history;
    uint64_t work;

    Block *pool;
    size_t pool_count, pool_capacity;
    uint32_t spare; /* blocks to use again, chained by their first words up to EMPTY_BLOCK */
};

static Slot *slot_of(const Attractor *attractor, Player mover, Pair pair) {
    const size_t row = (size_t)pair.tiles[GLADIATOR] * attractor->tilings[CONTESTANT].count;
    return &attractor->sides[mover].slots[row + pair.tiles[CONTESTANT]];
}

static const Tile *tile_of(const Attractor *attractor, Player player, Pair pair) {
    return &attractor->tilings[player].tiles[pair.tiles[player]];
}

static bool reserve_queue(Attractor *attractor, Player mover, size_t more) {
    Side *side = &attractor->sides[mover];
    side->queue = array_reserve(attractor->job, side->queue, &side->queue_capacity,
                                side->queue_count + more, sizeof(Pair));
    return side->queue != NULL;
}

static void enqueue(Attractor *attractor, Player mover, Pair pair) {
    Slot *slot = slot_of(attractor, mover, pair);
    if (slot->queued || slot->block == FULL_BLOCK)
        return;
    slot->queued = true;
    Side *side = &attractor->sides[mover];
    side->queue[side->queue_count++] = pair;
}

static bool reserve_blocks(Attractor *attractor, size_t more) {
    attractor->pool = array_reserve(attractor->job, attractor->pool, &attractor->pool_capacity,
                                    attractor->pool_count + more, sizeof(Block));
    return attractor->pool != NULL;
}

/* Games end with the contestant to move: caught on the gladiator's tile, or on a door. */
static bool queue_endings(Attractor *attractor) {
    const Tiling *contestant = &attractor->tilings[CONTESTANT];
    const Tiling *gladiator = &attractor->tilings[GLADIATOR];
    const CellList *doors = &contestant->board->doors;
    for (uint32_t tile = 1; tile < gladiator->count; tile++) {
        if (!reserve_queue(attractor, CONTESTANT, AROUND))
            return false;
        const bool catching = attractor->winner == GLADIATOR;
        for (uint32_t i = 0; i < (catching ? 1 : doors->count); i++) {
            const uint32_t ending = catching ? contestant->tile_at[gladiator->tiles[tile].place]
                                             : tiling_spot(contestant, doors->cells[i]).tile;
            if (ending != NO_TILE)
                enqueue(attractor, CONTESTANT, (Pair){{ending, tile}});
        }
    }
    return true;
}

Attractor *attractor_new(Player winner, const Tiling *contestant, const Tiling *gladiator) {
    EngineJob *job = contestant->board->job;
    const size_t pairs = (size_t)contestant->count * gladiator->count;
    Attractor *attractor = engine_alloc(job, 1, sizeof *attractor);
    if (!attractor)
        return NULL;
    *attractor = (Attractor){
        .job = job,
        .kernel = block_kernel(0),
        .tilings = {*contestant, *gladiator},
        .sides = {{.slots = engine_alloc(job, pairs, sizeof(Slot))},
                  {.slots = engine_alloc(job, pairs, sizeof(Slot))}},
        .winner = winner,
        .mover = CONTESTANT,
        .ply = winner == CONTESTANT, /* the step into the basket is still to come */
        .horizon = UINT32_MAX,
        .pool_count = SHARED_BLOCKS,
    };
    if (!attractor->sides[0].slots || !attractor->sides[1].slots || !reserve_blocks(attractor, 0))
        return NULL;
    memset(&attractor->pool[EMPTY_BLOCK], 0, sizeof(Block));
    memset(&attractor->pool[FULL_BLOCK], UINT8_MAX, sizeof(Block));
    return queue_endings(attractor) ? attractor : NULL;
}

void attractor_free(Attractor *attractor) {
    for (size_t i = 0; i < ENGINE_COUNT(attractor->sides); i++) {
        engine_release(attractor->job, attractor->sides[i].slots);
        engine_release(attractor->job, attractor->sides[i].queue);
    }
    engine_release(attractor->job, attractor->pool);
    engine_release(attractor->job, attractor);
}

void attractor_focus(Attractor *attractor, uint32_t plies, History *history) {
    attractor->horizon = plies;
    attractor->history = history;
}

/* A position matters only if it can be reached and then won within the horizon. All that its win
 * depends on matters too, being one ply farther at most and won one ply sooner at least. */
static bool matters(const Attractor *attractor, Pair pair) {
    const uint32_t plies_left = attractor->horizon - attractor->ply;
    return tile_of(attractor, CONTESTANT, pair)->distance <= plies_left - plies_left / 2 &&
           tile_of(attractor, GLADIATOR, pair)->distance <= plies_left / 2;
}

static void describe_step(const Attractor *attractor, Pair pair, BlockStep *step) {
    const Player mover = attractor->mover;
    step->winner = attractor->winner;
    step->mover = mover;
    step->tiles[CONTESTANT] = tile_of(attractor, CONTESTANT, pair);
    step->tiles[GLADIATOR] = tile_of(attractor, GLADIATOR, pair);
    step->known = &attractor->pool[slot_of(attractor, mover, pair)->block];
    for (size_t k = 0; k < AROUND; k++) {
        pair.tiles[mover] = step->tiles[mover]->around[k];
        step->after[k] = &attractor->pool[slot_of(attractor, opponent_of(mover), pair)->block];
        step->open[k] = tile_of(attractor, mover, pair)->open;
    }
}

static uint32_t take_block(Attractor *attractor) {
    const uint32_t block = attractor->spare;
    if (block == EMPTY_BLOCK)
        return (uint32_t)attractor->pool_count++;
    attractor->spare = (uint32_t)attractor->pool[block].words[0];
    return block;
}

static void store(Attractor *attractor, Slot *slot, const BlockResult *result) {
    uint32_t block = slot->block;
    if (!result->full) {
        block = block == EMPTY_BLOCK ? take_block(attractor) : block;
        attractor->pool[block] = result->won;
    } else if (block != EMPTY_BLOCK) {
        attractor->pool[block].words[0] = attractor->spare;
        attractor->spare = block;
    }
    slot->block = (result->full ? FULL_BLOCK : block) & INT32_MAX;
}

/* Queues the blocks from which the other player can move into what has changed. */
static void queue_earlier(Attractor *attractor, Pair pair, const BlockResult *result) {
    const Player earlier = opponent_of(attractor->mover);
    const Tile *tile = tile_of(attractor, earlier, pair);
    for (size_t k = 0; k < AROUND; k++) {
        pair.tiles[earlier] = tile->around[k];
        if (result->changed[earlier] & tile->border[k])
            enqueue(attractor, earlier, pair);
    }
}

static bool update(Attractor *attractor, Pair pair) {
    Slot *slot = slot_of(attractor, attractor->mover, pair);
    slot->queued = false;
    if (!matters(attractor, pair))
        return true;
    if (!reserve_blocks(attractor, 1) ||
        !reserve_queue(attractor, opponent_of(attractor->mover), AROUND))
        return false;
    BlockStep step;
    BlockResult result;
    describe_step(attractor, pair, &step);
    attractor->kernel(&step, &result);
    if (!result.changed[CONTESTANT])
        return true;
    if (attractor->history &&
        !history_record(attractor->history, attractor->ply, pair.tiles, step.known, &result))
        return false;
    store(attractor, slot, &result);
    queue_earlier(attractor, pair, &result);
    return true;
}

bool attractor_advance(Attractor *attractor) {
    Side *side = &attractor->sides[attractor->mover];
    for (size_t i = 0; i < side->queue_count; i++) {
        if (++attractor->work % WORK_BETWEEN_POLLS == 0) {
            engine_progress(attractor->job, attractor->work, "blocks of positions");
            if (engine_stopped(attractor->job))
                return false;
        }
        if (!update(attractor, side->queue[i]))
            return false;
    }
    side->queue_count = 0;
    attractor->mover = opponent_of(attractor->mover);
    attractor->ply++;
    return true;
}

bool attractor_finished(const Attractor *attractor) {
    return !attractor->sides[attractor->mover].queue_count || attractor->ply > attractor->horizon;
}

uint32_t attractor_plies(const Attractor *attractor) {
    return attractor->ply - 1;
}

uint64_t attractor_work(const Attractor *attractor) {
    return attractor->work;
}

bool attractor_wins(const Attractor *attractor, Cell contestant, Cell gladiator, Player mover) {
    const Spot column = tiling_spot(&attractor->tilings[CONTESTANT], contestant);
    const Spot row = tiling_spot(&attractor->tilings[GLADIATOR], gladiator);
    const Slot *slot = slot_of(attractor, mover, (Pair){{column.tile, row.tile}});
    return attractor->pool[slot->block].words[row.bit] >> column.bit & 1;
}

bool attractor_fits(const Tiling *contestant, const Tiling *gladiator) {
    EngineJob *job = contestant->board->job;
    void *room = engine_alloc(job, (size_t)contestant->count * gladiator->count, sizeof(Block));
    engine_release(job, room);
    return room != NULL;
}
