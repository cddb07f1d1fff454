/* Nonograms, on one thread: tournament sets against LalaFrogKK, and .non files with uniqueness
 * checked against pbnsolve. Every grid is held against its clues. */
#include "measure.h"

#include "games/nonogram/generate.h"

#include <stdio.h>
#include <stdlib.h>

#define NONOGRAM ENGINE " --game nonogram --jobs 1 --brief"
#define UNIQUE NONOGRAM " --set unique=true"

enum { SET_SIZE = 1000, TOURNAMENT_SIDE = 25, SHORT_RUN_ROUNDS = 9 };
static const double TARGET = 2;

/* Ends the benchmark unless each line of answers.txt ends in a solution of its puzzle. */
static void require_solved(const char *puzzles) {
    g_autoptr(GPtrArray) sheets = nonogram_read_sheets(puzzles);
    g_autofree char *text = bench_read("answers.txt");
    g_auto(GStrv) answers = g_strsplit(g_strchomp(text), "\n", -1);
    bool solved = sheets->len > 0 && g_strv_length(answers) == sheets->len;
    for (guint i = 0; solved && i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        const char *space = strrchr(answers[i], ' ');
        solved = nonogram_grid_fits(&sheet->puzzle, space ? space + 1 : answers[i]);
    }
    if (!solved)
        bench_fail("answers.txt", "an answer does not fit its clues");
}

/* Times the engine on the text, which it frees and leaves in input.txt. */
static Timing time_text(const char *work, const char *command, GString *text) {
    bench_write("input.txt", text);
    const Timing timing = measure(command, "input.txt", "answers.txt", 3);
    g_autofree char *puzzles = bench_read("input.txt");
    require_solved(puzzles);
    print_timing(work, timing);
    return timing;
}

/* LalaFrogKK reads exactly SET_SIZE puzzles from input.txt. */
static void time_set(const char *name, GString *text, const char *lalafrog) {
    g_string_replace(text, "\r", "", 0);
    const Timing engine = time_text(name, NONOGRAM, text);
    if (!lalafrog)
        return;
    g_autofree char *command = g_shell_quote(lalafrog);
    const Timing peer = measure(command, NULL, "peer.txt", 1);
    g_autofree char *work = g_strdup_printf("  LalaFrogKK, peak %.0f MiB", peer.peak_mib);
    print_ratio(work, engine.seconds, peer.seconds, TARGET);
}

static void time_generated(const char *lalafrog) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2026);
    /* As in the tournaments, the density falls from 50% to 35% through the set. */
    GString *text = g_string_new(NULL);
    for (int i = 0; i < SET_SIZE; i++)
        nonogram_append_tournament(text, random, i + 1, TOURNAMENT_SIDE, 0.5 - 0.15 * i / SET_SIZE);
    time_set("1000 generated 25 x 25", text, lalafrog);

    static const struct {
        int count, side;
        double density;
    } BATCHES[] = {{10000, 10, 0.5}, {100, 40, 0.55}, {10, MAX_SIDE, 0.8}, {10, MAX_SIDE, 0.7}};
    for (size_t i = 0; i < G_N_ELEMENTS(BATCHES); i++) {
        const int count = BATCHES[i].count, side = BATCHES[i].side;
        text = g_string_new(NULL);
        for (int puzzle = 0; puzzle < count; puzzle++)
            nonogram_append_random(text, random, side, side, BATCHES[i].density);
        g_autofree char *work = g_strdup_printf("%d generated %d x %d, %.0f%% black, uniqueness",
                                                count, side, side, BATCHES[i].density * 100);
        time_text(work, UNIQUE, text);
    }
}

static char **find_files(const char *folder, const char *pattern) {
    g_autofree char *quoted = g_shell_quote(folder);
    g_autofree char *command = g_strdup_printf("find -L %s -path '%s'", quoted, pattern);
    measure(command, NULL, "paths.txt", 1);
    g_autofree char *paths = bench_read("paths.txt");
    return g_strsplit(g_strchomp(paths), "\n", -1);
}

static void time_tournaments(const char *corpus, const char *lalafrog) {
    g_auto(GStrv) paths = find_files(corpus, "*/question/*.txt");
    for (char **path = paths; *path; path++) {
        g_autofree char *text = bench_read(*path), *name = g_path_get_basename(*path);
        time_set(name, g_string_new(text), lalafrog);
    }
}

static double time_file(const char *command, const char *path) {
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *line = g_strdup_printf("%s %s", command, quoted);
    return measure(line, NULL, "answers.txt", SHORT_RUN_ROUNDS).seconds;
}

/* pbnsolve takes one file a process. One hard file can outweigh all the others, on which both
 * programs do little but start, so the sums are also given without it. */
static void compare_with_pbnsolve(char **paths, const char *pbnsolve, double batch_seconds) {
    g_autofree char *quoted = g_shell_quote(pbnsolve);
    g_autofree char *command = g_strdup_printf("%s -u", quoted);
    double engine_sum = 0, peer_sum = 0, engine_hardest = 0, peer_hardest = 0;
    for (char **path = paths; *path; path++) {
        const double engine = time_file(UNIQUE, *path), peer = time_file(command, *path);
        engine_sum += engine;
        peer_sum += peer;
        if (peer > peer_hardest) {
            peer_hardest = peer;
            engine_hardest = engine;
        }
    }
    print_ratio("  pbnsolve; the engine in one process", batch_seconds, peer_sum, TARGET);
    print_ratio("  pbnsolve; a process for each file", engine_sum, peer_sum, TARGET);
    print_ratio("  the same without pbnsolve's slowest file", engine_sum - engine_hardest,
                peer_sum - peer_hardest, TARGET);
}

static void time_non_files(const char *corpus, const char *pbnsolve) {
    g_auto(GStrv) paths = find_files(corpus, "*.non");
    g_autoptr(GString) command = g_string_new(UNIQUE);
    g_autoptr(GString) puzzles = g_string_new(NULL);
    for (char **path = paths; *path; path++) {
        g_autofree char *text = bench_read(*path), *quoted = g_shell_quote(*path);
        g_string_append_printf(puzzles, "%s\n", text);
        g_string_append_printf(command, " %s", quoted);
    }
    const Timing batch = measure(command->str, NULL, "answers.txt", SHORT_RUN_ROUNDS);
    require_solved(puzzles->str);
    g_autofree char *work = g_strdup_printf("%u .non files, uniqueness", g_strv_length(paths));
    print_timing(work, batch);
    if (pbnsolve)
        compare_with_pbnsolve(paths, pbnsolve, batch.seconds);
}

int main(int argc, char **argv) {
    g_autofree char *corpus = NULL, *lalafrog = NULL, *pbnsolve = NULL;
    const GOptionEntry options[] = {
        {"corpus", 0, 0, G_OPTION_ARG_FILENAME, &corpus, "Holds *.non and question/*.txt", "DIR"},
        {"lalafrog", 0, 0, G_OPTION_ARG_FILENAME, &lalafrog, "LalaFrogKK's executable", "PATH"},
        {"pbnsolve", 0, 0, G_OPTION_ARG_FILENAME, &pbnsolve, "pbnsolve's executable", "PATH"},
        {0}};
    bench_init(argc, argv, options);
    if (corpus) {
        time_non_files(corpus, pbnsolve);
        time_tournaments(corpus, lalafrog);
    }
    time_generated(lalafrog);
    return EXIT_SUCCESS;
}
