/* Runs commands as a user would: in bash, with the built `engine` on the PATH. */
#ifndef TESTS_RUN_H
#define TESTS_RUN_H

#include <glib.h>
#include <stdbool.h>

/* Starts a command line that runs the fixture game which does as each line says. */
#define PUPPET "engine --game \"$BUILD/fixtures/puppet.so\""

typedef struct Run {
    char *out, *err;
    int status;
} Run;

/* Starts GLib's test framework and moves to a new scratch folder, which is also HOME. Commands
 * find the checkout as $SOURCE and the build folder as $BUILD. */
void tests_init(int *argc, char ***argv);

/* Runs the tests and removes the scratch folder. Returns the exit status. */
int tests_run(void);

/* Runs a command line with `input`, or nothing, on its standard input. */
G_GNUC_PRINTF(2, 3) Run *run(const char *input, const char *format, ...);

void run_free(Run *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

/* The standard output of a command that must succeed and write nothing to standard error. */
G_GNUC_PRINTF(2, 3) char *output_of(const char *input, const char *format, ...);

/* The command succeeds quietly and prints exactly `expected`. */
G_GNUC_PRINTF(3, 4)
void assert_prints(const char *input, const char *expected, const char *format, ...);

/* The command ends with `status` and its standard error holds `message`. */
G_GNUC_PRINTF(4, 5)
void assert_fails(const char *input, int status, const char *message, const char *format, ...);

void assert_contains(const char *text, const char *part);

/* Skips the present test and returns true in a sanitizer build, which cannot run under a cap on
 * memory, and has no bearing on packaging. */
bool skipped_under_sanitizers(void);

/* The names in a folder, sorted. */
GStrv list_folder(const char *path);

void write_file(const char *path, const char *contents);
char *read_file(const char *path);

#endif
