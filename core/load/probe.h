/* Runs code that may crash or hang in a child process. Call it while there is only one thread. */
#ifndef CORE_PROBE_H
#define CORE_PROBE_H

#include <glib.h>
#include <stdbool.h>

/* Runs in the child. It returns a text for the parent, or NULL with `error` set. */
typedef char *(*Probe)(const void *data, GError **error);

/* Returns the probe's text, or NULL with its error or with how it died. Whatever the child prints
 * is discarded; `printed`, unless NULL, says whether there was any. */
char *probe_run(Probe probe, const void *data, int seconds, bool *printed, GError **error);

#endif
