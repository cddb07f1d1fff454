/* Powerball on game maps and generated ones: the verdict, best play and all starts, each against
 * the baseline's one run. Then arenas that are far too large for the baseline. */
#include "games/powerball/maps.h"
#include "measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_OPEN_CELLS = 2000, ROUNDS = 3 };
enum { GENERATED_SIDE = 80, GENERATED_STARTS = 12, HUGE_SIDE = 1024, HUGE_STARTS = 6 };

typedef enum Mode { VERDICT, EXPLAIN, STARTS, MODES } Mode;

static const struct {
    const char *name, *options;
    double mean_target, worst_target, mib_target;
} MODE[MODES] = {
    [VERDICT] = {"verdict", "", 30, 1, 1024},
    [EXPLAIN] = {"--explain", "--explain -f json", 1, 1, 2048},
    [STARTS] = {"show=starts", "--set show=starts", 1, 1, 2048},
};

/* How many times faster than the baseline the engine is, over some starts. */
typedef struct Tally {
    guint count;
    double log_sum[MODES], worst[MODES], peak_mib[MODES];
} Tally;

static void write_puzzle(const Puzzle *puzzle) {
    GString *text = g_string_new(NULL);
    arena_append(text, puzzle);
    remove("puzzle.txt");
    bench_write("puzzle.txt", text);
}

static Timing time_engine(Mode mode, const char *arguments, int rounds) {
    g_autofree char *command =
        g_strdup_printf(ENGINE " --game powerball --jobs 1 %s %s", MODE[mode].options, arguments);
    return measure(command, NULL, "engine.out", rounds);
}

/* `answer` is the verdict and the plies. */
static void require_answer(Mode mode, const char *arguments, char **answer) {
    g_autofree char *output = bench_read("engine.out");
    g_autofree char *line = g_strconcat(answer[0], "\n", NULL);
    g_autofree char *facts = g_strdup_printf("\"verdict\":%s,\"plies\":%s,", answer[0], answer[1]);
    if (mode == EXPLAIN ? !strstr(output, facts) : !g_str_has_prefix(output, line))
        bench_fail(arguments, "the engine's answer differs from the baseline's");
}

static void merge(Tally *tally, const Tally *more) {
    for (Mode mode = 0; mode < MODES; mode++) {
        tally->log_sum[mode] += more->log_sum[mode];
        tally->worst[mode] =
            tally->count ? MIN(tally->worst[mode], more->worst[mode]) : more->worst[mode];
        tally->peak_mib[mode] = MAX(tally->peak_mib[mode], more->peak_mib[mode]);
    }
    tally->count += more->count;
}

/* Times the engine with these arguments against the baseline on the same puzzle. */
static void compare(Tally *tally, const Puzzle *puzzle, const char *arguments) {
    write_puzzle(puzzle);
    const char *baseline = BASELINE " --plies";
    Timing peer = measure(baseline, "puzzle.txt", "baseline.out", 1);
    if (peer.seconds < 0.1)
        peer = measure(baseline, "puzzle.txt", "baseline.out", ROUNDS);
    g_autofree char *output = bench_read("baseline.out");
    g_auto(GStrv) answer = g_strsplit(g_strchomp(output), " ", 2);

    Tally one = {.count = 1};
    for (Mode mode = 0; mode < MODES; mode++) {
        const Timing timing = time_engine(mode, arguments, ROUNDS);
        require_answer(mode, arguments, answer);
        one.worst[mode] = peer.seconds / timing.seconds;
        one.log_sum[mode] = log(one.worst[mode]);
        one.peak_mib[mode] = timing.peak_mib;
    }
    merge(tally, &one);
}

static double mean_ratio(const Tally *tally, Mode mode) {
    return exp(tally->log_sum[mode] / tally->count);
}

static void print_heading(const char *title) {
    printf("\n%-28s", title);
    for (Mode mode = 0; mode < MODES; mode++)
        printf(" | %-11s worst  MiB", MODE[mode].name);
    printf("\n");
}

static void print_tally(const char *name, const Tally *tally) {
    printf("%-28s", name);
    for (Mode mode = 0; mode < MODES; mode++)
        printf(" | %8.1fx %6.1fx %4.0f", mean_ratio(tally, mode), tally->worst[mode],
               tally->peak_mib[mode]);
    printf("\n");
}

static void print_targets(const Tally *tally) {
    for (Mode mode = 0; mode < MODES; mode++) {
        const bool met = mean_ratio(tally, mode) >= MODE[mode].mean_target &&
                         tally->worst[mode] >= MODE[mode].worst_target &&
                         tally->peak_mib[mode] <= MODE[mode].mib_target;
        printf("%s: target mean %gx, worst %gx, %g MiB%s\n", MODE[mode].name,
               MODE[mode].mean_target, MODE[mode].worst_target, MODE[mode].mib_target,
               met ? "" : ", MISSED");
    }
}

static EnginePoint point_from(const char *text) {
    char *comma = NULL;
    const int32_t x = (int32_t)strtol(text, &comma, 10);
    return (EnginePoint){x, (int32_t)strtol(comma + 1, NULL, 10)};
}

/* `row` is a line of starts.tsv: the map, the basket, the contestant and the gladiator. */
static Puzzle *read_start(const char *path, char **row, guint *open_cells) {
    enum { HEADER_LINES = 4 };
    g_autofree char *text = bench_read(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    const size_t width = strcspn(lines[HEADER_LINES], "\r");
    const size_t height = g_strv_length(lines) - HEADER_LINES;
    char *cells = NULL;
    Puzzle *puzzle = arena_new((int32_t)width, (int32_t)height, &cells);
    *open_cells = 0;
    for (size_t i = 0; i < width * height; i++) {
        if (strchr(".GS", lines[HEADER_LINES + i / width][i % width])) {
            cells[i] = OPEN;
            ++*open_cells;
        }
    }
    puzzle->basket = point_from(row[1]);
    puzzle->contestant = point_from(row[2]);
    puzzle->gladiator = point_from(row[3]);
    cells[cell_index(puzzle, puzzle->basket)] = BASKET;
    return puzzle;
}

/* Returns the number of open cells on the row's map. */
static guint compare_row(Tally *tally, const char *folder, char **row) {
    g_autofree char *path = g_build_filename(folder, row[0], NULL);
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *arguments =
        g_strdup_printf("--set basket=%s --set contestant=%s --set gladiator=%s %s", row[1], row[2],
                        row[3], quoted);
    guint open_cells = 0;
    g_autofree Puzzle *puzzle = read_start(path, row, &open_cells);
    compare(tally, puzzle, arguments);
    return open_cells;
}

/* The rows of each map stand together in starts.tsv, below a line of headings. */
static void bench_corpus(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "starts.tsv", NULL);
    g_autofree char *text = bench_read(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    print_heading("game maps, geometric means");
    Tally map = {0}, large_maps = {0};
    for (char **line = lines + 1; *line; line++) {
        g_auto(GStrv) row = g_strsplit(*line, "\t", -1);
        const guint open_cells = compare_row(&map, folder, row);
        if (line[1] && g_str_has_prefix(line[1], row[0]))
            continue;
        print_tally(row[0], &map);
        if (open_cells >= LEAST_OPEN_CELLS)
            merge(&large_maps, &map);
        map = (Tally){0};
    }
    print_tally("2,000 open cells or more", &large_maps);
    print_targets(&large_maps);
}

static void bench_generated(GRand *random) {
    print_heading("generated, 80 x 80");
    Tally all = {0};
    for (MapKind kind = 0; kind < MAP_KINDS; kind++) {
        Tally tally = {0};
        for (int i = 0; i < GENERATED_STARTS; i++) {
            g_autofree Puzzle *puzzle = map_generate(random, kind, GENERATED_SIDE);
            compare(&tally, puzzle, "puzzle.txt");
        }
        print_tally(map_name(kind), &tally);
        merge(&all, &tally);
    }
    print_tally("all", &all);
}

static void bench_huge(GRand *random) {
    printf("\ngenerated, 1024 x 1024: verdicts\n");
    for (MapKind kind = 0; kind < MAP_KINDS; kind++) {
        Timing worst = {0};
        int answered = 0;
        for (int i = 0; i < HUGE_STARTS; i++) {
            g_autofree Puzzle *puzzle = map_generate(random, kind, HUGE_SIDE);
            write_puzzle(puzzle);
            const Timing timing = time_engine(VERDICT, "puzzle.txt", 1);
            answered += timing.status != STATUS_UNKNOWN;
            worst.seconds = MAX(worst.seconds, timing.seconds);
            worst.peak_mib = MAX(worst.peak_mib, timing.peak_mib);
        }
        printf("%-28s %d of %d answered, slowest %.2f s, %.0f MiB\n", map_name(kind), answered,
               HUGE_STARTS, worst.seconds, worst.peak_mib);
    }
}

int main(int argc, char **argv) {
    g_autofree char *folder = NULL;
    const GOptionEntry options[] = {
        {"maps", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Moving AI maps and starts.tsv", "DIR"},
        {0},
    };
    bench_init(argc, argv, options);
    if (folder)
        bench_corpus(folder);
    g_autoptr(GRand) random = g_rand_new_with_seed(2026);
    bench_generated(random);
    bench_huge(random);
    return EXIT_SUCCESS;
}
