#include "load/home.h"

#include <glib.h>

static const struct {
    const char *in_build_tree, *installed;
} places[] = {
    [HOME_PLUGINS] = {"plugins", "../lib/engine/plugins"},
    [HOME_HEADERS] = {"include", "../include"},
    [HOME_CONFIGURATION] = {"engine.conf", "../share/engine/engine.conf"},
    [HOME_TEMPLATE] = {"template", "../share/engine/template"},
};

static char *paths[G_N_ELEMENTS(places)];

static void find_home(void) {
    char *executable = g_file_read_link("/proc/self/exe", NULL);
    paths[HOME_EXECUTABLE] = executable ? executable : g_strdup("/usr/bin/engine");
    g_autofree char *folder = g_path_get_dirname(paths[HOME_EXECUTABLE]);
    g_autofree char *beside = g_build_filename(folder, places[HOME_PLUGINS].in_build_tree, NULL);
    const gboolean in_build_tree = g_file_test(beside, G_FILE_TEST_IS_DIR);
    for (size_t part = HOME_PLUGINS; part < G_N_ELEMENTS(places); part++)
        paths[part] = g_canonicalize_filename(
            in_build_tree ? places[part].in_build_tree : places[part].installed, folder);
}

const char *home_path(HomePart part) {
    if (!paths[HOME_EXECUTABLE])
        find_home();
    return paths[part];
}
