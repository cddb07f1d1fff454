/* Lets many workers solve at once, or one alone. Unlike a read-write lock, it can be left on behalf
 * of a worker that will never return. */
#ifndef CORE_GATE_H
#define CORE_GATE_H

#include <pthread.h>
#include <stdbool.h>

typedef struct Gate {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    unsigned inside;
    bool shut; /* by a worker that is inside alone, or waits to be */
} Gate;

#define GATE_INITIALIZER                                                                           \
    { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, false }

typedef enum GatePass { GATE_OUTSIDE, GATE_SHARED, GATE_ALONE } GatePass;

/* Gives up the pass in `held`, then waits for the one that is `wanted`. */
void gate_exchange(Gate *gate, GatePass *held, GatePass wanted);

#endif
