#include "cli/settings.h"

#include "run/worker.h"

void settings_init(Settings *settings) {
    *settings = (Settings){.format = &text_format,
                           .configured_folders = g_ptr_array_new_with_free_func(g_free)};
}

void settings_clear(Settings *settings) {
    g_ptr_array_unref(settings->configured_folders);
}

static bool set_format(Settings *settings, const char *value, GError **error) {
    static const Format *const formats[] = {&text_format, &json_format, &svg_format};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_ascii_strcasecmp(value, formats[i]->name) == 0) {
            settings->format = formats[i];
            return true;
        }
    return fail_with(error, "expected text, json or svg");
}

static bool set_color(Settings *settings, const char *value, GError **error) {
    static const char *const modes[] = {
        [COLOR_AUTO] = "auto", [COLOR_ALWAYS] = "always", [COLOR_NEVER] = "never"};
    for (size_t mode = 0; mode < G_N_ELEMENTS(modes); mode++)
        if (g_ascii_strcasecmp(value, modes[mode]) == 0) {
            settings->color = (ColorMode)mode;
            return true;
        }
    return fail_with(error, "expected auto, always or never");
}

/* "auto" is 0. */
static bool read_count(const char *value, const char *unit, size_t most, size_t *count,
                       GError **error) {
    guint64 number = 0;
    if (strcmp(value, "auto") != 0 &&
        !g_ascii_string_to_unsigned(value, 10, 1, most, &number, NULL))
        return fail_with(error, "expected auto, or a whole number of %s from 1 to %zu", unit, most);
    *count = number;
    return true;
}

static bool set_jobs(Settings *settings, const char *value, GError **error) {
    return read_count(value, "threads", MAX_JOBS, &settings->jobs, error);
}

static bool set_memory_limit(Settings *settings, const char *value, GError **error) {
    size_t mib = 0;
    const bool valid = read_count(value, "MiB", (size_t)1 << 30, &mib, error);
    settings->memory_bytes = mib << MIB_SHIFT;
    return valid;
}

static bool set_time_limit(Settings *settings, const char *value, GError **error) {
    char *end = NULL;
    const double seconds = g_ascii_strtod(value, &end);
    if (strcmp(value, "none") == 0)
        settings->microseconds = 0;
    else if (!*end && seconds > 0 && seconds <= 1e9)
        settings->microseconds = MAX((int64_t)(seconds * G_USEC_PER_SEC), 1);
    else
        return fail_with(error, "expected none, or a number of seconds above 0, such as 2.5");
    return true;
}

bool settings_set(Settings *settings, const char *key, const char *value, GError **error) {
    static const struct {
        const char *key;
        bool (*set)(Settings *settings, const char *value, GError **error);
    } setters[] = {{"format", set_format},
                   {"color", set_color},
                   {"jobs", set_jobs},
                   {"time-limit", set_time_limit},
                   {"memory-limit", set_memory_limit}};
    for (size_t i = 0; i < G_N_ELEMENTS(setters); i++)
        if (strcmp(key, setters[i].key) == 0)
            return setters[i].set(settings, value, error);
    return fail_with(error, "unknown key; expected plugin-path, format, color, jobs, time-limit or "
                            "memory-limit");
}
