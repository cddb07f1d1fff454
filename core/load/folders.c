#include "load/folders.h"

#include "base/status.h"
#include "load/plugin.h"

#include <stdlib.h>

static int compare_names(gconstpointer one, gconstpointer other) {
    return strcmp(strrchr(*(char *const *)one, '/'), strrchr(*(char *const *)other, '/'));
}

GPtrArray *folders_scan(const GPtrArray *folders) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    for (guint i = 0; i < folders->len; i++) {
        char *real_folder = realpath(folders->pdata[i], NULL);
        if (!real_folder || !g_hash_table_add(seen, real_folder))
            continue;
        g_autoptr(GDir) folder = g_dir_open(real_folder, 0, NULL);
        for (const char *file = NULL; folder && (file = g_dir_read_name(folder));)
            if (g_str_has_suffix(file, ".so"))
                g_ptr_array_add(paths, g_build_filename(folders->pdata[i], file, NULL));
    }
    g_ptr_array_sort(paths, compare_names); /* which is stable */
    return paths;
}

static char *known_names(const GPtrArray *folders) {
    g_autoptr(GPtrArray) paths = folders_scan(folders);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        if (i > 0 && compare_names(&paths->pdata[i - 1], &paths->pdata[i]) == 0)
            continue;
        g_autofree char *name = plugin_name_of(paths->pdata[i]);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name);
    }
    return g_string_free(names, FALSE);
}

char *folders_find(const GPtrArray *folders, const char *name, GError **error) {
    if (strchr(name, '/'))
        return g_strdup(name);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *path = g_strconcat(folders->pdata[i], "/", name, ".so", NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    if (g_str_has_suffix(name, ".so") && g_file_test(name, G_FILE_TEST_EXISTS)) {
        fail_with(error, "no game is called '%s'; for the file here, write ./%s", name, name);
        return NULL;
    }
    g_autofree char *names = known_names(folders);
    fail_with(error, "no game is called '%s'; the games are: %s", name, *names ? names : "none");
    return NULL;
}
