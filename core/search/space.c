#include "search/space.h"

#include <glib.h>
#include <string.h>

/* The table starts at a few pages, for a quick start, and leaps to the size of most puzzles. While
 * it fits a cache it is sparse, so that nearly every look-up takes one probe. */
enum { FIRST_SLOT_BITS = 12, SECOND_SLOT_BITS = 15, SPARSE_SLOT_BITS = 20, MAX_SLOT_BITS = 32 };
enum { POLL_INTERVAL = 1024, RUN_SUCCESSORS = 64 };

/* Multiplicative hashing: the top bits of the product depend on every bit of the word. */
static inline uint64_t hash_state(const char *state, size_t size) {
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        if (size - at >= sizeof word)
            memcpy(&word, state + at, sizeof word);
        else
            for (size_t i = at; i < size; i++)
                word = word << 8 | (unsigned char)state[i];
        hash = ((hash << 32 | hash >> 32) ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return hash;
}

/* Returns the id of the state equal to `state`, which is `spare` if there is none yet. `spare`
 * already holds a copy, so an empty slot compares equal too: whether a state is new cannot be
 * predicted, and this way only a collision takes a branch. */
__attribute__((always_inline)) static inline StateId
intern(const StateSpace *space, const char *state, StateId spare, size_t size) {
    const size_t last = ((size_t)1 << space->slot_bits) - 1;
    for (size_t at = hash_state(state, size) >> (64 - space->slot_bits);; at = (at + 1) & last) {
        const StateId held = space->slots[at] - 1, id = held < spare ? held : spare;
        if (memcmp(space->states + id * size, state, size) == 0) {
            space->slots[at] = id + 1;
            return id;
        }
    }
}

/* Inlined with a constant `size`, the hash, comparison and copy are a few instructions each. */
__attribute__((always_inline)) static inline void add_successors(StateSpace *space, StateId origin,
                                                                 size_t size) {
    StateSpace local = *space; /* which no store below can alias */
    for (size_t i = 0; i < local.next_count; i++) {
        const char *state = local.next_states + i * size;
        memcpy(local.states + local.count * size, state, size);
        local.origins[local.count] = origin;
        const StateId id = intern(&local, state, (StateId)local.count, size);
        local.count += id == local.count;
        local.next[i] = id;
    }
    space->count = local.count;
}

static bool grow(StateSpace *space) {
    const size_t size = space->rules.moves->state_size;
    space->slot_bits = space->slots ? MAX(space->slot_bits + 1, SECOND_SLOT_BITS) : FIRST_SLOT_BITS;
    if (space->slot_bits > MAX_SLOT_BITS)
        return false;
    space->capacity =
        ((size_t)1 << space->slot_bits) / (space->slot_bits <= SPARSE_SLOT_BITS ? 8 : 2);
    engine_release(space->job, space->slots);
    space->states = engine_resize(space->job, space->states, space->capacity, size);
    space->origins = engine_resize(space->job, space->origins, space->capacity, sizeof(StateId));
    space->slots = engine_alloc(space->job, (size_t)1 << space->slot_bits, sizeof(StateId));
    if (!space->states || !space->origins || !space->slots)
        return false;
    for (size_t id = 0; id < space->count; id++) {
        if (id % POLL_INTERVAL == 0 && engine_stopped(space->job))
            return false;
        intern(space, space->states + id * size, (StateId)id, size);
    }
    return true;
}

static bool add_next_states(StateSpace *space, StateId origin) {
    while (space->count + space->next_count > space->capacity)
        if (!grow(space))
            return false;
    const size_t size = space->rules.moves->state_size;
    if (size == 8)
        add_successors(space, origin, 8);
    else if (size == 16)
        add_successors(space, origin, 16);
    else
        add_successors(space, origin, size);
    return true;
}

bool space_init(StateSpace *space, EngineJob *job, Rules rules, const void *start) {
    const size_t most_successors = RUN_SUCCESSORS + rules.moves->max_moves;
    *space = (StateSpace){
        .job = job,
        .rules = rules,
        .next_states = engine_alloc(job, most_successors, rules.moves->state_size),
        .next = engine_alloc(job, most_successors, sizeof(StateId)),
        .next_count = 1,
    };
    if (!space->next_states || !space->next)
        return false;
    memcpy(space->next_states, start, rules.moves->state_size);
    return add_next_states(space, 0);
}

/* Adds to `next_states`. A finished game has none, and its plugin is not asked. */
static inline bool list_successors(StateSpace *space, StateId id) {
    if (is_over(space_status(space, id)))
        return true;
    if (id % (POLL_INTERVAL / 16) == 0) {
        engine_progress(space->job, space->count, "states");
        if (engine_stopped(space->job))
            return false;
    }
    const EngineMoves *moves = space->rules.moves;
    const size_t count =
        moves->successors(space->rules.puzzle, nth_state(moves, space->states, id),
                          space->next_states + space->next_count * moves->state_size);
    if (count > moves->max_moves) {
        space->fault = "the plugin gave more successors than its max_moves";
        return false;
    }
    space->next_count += count;
    return true;
}

bool space_expand(StateSpace *space, StateId id) {
    space->next_count = 0;
    return list_successors(space, id) && add_next_states(space, id);
}

bool space_expand_run(StateSpace *space, StateId *id) {
    const StateId first = *id;
    for (space->next_count = 0; *id < space->count && space->next_count < RUN_SUCCESSORS; ++*id)
        if (!list_successors(space, *id))
            return false;
    return add_next_states(space, first);
}

bool space_line(const StateSpace *space, const StateId *ids, size_t count, EnginePlay *play) {
    const size_t size = space->rules.moves->state_size;
    char *states = engine_alloc(space->job, count, size);
    if (!states)
        return false;
    for (size_t i = 0; i < count; i++)
        memcpy(states + i * size, space->states + ids[i] * size, size);
    play->states = states;
    play->move_count = count - 1;
    return true;
}
