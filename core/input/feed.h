/* Has the game parse the input files into tasks, one after another. Not thread-safe. */
#ifndef CORE_FEED_H
#define CORE_FEED_H

#include "input/input.h"

#include <engine/plugin.h>

/* Starts the message of a fault that is the game's, not the input's. */
#define CONTRACT_FAULT "the plugin's parse "

typedef struct Feed {
    const EnginePlugin *game;
    const EngineRequest *request;
    const char *const *paths; /* those not yet opened; "-" is standard input */
    GStringChunk *names;      /* which tasks point into */
    const char *name;         /* of the open file, or NULL between files */
    Input input;
    bool file_has_task, run_has_puzzle;
} Feed;

void feed_init(Feed *feed, const EnginePlugin *game, const EngineRequest *request,
               const char *const *paths);

/* Feeds `text` as if it were a file called "sample". */
void feed_init_text(Feed *feed, const EnginePlugin *game, const EngineRequest *request,
                    const char *text, size_t length);

void feed_clear(Feed *feed);

/* Fills in the next task, with its memory from `pool`. Returns false at the end of each file. */
bool feed_next(Feed *feed, Pool *pool, WaitHook before_wait, Task *task);

/* False only if no further task can come. It never waits for a pipe. */
bool feed_may_have_more(Feed *feed);

static inline bool feed_is_done(const Feed *feed) {
    return !feed->name && !*feed->paths;
}

#endif
