/* Times whole processes. Every benchmark program is built on this. */
#ifndef TESTS_MEASURE_H
#define TESTS_MEASURE_H

#include <glib.h>

/* The built engine, quoted to start a command line. */
#define ENGINE "'" BUILD_DIR "/engine'"
#define BASELINE "'" BUILD_DIR "/powerball_baseline'"

enum { STATUS_UNKNOWN = 3 };

typedef struct Timing {
    double seconds;  /* wall clock */
    double peak_mib; /* resident */
    double output_mib;
    int status;
} Timing;

/* Parses the benchmark's options and moves to a new scratch folder, removed at exit. Paths in the
 * options should therefore be absolute. */
void bench_init(int argc, char **argv, const GOptionEntry *options);

G_NORETURN void bench_fail(const char *what, const char *why);

char *bench_read(const char *path);

/* Writes a file in the scratch folder and frees the text. */
void bench_write(const char *path, GString *text);

/* The fastest of `rounds` runs. The command is split like a shell's but run directly; it reads
 * the file `input` (or nothing) and writes to the file `output`. Ends the benchmark if the command
 * gives a status other than 0 or 3. */
Timing measure(const char *command, const char *input, const char *output, int rounds);

/* The same for two commands, run in turn so that both meet the same conditions. They write to
 * engine.out and peer.out. */
Timing measure_beside(const char *command, const char *peer_command, const char *input, int rounds,
                      Timing *peer);

/* Ends the benchmark unless the two files are equal: a fast wrong answer is no result. */
void require_same(const char *path, const char *other_path);

void print_timing(const char *work, Timing timing);

/* One row: both times, how many times faster the engine is, and the ratio aimed at. */
void print_ratio(const char *work, double engine_seconds, double peer_seconds, double target);

/* Prints the ratio of two commands that read input.txt, and must print the same. */
void compare_output(const char *work, const char *command, const char *peer_command, int rounds,
                    double target);

#endif
