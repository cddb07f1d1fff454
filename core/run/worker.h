/* The threads of a run. Each in turn parses a batch of puzzles, then solves it while the others
 * parse theirs, so no puzzle moves between cores. */
#ifndef CORE_WORKER_H
#define CORE_WORKER_H

#include "input/feed.h"
#include "run/answerer.h"
#include "run/gate.h"
#include "run/outbox.h"

#include <semaphore.h>

enum { MAX_JOBS = 1024, MAX_BATCH = 256 };

typedef struct Worker Worker;

typedef struct Crew {
    Plan *plan;
    size_t size; /* the most workers; each is started only when there is input left for it */
    Worker *workers[MAX_JOBS];
    atomic_size_t started, finished;
    sem_t news; /* posted when a worker finishes or halts */

    pthread_mutex_t feed_lock; /* also guards `next_ticket` and the starting of workers */
    Feed feed;
    uint64_t next_ticket;
    Gate gate;
    Outbox outbox;
} Crew;

struct Worker {
    Crew *crew;
    pthread_t thread;
    Answerer answerer;
    Parcel parcel;
    GatePass pass;
    Pool pool;
    Task tasks[MAX_BATCH];
    size_t task_count, tasks_done, batch_size;
    atomic_bool busy;   /* with solving, not with waiting for input */
    atomic_bool halted; /* the thread has crashed, and is yet to be rescued */
};

/* False if the system has no thread to give. */
bool worker_start(Crew *crew);

/* Waits for a finished worker, and frees it. */
void worker_join(Worker *worker);

#endif
