#include "moves.h"

#include "solution.h"

#include <stdio.h>

enum { CONTESTANT, GLADIATOR };

typedef struct State {
    EnginePoint players[2];
    int32_t mover;
} State;

static void start(const void *data, void *state) {
    const Puzzle *puzzle = data;
    *(State *)state = (State){{puzzle->contestant, puzzle->gladiator}, CONTESTANT};
}

static EngineStatus status(const void *puzzle, const void *data) {
    const State *state = data;
    if (same_point(state->players[CONTESTANT], ((const Puzzle *)puzzle)->basket))
        return ENGINE_FIRST_WON;
    if (same_point(state->players[CONTESTANT], state->players[GLADIATOR]))
        return ENGINE_SECOND_WON;
    return state->mover == CONTESTANT ? ENGINE_FIRST_MOVES : ENGINE_SECOND_MOVES;
}

static bool may_enter(const Puzzle *puzzle, const State *state, EnginePoint to) {
    if (to.x < 0 || to.y < 0 || to.x >= puzzle->width || to.y >= puzzle->height)
        return false;
    const char cell = puzzle->cells[cell_index(puzzle, to)];
    if (state->mover == GLADIATOR)
        return cell == OPEN;
    return cell != WALL && !same_point(to, state->players[GLADIATOR]);
}

static size_t successors(const void *puzzle, const void *data, void *list) {
    const State *state = data;
    const EnginePoint from = state->players[state->mover];
    State *next = list;
    size_t count = 0;
    for (int32_t step = 0; step < 9; step++) {
        const EnginePoint to = {from.x + step % 3 - 1, from.y + step / 3 - 1};
        if (!may_enter(puzzle, state, to))
            continue;
        next[count] = *state;
        next[count].players[state->mover] = to;
        next[count++].mover = GLADIATOR - state->mover;
    }
    return count;
}

static void name(const void *puzzle, const void *data, const void *next, char *text) {
    static const char *const compass[3][3] = {
        {"nw", "n", "ne"}, {"w", "stay", "e"}, {"sw", "s", "se"}};
    const State *state = data;
    const EnginePoint from = state->players[state->mover],
                      to = ((const State *)next)->players[state->mover];
    (void)puzzle;
    snprintf(text, ENGINE_NAME_SIZE, "%s", compass[to.y - from.y + 1][to.x - from.x + 1]);
}

static void board(EngineScene *scene, const void *puzzle, const void *data, EngineGrid *grid) {
    const State *state = data;
    char *cells = describe_arena(scene, puzzle, state->players[GLADIATOR], grid);
    if (status(puzzle, state) != ENGINE_SECOND_WON)
        cells[cell_index(puzzle, state->players[CONTESTANT])] = 'C';
}

static void answer(const EnginePlay *play, char *text) {
    const Verdict winner = play->result == ENGINE_FIRST_WON ? SCORES : CAUGHT;
    snprintf(text, ENGINE_NAME_SIZE, "%s",
             verdict_answer(play->result == ENGINE_DRAWN ? DRAW : winner));
}

const EngineMoves powerball_moves = {
    .state_size = sizeof(State),
    .max_moves = 9,
    .players = {"contestant", "gladiator"},
    .start = start,
    .status = status,
    .successors = successors,
    .name = name,
    .board = board,
    .answer = answer,
};
