/* Opens a game's shared object and checks its descriptor. A plugin stays loaded for good. */
#ifndef CORE_PLUGIN_H
#define CORE_PLUGIN_H

#include <engine/plugin.h>

#include <glib.h>

typedef struct Plugin {
    const EnginePlugin *game;
    const EngineMoves *moves; /* or NULL */
} Plugin;

/* The error says why the file is refused, without naming it. */
bool plugin_load(const char *path, Plugin *plugin, GError **error);

/* The same checks, for a descriptor that is already in memory. */
bool plugin_adopt(const EnginePlugin *game, Plugin *plugin, GError **error);

/* The game's name in a plugin's path: "NAME" for "folder/NAME.so". */
char *plugin_name_of(const char *path);

#endif
