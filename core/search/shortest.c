#include "search/shortest.h"

/* Narrows a state's origin to the state that first reached it, by expanding that run again. */
static bool find_parent(StateSpace *space, StateId child) {
    for (StateId id = space->origins[child]; id < child; id++) {
        if (!space_expand(space, id))
            return false;
        for (size_t i = 0; i < space->next_count; i++)
            if (space->next[i] == child) {
                space->origins[child] = id;
                return true;
            }
    }
    space->fault = "the plugin's successors of one state differ from call to call";
    return false;
}

static bool trace_line(StateSpace *space, StateId last, EnginePlay *play) {
    size_t count = 1;
    for (StateId id = last; id != 0; id = space->origins[id], count++)
        if (!find_parent(space, id))
            return false;
    StateId *ids = engine_alloc(space->job, count, sizeof *ids);
    if (!ids)
        return false;
    size_t at = count;
    for (StateId id = last; id != 0; id = space->origins[id])
        ids[--at] = id;
    return space_line(space, ids, count, play);
}

bool solve_shortest(StateSpace *space, EnginePlay *play) {
    for (StateId expanded = 0, tested = 0; expanded < space->count;) {
        for (; tested < space->count; tested++) {
            const EngineStatus status = space_status(space, tested);
            if (status == ENGINE_FIRST_WON) {
                play->result = ENGINE_FIRST_WON;
                return trace_line(space, tested, play);
            }
            if (status == ENGINE_SECOND_MOVES) {
                space->fault = "the plugin's status names a second player, but .players is not set";
                return false;
            }
        }
        if (!space_expand_run(space, &expanded))
            return false;
    }
    play->result = ENGINE_DRAWN;
    return trace_line(space, 0, play);
}
