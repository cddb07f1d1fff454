#include "measure.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const double MIB = 1024.0 * 1024.0;
static char *scratch_folder;

static void remove_scratch_folder(void) {
    char *argv[] = {"rm", "-rf", scratch_folder, NULL};
    g_spawn_sync("/", argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
}

void bench_fail(const char *what, const char *why) {
    g_printerr("%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

void bench_init(int argc, char **argv, const GOptionEntry *options) {
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    if (options)
        g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        bench_fail(argv[0], error->message);
    scratch_folder = g_dir_make_tmp("engine-bench-XXXXXX", NULL);
    if (!scratch_folder || g_chdir(scratch_folder) != 0 || atexit(remove_scratch_folder) != 0)
        bench_fail(argv[0], "cannot make a scratch folder");
    setvbuf(stdout, NULL, _IOLBF, 0);
}

void bench_write(const char *path, GString *text) {
    if (!g_file_set_contents(path, text->str, (gssize)text->len, NULL))
        bench_fail(path, "cannot be written");
    g_string_free(text, TRUE);
}

char *bench_read(const char *path) {
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        bench_fail(path, "cannot be read");
    return text;
}

/* Forks, since a child that shared our memory would report our peak as its own, and starts the
 * clock in the child, so that the fork is not timed. */
static Timing run_once(char **argv, const char *input, const char *output) {
    int clock_pipe[2];
    gint64 start = 0;
    g_unlink(output);
    malloc_trim(0);
    if (pipe2(clock_pipe, O_CLOEXEC) != 0)
        bench_fail("pipe", "failed");
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(input ? input : "/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open(output, O_WRONLY | O_CREAT, 0666), STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        start = g_get_monotonic_time();
        if (write(clock_pipe[1], &start, sizeof start) == sizeof start)
            execvp(argv[0], argv);
        _exit(127);
    }
    int status = 0;
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    const gint64 end = g_get_monotonic_time();
    close(clock_pipe[1]);
    GStatBuf written = {0};
    if (read(clock_pipe[0], &start, sizeof start) != sizeof start || g_stat(output, &written) != 0)
        bench_fail(argv[0], "did not start");
    close(clock_pipe[0]);
    return (Timing){.seconds = (double)(end - start) / G_USEC_PER_SEC,
                    .peak_mib = (double)usage.ru_maxrss / 1024,
                    .output_mib = (double)written.st_size / MIB,
                    .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
}

static void keep_faster(Timing *best, Timing timing) {
    if (timing.seconds < best->seconds)
        *best = timing;
}

Timing measure(const char *command, const char *input, const char *output, int rounds) {
    g_auto(GStrv) argv = NULL;
    if (!g_shell_parse_argv(command, NULL, &argv, NULL))
        bench_fail(command, "is no command line");
    Timing best = {.seconds = G_MAXDOUBLE};
    for (int round = 0; round < rounds; round++) {
        const Timing timing = run_once(argv, input, output);
        if (timing.status != 0 && timing.status != STATUS_UNKNOWN)
            bench_fail(command, "failed");
        keep_faster(&best, timing);
    }
    return best;
}

Timing measure_beside(const char *command, const char *peer_command, const char *input, int rounds,
                      Timing *peer) {
    Timing best = *peer = (Timing){.seconds = G_MAXDOUBLE};
    for (int round = 0; round < rounds; round++) {
        keep_faster(peer, measure(peer_command, input, "peer.out", 1));
        keep_faster(&best, measure(command, input, "engine.out", 1));
    }
    return best;
}

void require_same(const char *path, const char *other_path) {
    g_autofree char *text = bench_read(path), *other = bench_read(other_path);
    if (strcmp(text, other) != 0)
        bench_fail(path, "differs from the peer's answers");
}

void print_timing(const char *work, Timing timing) {
    printf("%-48s %10.2f ms, peak %.1f MiB\n", work, timing.seconds * 1e3, timing.peak_mib);
}

void print_ratio(const char *work, double engine_seconds, double peer_seconds, double target) {
    const double ratio = peer_seconds / engine_seconds;
    printf("%-48s %10.2f ms against %10.2f ms %8.2fx (target %gx%s)\n", work, engine_seconds * 1e3,
           peer_seconds * 1e3, ratio, target, ratio < target ? ", MISSED" : "");
}

void compare_output(const char *work, const char *command, const char *peer_command, int rounds,
                    double target) {
    Timing peer;
    const Timing engine = measure_beside(command, peer_command, "input.txt", rounds, &peer);
    require_same("engine.out", "peer.out");
    print_ratio(work, engine.seconds, peer.seconds, target);
}
