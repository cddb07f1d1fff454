/* Takes one task at a time through solve and render into a parcel. One serves one thread. */
#ifndef CORE_ANSWERER_H
#define CORE_ANSWERER_H

#include "output/scene.h"
#include "run/job.h"
#include "run/parcel.h"
#include "run/plan.h"

typedef struct Answerer {
    const Plan *plan;
    Job job;
    Scene scene;
    void *solution;
    _Atomic int64_t watched_deadline; /* not 0 while the game is solving under a time limit */
} Answerer;

void answerer_init(Answerer *answerer, Plan *plan);
void answerer_clear(Answerer *answerer);

/* Returns false, having added nothing, if other puzzles took the memory that this one needs and it
 * is not `alone`. Otherwise the task's puzzle is freed. */
bool answerer_run(Answerer *answerer, const Task *task, bool alone, Parcel *parcel);

/* For another thread: if the game is still solving well past its deadline, takes over, adds the
 * report to `parcel` and returns true. The answerer's own thread then never returns. */
bool answerer_abandon_if_overdue(Answerer *answerer, Parcel *parcel);

#endif
