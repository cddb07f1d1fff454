#include "run/gate.h"

void gate_exchange(Gate *gate, GatePass *held, GatePass wanted) {
    pthread_mutex_lock(&gate->lock);
    if (*held != GATE_OUTSIDE) {
        gate->inside--;
        gate->shut = gate->shut && *held != GATE_ALONE;
        pthread_cond_broadcast(&gate->changed);
    }
    if (wanted != GATE_OUTSIDE) {
        while (gate->shut)
            pthread_cond_wait(&gate->changed, &gate->lock);
        gate->shut = wanted == GATE_ALONE;
        while (gate->shut && gate->inside > 0)
            pthread_cond_wait(&gate->changed, &gate->lock);
        gate->inside++;
    }
    *held = wanted;
    pthread_mutex_unlock(&gate->lock);
}
