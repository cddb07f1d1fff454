#include "kit/scaffold.h"

#include "base/status.h"
#include "load/home.h"

#include <errno.h>
#include <glib/gstdio.h>

#define PLACEHOLDER "newgame"
enum { MAX_NAME_LENGTH = 40 };

static const char *const template_files[] = {PLACEHOLDER ".c", "sample.txt", "Makefile"};

static bool is_identifier(const char *name) {
    static const char allowed[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_";
    return *name && !g_ascii_isdigit(*name) && !name[strspn(name, allowed)] &&
           strlen(name) <= MAX_NAME_LENGTH;
}

static char *renamed(const char *text, const char *name) {
    GString *result = g_string_new(text);
    g_string_replace(result, PLACEHOLDER, name, 0);
    return g_string_free(result, FALSE);
}

/* This executable's path, as one shell word in a make variable. */
static char *engine_for_make(void) {
    g_autofree char *quoted = g_shell_quote(home_path(HOME_EXECUTABLE));
    GString *word = g_string_new(strchr(quoted, '\n') ? "engine" : quoted);
    g_string_replace(word, "$", "$$", 0);
    g_string_replace(word, "\\#", "\\''#", 0);
    g_string_replace(word, "#", "\\#", 0);
    return g_string_free(word, FALSE);
}

static char *path_in_game(const char *name, const char *template_file) {
    g_autofree char *file = renamed(template_file, name);
    return g_build_filename(name, file, NULL);
}

static bool copy_template(const char *name, const char *template_file, GError **error) {
    g_autofree char *source = g_build_filename(home_path(HOME_TEMPLATE), template_file, NULL);
    g_autofree char *original = NULL;
    if (!g_file_get_contents(source, &original, NULL, error))
        return false;
    g_autofree char *named = renamed(original, name), *engine = engine_for_make();
    g_autofree char *path = path_in_game(name, template_file);
    g_autoptr(GString) text = g_string_new(named);
    g_string_replace(text, "@ENGINE@", engine, 0);
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

static void remove_game(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(template_files); i++) {
        g_autofree char *path = path_in_game(name, template_files[i]);
        g_unlink(path);
    }
    g_rmdir(name);
}

bool scaffold_game(const char *name, GError **error) {
    if (!is_identifier(name))
        return fail_with(error,
                         "'%s' cannot name a game: use up to %d letters, digits and underscores, "
                         "with no digit first",
                         name, MAX_NAME_LENGTH);
    if (g_mkdir(name, 0777) != 0)
        return fail_with(error, "cannot make ./%s: %s", name,
                         errno == EEXIST ? "it already exists" : g_strerror(errno));
    for (size_t i = 0; i < G_N_ELEMENTS(template_files); i++)
        if (!copy_template(name, template_files[i], error)) {
            remove_game(name);
            return false;
        }
    print_line("Wrote a working game to %s/. Make it yours in %s/%s.c, then:", name, name, name);
    print_line("  make -C %s check     builds %s.so, tests it and solves sample.txt", name, name);
    print_line("  make -C %s install   adds it to engine --list", name);
    return true;
}
