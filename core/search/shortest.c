#include "search/shortest.h"

static bool trace_line(const StateSpace *space, StateId last, EnginePlay *play) {
    size_t count = 1;
    for (StateId id = last; id != 0; id = space->parents[id])
        count++;
    StateId *ids = engine_alloc(space->job, count, sizeof *ids);
    if (!ids)
        return false;
    size_t at = count;
    for (StateId id = last; id != 0; id = space->parents[id])
        ids[--at] = id;
    return space_line(space, ids, count, play);
}

bool solve_shortest(StateSpace *space, EnginePlay *play) {
    size_t tested = 0;
    for (StateId id = 0; id < space->count; id++) {
        for (; tested < space->count; tested++)
            if (space_status(space, tested) == ENGINE_FIRST_WON) {
                play->result = ENGINE_FIRST_WON;
                return trace_line(space, (StateId)tested, play);
            }
        const EngineStatus status = space_status(space, id);
        if (status == ENGINE_SECOND_MOVES) {
            space->fault = "the plugin's status names a second player, but .players is not set";
            return false;
        }
        if (!is_over(status) && !space_expand(space, id))
            return false;
    }
    play->result = ENGINE_DRAWN;
    return trace_line(space, 0, play);
}
