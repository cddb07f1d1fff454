#include "attractor.h"

#include "array.h"
#include "pool.h"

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
    Verdict goal;
    Player mover;     /* in the positions of the next ply */
    uint32_t ply;     /* the length of their wins */
    uint32_t horizon; /* of the game that the analysis is focused on */
    History *history;
    uint64_t work;
    Pool pool;
};

static Pair with_tile(Pair pair, Player player, uint32_t tile) {
    return player == CONTESTANT ? (Pair){{tile, pair.tiles[1]}} : (Pair){{pair.tiles[0], tile}};
}

static Slot *slot_of(const Attractor *attractor, Player mover, Pair pair) {
    const size_t row = (size_t)pair.tiles[GLADIATOR] * attractor->tilings[CONTESTANT].count;
    return &attractor->sides[mover].slots[row + pair.tiles[CONTESTANT]];
}

static const Tile *tile_of(const Attractor *attractor, Player player, Pair pair) {
    return &attractor->tilings[player].tiles[player == CONTESTANT ? pair.tiles[0] : pair.tiles[1]];
}

/* Makes room for AROUND more pairs. */
static bool reserve_queue(Attractor *attractor, Player mover) {
    Side *side = &attractor->sides[mover];
    side->queue = array_reserve(attractor->job, side->queue, &side->queue_capacity,
                                side->queue_count + AROUND, sizeof(Pair));
    return side->queue != NULL;
}

static inline void enqueue(Attractor *attractor, Player mover, Pair pair) {
    Slot *slot = slot_of(attractor, mover, pair);
    if (slot->queued || slot->block == FULL_BLOCK)
        return;
    slot->queued = true;
    Side *side = &attractor->sides[mover];
    side->queue[side->queue_count++] = pair;
}

/* Games end with the contestant to move: caught on the gladiator's tile, or on a door. */
static bool queue_endings(Attractor *attractor) {
    const Tiling *contestant = &attractor->tilings[CONTESTANT];
    const Tiling *gladiator = &attractor->tilings[GLADIATOR];
    const CellList *doors = &contestant->board->doors;
    for (uint32_t tile = 1; tile < gladiator->count; tile++) {
        if (!reserve_queue(attractor, CONTESTANT))
            return false;
        const bool catching = attractor->goal == CAUGHT;
        for (uint32_t i = 0; i < (catching ? 1 : doors->count); i++) {
            const uint32_t ending = catching ? contestant->tile_at[gladiator->tiles[tile].place]
                                             : tiling_spot(contestant, doors->cells[i]).tile;
            if (ending != NO_TILE)
                enqueue(attractor, CONTESTANT, (Pair){{ending, tile}});
        }
    }
    return true;
}

static size_t count_pairs(const Tiling tilings[2]) {
    return (size_t)tilings[CONTESTANT].count * tilings[GLADIATOR].count;
}

Attractor *attractor_new(Verdict goal, const Tiling tilings[2]) {
    EngineJob *job = tilings->board->job;
    const size_t pairs = count_pairs(tilings);
    Attractor *attractor = engine_alloc(job, 1, sizeof *attractor);
    if (!attractor)
        return NULL;
    *attractor = (Attractor){
        .job = job,
        .kernel = block_kernel(0),
        .tilings = {tilings[CONTESTANT], tilings[GLADIATOR]},
        .sides = {{.slots = engine_alloc(job, pairs, sizeof(Slot))},
                  {.slots = engine_alloc(job, pairs, sizeof(Slot))}},
        .goal = goal,
        .mover = CONTESTANT,
        .ply = goal == SCORES, /* the step into the basket is still to come */
        .horizon = UINT32_MAX,
    };
    if (!attractor->sides[0].slots || !attractor->sides[1].slots ||
        !pool_init(&attractor->pool, job))
        return NULL;
    return queue_endings(attractor) ? attractor : NULL;
}

void attractor_free(Attractor *attractor) {
    for (size_t i = 0; i < ENGINE_COUNT(attractor->sides); i++) {
        engine_release(attractor->job, attractor->sides[i].slots);
        engine_release(attractor->job, attractor->sides[i].queue);
    }
    engine_release(attractor->job, attractor->pool.blocks);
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

static void describe_step(const Attractor *attractor, Pair pair, BlockStep *restrict step) {
    const Player mover = attractor->mover;
    step->winner = winner_of(attractor->goal);
    step->mover = mover;
    step->tiles[CONTESTANT] = tile_of(attractor, CONTESTANT, pair);
    step->tiles[GLADIATOR] = tile_of(attractor, GLADIATOR, pair);
    step->known = &attractor->pool.blocks[slot_of(attractor, mover, pair)->block];
    for (size_t k = 0; k < AROUND; k++) {
        const Pair after = with_tile(pair, mover, step->tiles[mover]->around[k]);
        step->after[k] =
            &attractor->pool.blocks[slot_of(attractor, opponent_of(mover), after)->block];
        step->open[k] = tile_of(attractor, mover, after)->open;
    }
}

/* Queues the blocks from which the other player can move into what has changed. */
static void queue_earlier(Attractor *attractor, Pair pair, BlockChange change) {
    const Player earlier = opponent_of(attractor->mover);
    const Tile *tile = tile_of(attractor, earlier, pair);
    for (size_t k = 0; k < AROUND; k++)
        if (change.cells[earlier] & tile->border[k])
            enqueue(attractor, earlier, with_tile(pair, earlier, tile->around[k]));
}

static bool update(Attractor *attractor, Pair pair) {
    Slot *slot = slot_of(attractor, attractor->mover, pair);
    slot->queued = false;
    if (!matters(attractor, pair))
        return true;
    Pool *pool = &attractor->pool;
    uint32_t block = 0;
    if (!pool_take(pool, &block) || !reserve_queue(attractor, opponent_of(attractor->mover)))
        return false;
    BlockStep step;
    describe_step(attractor, pair, &step);
    const BlockChange change = attractor->kernel(&step, &pool->blocks[block]);
    if (!change.cells[CONTESTANT]) {
        pool_give_back(pool, block);
        return true;
    }
    if (attractor->history && !history_record(attractor->history, attractor->ply, pair.tiles,
                                              step.known, &pool->blocks[block], change))
        return false;
    pool_give_back(pool, slot->block);
    if (change.full)
        pool_give_back(pool, block);
    slot->block = (change.full ? FULL_BLOCK : block) & INT32_MAX;
    queue_earlier(attractor, pair, change);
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

Verdict attractor_goal(const Attractor *attractor) {
    return attractor->goal;
}

bool attractor_finished(const Attractor *attractor) {
    return !attractor->sides[attractor->mover].queue_count || attractor->ply > attractor->horizon;
}

uint32_t attractor_plies(const Attractor *attractor) {
    return attractor->ply ? attractor->ply - 1 : 0;
}

uint64_t attractor_work(const Attractor *attractor) {
    return attractor->work;
}

bool attractor_wins(const Attractor *attractor, Cell contestant, Cell gladiator, Player mover) {
    const Spot column = tiling_spot(&attractor->tilings[CONTESTANT], contestant);
    const Spot row = tiling_spot(&attractor->tilings[GLADIATOR], gladiator);
    const Slot *slot = slot_of(attractor, mover, (Pair){{column.tile, row.tile}});
    return attractor->pool.blocks[slot->block].words[row.bit] >> column.bit & 1;
}

bool attractor_fits(const Tiling tilings[2], size_t blocks) {
    void *room = engine_alloc(tilings->board->job, count_pairs(tilings), blocks * sizeof(Block));
    engine_release(tilings->board->job, room);
    return room != NULL;
}
