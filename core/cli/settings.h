/* The choices that both the configuration and the command line can make, under the same keys. */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "output/page.h"

typedef enum ColorMode { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorMode;

typedef struct Settings {
    const Format *format;
    ColorMode color;
    size_t jobs;          /* 0 for one a core */
    int64_t microseconds; /* 0 for no limit */
    size_t memory_bytes;  /* 0 for the default */
    GPtrArray *configured_folders;
} Settings;

void settings_init(Settings *settings);
void settings_clear(Settings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)

/* The error says what was expected, without naming the key. */
bool settings_set(Settings *settings, const char *key, const char *value, GError **error);

#endif
