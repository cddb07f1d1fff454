#include "search/search.h"

#include "search/retrograde.h"
#include "search/shortest.h"

EngineOutcome search_from(EngineJob *job, Rules rules, const void *state, EnginePlay *play) {
    StateSpace space;
    if (!space_init(&space, job, rules, state))
        return ENGINE_GAVE_UP;
    const bool finished = has_two_players(rules.moves) ? solve_retrograde(&space, play)
                                                       : solve_shortest(&space, play);
    if (space.fault)
        return engine_reject(job, space.fault);
    return finished ? ENGINE_SOLVED : ENGINE_GAVE_UP;
}

EngineOutcome search_from_start(EngineJob *job, const EngineMoves *moves, const void *puzzle,
                                EnginePlay *play) {
    void *start = engine_alloc(job, 1, moves->state_size);
    if (!start)
        return ENGINE_GAVE_UP;
    moves->start(puzzle, start);
    return search_from(job, (Rules){moves, puzzle}, start, play);
}
