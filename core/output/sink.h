/* Where a run's output goes. A regular file is replaced whole or not at all. */
#ifndef CORE_SINK_H
#define CORE_SINK_H

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct Sink {
    const char *name; /* for messages */
    FILE *stream;     /* standard output, a device or FIFO, or `temporary` */
    FILE *spool;      /* holds the sections of an SVG document, or NULL */
    char *target, *temporary;
    int error_number; /* of the first write that failed */
} Sink;

/* `path` is NULL for standard output. `inputs` are the paths that it must not be. */
bool sink_open(Sink *sink, const char *path, const char *const *inputs, bool is_svg,
               GError **error);

bool sink_write(Sink *sink, const GString *text);

/* Finishes the output. A file is replaced only if `keep` is true and every write succeeded. */
bool sink_close(Sink *sink, bool keep, GError **error);

#endif
