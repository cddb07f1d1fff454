/* A game in progress: its states so far, and the questions that --play asks of them. */
#ifndef CORE_MATCH_H
#define CORE_MATCH_H

#include "output/scene.h"
#include "run/job.h"
#include "run/plan.h"
#include "search/play_scene.h"

typedef struct Match {
    Rules rules;
    const Task *task;
    Job job;
    Scene scene;
    GArray *history; /* every state so far, the present one last */
    void *next;      /* the present state's successors */
    size_t next_count;
} Match;

/* What the search makes of the present state. */
typedef struct Advice {
    EngineStatus result;
    size_t distance;
    size_t move; /* an index into `next` */
} Advice;

void match_init(Match *match, Plan *plan, const Task *task);
void match_clear(Match *match);

EngineStatus match_status(const Match *match);
Name match_move_name(const Match *match, size_t move);
void match_move(Match *match, size_t move);

/* Goes back to the last state in which `side` was to move. False if there is none. */
bool match_undo(Match *match, EngineStatus side);

/* The game must not be over. Returns NULL, or why the search gave up. */
const char *match_advise(Match *match, Advice *advice);

/* Prints the board. Returns NULL, or why the game's description of it was refused. */
const char *match_show(Match *match);

#endif
