/* The parts of the plugin contract that can be tested on a game's own sample. Each trial runs in a
 * child process that ends with it. */
#ifndef CORE_TRIALS_H
#define CORE_TRIALS_H

#include "load/plugin.h"

typedef struct Subject {
    const char *name; /* from its file's name */
    Plugin plugin;
    const EngineValue *values;
} Subject;

typedef struct Trial {
    const char *name;
    bool (*run)(const Subject *subject, GError **error);
    const char *advice; /* or NULL, where the finding itself says what to mend */
    bool is_essential;  /* the later trials mean nothing without it */
    bool needs_moves;
} Trial;

/* Ends with one that has no name. */
extern const Trial trials[];

#endif
