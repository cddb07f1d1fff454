/* The "moves" capability: a game stated as rules. From it the host solves, explains and plays. */
#ifndef ENGINE_MOVES_H
#define ENGINE_MOVES_H

#include <engine/job.h>
#include <engine/scene.h>

#define ENGINE_MOVES "moves"
enum { ENGINE_MOVES_VERSION = 1, ENGINE_NAME_SIZE = 32 };

/* A one-player puzzle is ENGINE_FIRST_MOVES until it is solved, then ENGINE_FIRST_WON. A state in
 * which the player to move has no move is a dead end: a draw. */
typedef enum EngineStatus {
    ENGINE_FIRST_MOVES,
    ENGINE_SECOND_MOVES,
    ENGINE_FIRST_WON,
    ENGINE_SECOND_WON,
    ENGINE_DRAWN,
} EngineStatus;

/* Best play from the start: the winner hurries and the loser stalls. A drawn line runs to the end
 * of the game or to the first state that repeats. An unsolvable puzzle is drawn, with no moves. */
typedef struct EnginePlay {
    EngineStatus result; /* ENGINE_FIRST_WON, ENGINE_SECOND_WON or ENGINE_DRAWN */
    size_t move_count;
    const void *states; /* move_count + 1 of them */
} EnginePlay;

/* States are compared as bytes, so a state has no pointers and no padding. */
typedef struct EngineMoves {
    size_t state_size;      /* 1 to 4096 */
    size_t max_moves;       /* the most successors of any state, 1 to 65535 */
    const char *players[2]; /* their names; both NULL for a one-player puzzle */
    /* Fills in the zeroed first state. */
    void (*start)(const void *puzzle, void *state);
    EngineStatus (*status)(const void *puzzle, const void *state);
    /* Writes every state one move away to the array `next`, and returns how many. Never called
     * once the game is over. */
    size_t (*successors)(const void *puzzle, const void *state, void *next);
    /* What a user types to go from `state` to `next`: up to ENGINE_NAME_SIZE bytes with the NUL. */
    void (*name)(const void *puzzle, const void *state, const void *next, char *name);
    /* Describes the board in `grid`, which arrives with only its caption and flags set. What it
     * points to must outlive the call: the puzzle, the state, constants or engine_scratch. */
    void (*board)(EngineScene *scene, const void *puzzle, const void *state, EngineGrid *grid);
    /* Optional: the game's own wording of the one-line answer, in ENGINE_NAME_SIZE bytes. */
    void (*answer)(const EnginePlay *play, char *answer);
} EngineMoves;

/* A ready `solve`, for a game whose solution is an EnginePlay. */
static inline EngineOutcome engine_search(EngineJob *job, const void *puzzle, void *play) {
    return job->host->search(job, puzzle, play);
}

/* The `render` that goes with engine_search. */
static inline void engine_render_play(EngineScene *scene, const void *puzzle, const void *play) {
    scene->host->render_play(scene, puzzle, play);
}

#endif
