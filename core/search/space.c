#include "search/space.h"

#include <string.h>

/* Slots outnumber states four to one or more, so that nearly every look-up takes one probe. */
enum { FIRST_CAPACITY_BITS = 12, SPARE_SLOT_BITS = 2, MAX_SLOT_BITS = 33, POLL_INTERVAL = 1024 };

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

/* The slot that holds `state`, or the empty one where it belongs. */
__attribute__((always_inline)) static inline StateId *find_slot(const StateSpace *space,
                                                                const char *state, size_t size) {
    const size_t last = ((size_t)1 << space->slot_bits) - 1;
    for (size_t at = hash_state(state, size) >> (64 - space->slot_bits);; at = (at + 1) & last) {
        const size_t entry = space->slots[at];
        if (entry == 0 || memcmp(space->states + (entry - 1) * size, state, size) == 0)
            return &space->slots[at];
    }
}

/* Inlined with a constant `size`, the hash, comparison and copy are a few instructions each. */
__attribute__((always_inline)) static inline void add_successors(StateSpace *space, StateId parent,
                                                                 size_t size) {
    StateSpace local = *space; /* which no store below can alias */
    for (size_t i = 0; i < local.next_count; i++) {
        const char *state = local.next_states + i * size;
        StateId *slot = find_slot(&local, state, size);
        if (*slot == 0) {
            memcpy(local.states + local.count * size, state, size);
            local.parents[local.count] = parent;
            *slot = (StateId)++local.count;
        }
        local.next[i] = *slot - 1;
    }
    space->count = local.count;
}

static bool grow(StateSpace *space) {
    const size_t size = space->rules.moves->state_size;
    if (++space->slot_bits > MAX_SLOT_BITS)
        return false;
    space->capacity = (size_t)1 << (space->slot_bits - SPARE_SLOT_BITS);
    engine_release(space->job, space->slots);
    space->states = engine_resize(space->job, space->states, space->capacity, size);
    space->parents = engine_resize(space->job, space->parents, space->capacity, sizeof(StateId));
    space->slots = engine_alloc(space->job, (size_t)1 << space->slot_bits, sizeof(StateId));
    if (!space->states || !space->parents || !space->slots)
        return false;
    for (size_t id = 0; id < space->count; id++) {
        if (id % POLL_INTERVAL == 0 && engine_stopped(space->job))
            return false;
        *find_slot(space, space->states + id * size, size) = (StateId)id + 1;
    }
    return true;
}

static bool add_next_states(StateSpace *space, StateId parent) {
    while (space->count + space->next_count > space->capacity)
        if (!grow(space))
            return false;
    const size_t size = space->rules.moves->state_size;
    if (size == 8)
        add_successors(space, parent, 8);
    else if (size == 16)
        add_successors(space, parent, 16);
    else
        add_successors(space, parent, size);
    return true;
}

bool space_init(StateSpace *space, EngineJob *job, Rules rules, const void *start) {
    *space = (StateSpace){
        .job = job,
        .rules = rules,
        .slot_bits = FIRST_CAPACITY_BITS + SPARE_SLOT_BITS - 1,
        .next_states = engine_alloc(job, rules.moves->max_moves, rules.moves->state_size),
        .next = engine_alloc(job, rules.moves->max_moves, sizeof(StateId)),
        .next_count = 1,
    };
    if (!space->next_states || !space->next)
        return false;
    memcpy(space->next_states, start, rules.moves->state_size);
    return add_next_states(space, 0);
}

bool space_expand(StateSpace *space, StateId id) {
    if (id % (POLL_INTERVAL / 16) == 0) {
        engine_progress(space->job, space->count, "states");
        if (engine_stopped(space->job))
            return false;
    }
    const EngineMoves *moves = space->rules.moves;
    space->next_count = moves->successors(space->rules.puzzle, nth_state(moves, space->states, id),
                                          space->next_states);
    if (space->next_count > moves->max_moves) {
        space->fault = "the plugin gave more successors than its max_moves";
        return false;
    }
    return add_next_states(space, id);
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
