/* Reads `--set KEY=VALUE` against a game's options. */
#ifndef CORE_VALUES_H
#define CORE_VALUES_H

#include <engine/plugin.h>

#include <glib.h>

/* An array for EngineRequest, to g_free, which points into `assignments`. Those may be NULL. */
EngineValue *values_parse(const EnginePlugin *game, char *const *assignments, GError **error);

/* The form that an option's value takes, such as "X,Y". */
const char *value_pattern(const EngineOption *option);

#endif
