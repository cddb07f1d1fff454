/* Exit statuses, and telling the user what went wrong. */
#ifndef CORE_STATUS_H
#define CORE_STATUS_H

#include <glib.h>
#include <stdbool.h>

typedef enum Status {
    STATUS_OK = 0,
    STATUS_INVALID = 1, /* invalid input, or a failed --check or --verify */
    STATUS_TROUBLE = 2, /* wrong usage, no such game, or I/O failed */
    STATUS_LIMIT = 3,
    STATUS_CRASH = 4,
} Status;

/* The one to report when both apply. */
Status status_worse(Status one, Status other);

/* Prints one line to standard error, after "engine: ". */
G_GNUC_PRINTF(1, 2) void complain(const char *format, ...);

/* Sets `error` and returns false. */
G_GNUC_PRINTF(2, 3) bool fail_with(GError **error, const char *format, ...);

/* Prints one line to standard output, with any control character in it made harmless. */
G_GNUC_PRINTF(1, 2) void print_line(const char *format, ...);

#endif
