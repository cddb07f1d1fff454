/* Reads engine.conf files. */
#ifndef CORE_CONFIG_H
#define CORE_CONFIG_H

#include "cli/settings.h"

/* Applies the installed default, then `path`, or the user's own file if `path` is NULL. */
bool config_load(Settings *settings, const char *path, GError **error);

#endif
