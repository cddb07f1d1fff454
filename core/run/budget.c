#include "run/budget.h"

#include <glib.h>
#include <pthread.h>
#include <string.h>
#include <sys/resource.h>

/* The number after `key` in a file of the kernel's, or UINT64_MAX if there is none. */
static uint64_t read_number(const char *path, const char *key) {
    g_autofree char *text = NULL;
    const char *at = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, key) : NULL;
    if (!at)
        return UINT64_MAX;
    char *end = NULL;
    const uint64_t number = g_ascii_strtoull(at + strlen(key), &end, 10);
    return end == at + strlen(key) ? UINT64_MAX : number;
}

/* A group is bound by its own limit and by that of each group above it. */
static uint64_t least_limit_above(const char *root, char *group, const char *file) {
    uint64_t least = UINT64_MAX;
    for (char *end = strchr(group, '\0'); end; end = strrchr(group, '/')) {
        *end = '\0';
        g_autofree char *path = g_build_filename(root, group, file, NULL);
        const uint64_t limit = read_number(path, "");
        least = MIN(least, limit);
    }
    return least;
}

/* Each line of /proc/self/cgroup is ID:CONTROLLERS:PATH, with no controllers for version 2. */
static uint64_t cgroup_limit(void) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents("/proc/self/cgroup", &text, NULL, NULL))
        return UINT64_MAX;
    uint64_t least = UINT64_MAX;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ":", 3);
        uint64_t limit = UINT64_MAX;
        if (g_strv_length(fields) == 3 && !*fields[1])
            limit = least_limit_above("/sys/fs/cgroup", fields[2], "memory.max");
        else if (g_strv_length(fields) == 3 && strstr(fields[1], "memory"))
            limit = least_limit_above("/sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes");
        least = MIN(least, limit);
    }
    return least;
}

static size_t default_byte_limit;

static void measure_default(void) {
    struct rlimit address_space = {RLIM_INFINITY, RLIM_INFINITY}, data = address_space;
    getrlimit(RLIMIT_AS, &address_space);
    getrlimit(RLIMIT_DATA, &data);
    const uint64_t available_kib = read_number("/proc/meminfo", "MemAvailable:");
    const uint64_t bounds[] = {MIN(available_kib, UINT64_MAX / 1024) * 1024, cgroup_limit(),
                               address_space.rlim_cur, data.rlim_cur};
    uint64_t least = SIZE_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++)
        least = MIN(least, bounds[i]);
    default_byte_limit = least / 2;
}

size_t budget_byte_limit(const Budget *budget) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (budget->bytes)
        return budget->bytes;
    pthread_once(&once, measure_default);
    return default_byte_limit;
}

/* Measuring the default takes longer than a small puzzle does, and any system has this much. */
bool budget_admits(const Budget *budget, size_t bytes) {
    enum { ALWAYS_AVAILABLE = 2 << MIB_SHIFT };
    return (!budget->bytes && bytes <= ALWAYS_AVAILABLE) || bytes <= budget_byte_limit(budget);
}
