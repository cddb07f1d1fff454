/* The threads of a run. Each in turn parses a batch of puzzles, then solves it while the others
 * parse theirs, so no puzzle moves between cores. */
#ifndef CORE_WORKER_H
#define CORE_WORKER_H

#include "input/feed.h"
#include "run/answerer.h"
#include "run/gate.h"
#include "run/outbox.h"

#include <semaphore.h>

enum { MAX_JOBS = 1024, MAX_BATCH = 1024 };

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
    bool has_thread;
    Answerer answerer;
    Parcel parcel;
    GatePass pass;
    Pool pool;
    Task *tasks; /* room for MAX_BATCH */
    size_t task_count, tasks_done, batch_size;
    bool has_first_batch, has_last_batch; /* of the run */
    atomic_bool busy;                     /* with solving, not with waiting for input */
    atomic_bool halted;                   /* the thread has crashed, and is yet to be rescued */
};

/* The crew's first worker, with the first puzzle parsed. It starts others as needed. */
Worker *worker_first(Crew *crew);

/* Both work until the input ends: here, or on a thread of its own. False if there is none. */
void worker_work(Worker *worker);
bool worker_launch(Worker *worker);

/* Waits for the worker's thread to finish first. */
void worker_free(Worker *worker);

/* For a run that is cut short, in which the thread may never finish. */
void worker_abandon(Worker *worker);

#endif
