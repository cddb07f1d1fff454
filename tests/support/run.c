#include "run.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>

static char *scratch_folder;

void tests_init(int *argc, char ***argv) {
    g_test_init(argc, argv, NULL);
    scratch_folder = g_dir_make_tmp("engine-test-XXXXXX", NULL);
    g_assert_nonnull(scratch_folder);
    g_assert_cmpint(g_chdir(scratch_folder), ==, 0);

    g_autofree char *path = g_strconcat(BUILD_DIR ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
    g_setenv("HOME", scratch_folder, TRUE);
    g_setenv("SOURCE", SOURCE_DIR, TRUE);
    g_setenv("BUILD", BUILD_DIR, TRUE);
    const char *const inherited[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "ENGINE_PLUGIN_PATH",
                                     "NO_COLOR",        "MAKEFLAGS",     "MAKELEVEL"};
    for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++)
        g_unsetenv(inherited[i]);
}

int tests_run(void) {
    const int status = g_test_run();
    run_free(run(NULL, "rm -rf \"$HOME\""));
    g_free(scratch_folder);
    return status;
}

G_GNUC_PRINTF(2, 0) static Run *run_formatted(const char *input, const char *format, va_list list) {
    g_autofree char *command = g_strdup_vprintf(format, list);
    g_autofree char *script = g_strconcat(input ? "exec <.stdin\n" : "", command, NULL);
    if (input)
        write_file(".stdin", input);

    char *argv[] = {"bash", "-o", "pipefail", "-c", script, NULL};
    Run *result = g_new0(Run, 1);
    g_autoptr(GError) error = NULL;
    int wait_status = 0;
    g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &result->out, &result->err,
                 &wait_status, &error);
    g_assert_no_error(error);
    result->status =
        WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
    return result;
}

Run *run(const char *input, const char *format, ...) {
    va_list list;
    va_start(list, format);
    Run *result = run_formatted(input, format, list);
    va_end(list);
    return result;
}

void run_free(Run *result) {
    g_free(result->out);
    g_free(result->err);
    g_free(result);
}

static void assert_status(const Run *result, int status, const char *command) {
    if (result->status != status)
        g_error("`%s` gave status %d, not %d\n%s%s", command, result->status, status, result->out,
                result->err);
}

G_GNUC_PRINTF(2, 0) static char *quiet_output(const char *input, const char *format, va_list list) {
    g_autoptr(Run) result = run_formatted(input, format, list);
    assert_status(result, 0, format);
    g_assert_cmpstr(result->err, ==, "");
    return g_steal_pointer(&result->out);
}

char *output_of(const char *input, const char *format, ...) {
    va_list list;
    va_start(list, format);
    char *out = quiet_output(input, format, list);
    va_end(list);
    return out;
}

void assert_prints(const char *input, const char *expected, const char *format, ...) {
    va_list list;
    va_start(list, format);
    g_autofree char *out = quiet_output(input, format, list);
    va_end(list);
    g_assert_cmpstr(out, ==, expected);
}

void assert_fails(const char *input, int status, const char *message, const char *format, ...) {
    va_list list;
    va_start(list, format);
    g_autoptr(Run) result = run_formatted(input, format, list);
    va_end(list);
    assert_status(result, status, format);
    assert_contains(result->err, message);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        g_error("expected \"%s\" in:\n%s", part, text);
}

bool skipped_under_sanitizers(void) {
    if (SANITIZED)
        g_test_skip("not for a sanitizer build");
    return SANITIZED;
}

GStrv list_folder(const char *path) {
    g_autofree char *names = output_of(NULL, "[ ! -d '%s' ] || LC_ALL=C ls -A '%s'", path, path);
    return g_strsplit(g_strchomp(names), "\n", -1);
}

void write_file(const char *path, const char *contents) {
    g_unlink(path); /* replacing a file would wait for the disk */
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
}

char *read_file(const char *path) {
    char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    return contents;
}
