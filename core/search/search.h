/* Exact solving of any game that has the moves capability. */
#ifndef CORE_SEARCH_H
#define CORE_SEARCH_H

#include <engine/moves.h>

/* A game's rules, bound to one puzzle. */
typedef struct Rules {
    const EngineMoves *moves;
    const void *puzzle;
} Rules;

/* Best play from the puzzle's start or from `state`. The line lives in the job's memory. */
EngineOutcome search_from_start(EngineJob *job, const EngineMoves *moves, const void *puzzle,
                                EnginePlay *play);
EngineOutcome search_from(EngineJob *job, Rules rules, const void *state, EnginePlay *play);

static inline bool has_two_players(const EngineMoves *moves) {
    return moves->players[0] != NULL;
}

static inline bool is_over(EngineStatus status) {
    return status != ENGINE_FIRST_MOVES && status != ENGINE_SECOND_MOVES;
}

/* The result that the player to move hopes for. */
static inline EngineStatus win_for(EngineStatus to_move) {
    return to_move == ENGINE_FIRST_MOVES ? ENGINE_FIRST_WON : ENGINE_SECOND_WON;
}

static inline const void *nth_state(const EngineMoves *moves, const void *states, size_t index) {
    return (const char *)states + index * moves->state_size;
}

#endif
