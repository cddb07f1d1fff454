/* Writes parcels in the order of their tickets, whenever they are finished. Thread-safe. */
#ifndef CORE_OUTBOX_H
#define CORE_OUTBOX_H

#include "output/sink.h"
#include "run/parcel.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Outbox {
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    Sink *sink;
    Sink *echo; /* for the one-line answers, or NULL */
    uint64_t next_ticket;
    GArray *early; /* parcels finished before their turn, by ticket */
    size_t early_bytes;
    int progress_columns; /* now on the terminal */
    Status status;
    atomic_size_t answered;
    atomic_bool closed; /* by a failed write, or a parcel that ends the run */
} Outbox;

void outbox_init(Outbox *outbox, Sink *sink, Sink *echo);

/* Takes a finished parcel's contents. If too much is waiting already, waits for its turn, unless
 * it ends the run. */
void outbox_deliver(Outbox *outbox, Parcel *parcel);

/* Waits for the parcel's turn and writes what it holds so far. Its turn goes on. */
void outbox_deliver_part(Outbox *outbox, Parcel *parcel);

/* Shows `text` on the last line of the terminal until the next output. "" erases it. */
void outbox_show_progress(Outbox *outbox, const char *text);

/* Refuses further parcels, after which the sinks and the status are the caller's. */
void outbox_close(Outbox *outbox);

#endif
