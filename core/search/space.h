/* The states reached so far, numbered in the order found. Expanding them in that order is a
 * breadth-first walk. All memory is the job's; functions return false when a limit stops them. */
#ifndef CORE_SPACE_H
#define CORE_SPACE_H

#include "search/search.h"

typedef uint32_t StateId;

typedef struct StateSpace {
    EngineJob *job;
    Rules rules;
    size_t count, capacity;
    char *states;
    StateId *origins; /* the first state of the expansion that found each */
    StateId *slots;   /* open addressing: a state's id plus one, or 0 */
    unsigned slot_bits;
    /* The successors from the last expansion. */
    char *next_states;
    StateId *next;
    size_t next_count;
    const char *fault; /* how the game broke the contract, or NULL */
} StateSpace;

/* `start` becomes state 0. */
bool space_init(StateSpace *space, EngineJob *job, Rules rules, const void *start);

/* Fills `next` with the successors of a state, adding those that are new. */
bool space_expand(StateSpace *space, StateId id);

/* The same for several states from `*id` on, which it advances. Look-ups in a long list overlap. */
bool space_expand_run(StateSpace *space, StateId *id);

/* Sets `play` to the line through the states `ids`. */
bool space_line(const StateSpace *space, const StateId *ids, size_t count, EnginePlay *play);

static inline EngineStatus space_status(const StateSpace *space, size_t id) {
    const EngineMoves *moves = space->rules.moves;
    return moves->status(space->rules.puzzle, nth_state(moves, space->states, id));
}

#endif
