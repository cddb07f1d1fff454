/* The command line, as typed. */
#ifndef CORE_FLAGS_H
#define CORE_FLAGS_H

#include "cli/settings.h"

typedef struct Flags {
    char *game, *info, *new_game, *check;
    gboolean list, play, help, version, include_dir;
    gboolean brief, explain, strict, verify;
    char *output_file, *config;
    char *format, *color, *jobs, *time_limit, *memory_limit;
    char **assignments, **plugin_folders;
    GPtrArray *files; /* in the order given, then NULL; never empty */
    char *help_text;  /* with `help` */
} Flags;

/* Also refuses flags that do not go together. Clear `flags` whatever this returns. */
bool flags_parse(Flags *flags, char **argv, GError **error);

void flags_clear(Flags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

/* Overrides the settings that were given as flags. */
bool flags_apply(const Flags *flags, Settings *settings, GError **error);

#endif
