/* The output of some consecutive tasks, on its way to being written in order. */
#ifndef CORE_PARCEL_H
#define CORE_PARCEL_H

#include "base/status.h"

#include <stdint.h>

typedef struct Parcel {
    uint64_t ticket; /* its place in the run */
    bool ends_run;   /* nothing after it is written */
    GString *out;
    size_t whole_length; /* of `out`, without the task in progress */
    GString *answers;    /* the one-line answers, when they are echoed */
    GString *errors;
    size_t answered; /* puzzles */
    Status status;
} Parcel;

void parcel_init(Parcel *parcel);
void parcel_clear(Parcel *parcel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parcel, parcel_clear)

/* Drops the contents and keeps the ticket. */
void parcel_empty(Parcel *parcel);

#endif
