#include "cli/config.h"

#include "load/home.h"

#define GROUP "engine"

/* Folders are relative to the file, never to wherever the engine happens to run. */
static void set_plugin_path(Settings *settings, const char *path, const char *value) {
    g_autofree char *absolute_path = g_canonicalize_filename(path, NULL);
    g_autofree char *base = g_path_get_dirname(absolute_path);
    g_auto(GStrv) folders = g_strsplit_set(value, ":;", -1);
    g_ptr_array_set_size(settings->configured_folders, 0);
    for (char **folder = folders; *folder; folder++) {
        const char *name = g_strstrip(*folder);
        if (*name)
            g_ptr_array_add(settings->configured_folders,
                            g_str_has_prefix(name, "~/")
                                ? g_build_filename(g_get_home_dir(), name + 2, NULL)
                                : g_canonicalize_filename(name, base));
    }
}

/* GKeyFile gives no line numbers, so it is given one line at a time. */
static bool apply_line(Settings *settings, const char *path, const char *line, GError **error) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *text = g_strconcat("[" GROUP "]\n", line, NULL);
    gsize group_count = 0;
    if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
        return fail_with(error, "expected KEY=VALUE, [" GROUP "] or a # comment");
    g_strfreev(g_key_file_get_groups(file, &group_count));
    if (group_count > 1)
        return fail_with(error, "the only group is [" GROUP "]");
    g_auto(GStrv) keys = g_key_file_get_keys(file, GROUP, NULL, NULL);
    if (!keys[0])
        return true;
    g_autofree char *value = g_key_file_get_value(file, GROUP, keys[0], NULL);
    if (strcmp(keys[0], "plugin-path") != 0)
        return settings_set(settings, keys[0], value, error);
    set_plugin_path(settings, path, value);
    return true;
}

static bool apply_text(Settings *settings, const char *path, const char *text, GError **error) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (g_str_has_prefix(text, byte_order_mark))
        text += strlen(byte_order_mark);
    g_auto(GStrv) lines = g_strsplit(text, strchr(text, '\n') ? "\n" : "\r", -1);
    for (size_t i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        const bool is_inert = !*line || *line == '#' || strcmp(line, "[" GROUP "]") == 0;
        if (!is_inert && !apply_line(settings, path, line, error)) {
            g_prefix_error(error, "%s:%zu: \"%.80s\": ", path, i + 1, line);
            return false;
        }
    }
    return true;
}

static bool apply_file(Settings *settings, const char *path, bool optional, GError **error) {
    g_autofree char *text = NULL;
    gsize length = 0;
    if (optional && !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!g_file_get_contents(path, &text, &length, error))
        return false;
    if (!g_utf8_validate_len(text, length, NULL))
        return fail_with(error, "%s: this is not UTF-8 text; save it as UTF-8", path);
    return apply_text(settings, path, text, error);
}

bool config_load(Settings *settings, const char *path, GError **error) {
    g_autofree char *own = g_build_filename(g_get_user_config_dir(), "engine", "engine.conf", NULL);
    return apply_file(settings, home_path(HOME_CONFIGURATION), true, error) &&
           apply_file(settings, path ? path : own, !path, error);
}
