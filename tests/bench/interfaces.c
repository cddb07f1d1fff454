/* Every game through every interface, with peak memory and the size of the output. */
#include "games/battleship/battles.h"
#include "games/nonogram/generate.h"
#include "games/powerball/arenas.h"
#include "games/rushhour/jams.h"
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGER = 10, MILLION = 1000 * 1000, MILLION_TARGET_MIB = 64 };

/* Each appends one puzzle of the usual size, or else one with ten times the side. */
static void append_powerball(GString *text, GRand *random, bool large) {
    arena_append_random(text, random, large ? 100 : 10, 1);
}

static void append_battleship(GString *text, GRand *random, bool large) {
    battle_append_random(text, NULL, random,
                         large ? (BattleSize){90, 500, 990} : (BattleSize){9, 5, 10});
}

static void append_rushhour(GString *text, GRand *random, bool large) {
    jam_append_random(text, random, large ? 8 : 6, 1); /* 8 is the limit */
}

static void append_nonogram(GString *text, GRand *random, bool large) {
    nonogram_append_random(text, random, large ? 100 : 10, large ? 100 : 10, 0.7);
}

typedef struct Game {
    const char *name;
    void (*append)(GString *text, GRand *random, bool large);
    int batch;
} Game;

static const Game games[] = {{"battleship", append_battleship, 5000},
                             {"nonogram", append_nonogram, 2000},
                             {"powerball", append_powerball, 5000},
                             {"rushhour", append_rushhour, 1000}};

static const char *const formats[] = {"--brief", "-f text", "--explain", "-f json", "-f svg"};

static void write_puzzles(const Game *game, int count, bool large) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2027);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        game->append(text, random, large);
    bench_write("input.txt", text);
}

static Timing time_run(const Game *game, const char *format, int jobs, bool piped, int rounds) {
    g_autofree char *command = g_strdup_printf("%s" ENGINE " --game %s %s --jobs %d %s",
                                               piped ? "sh -c 'cat input.txt | \"$@\"' sh " : "",
                                               game->name, format, jobs, piped ? "" : "input.txt");
    return measure(command, NULL, "engine.out", rounds);
}

static void print_row(const Game *game, const char *work, int jobs, bool piped, Timing *timings) {
    printf("%-26s %d", work, jobs);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        timings[i] = time_run(game, formats[i], jobs, piped, 3);
        printf(" | %8.2f %4.0f", timings[i].seconds * 1e3, timings[i].peak_mib);
    }
    printf("\n");
}

static void print_output_sizes(const Timing *timings) {
    printf("%-28s", "  its output, MiB");
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        printf(" | %8.1f %4s", timings[i].output_mib, "");
    printf("\n");
}

static void time_game(const Game *game) {
    Timing timings[G_N_ELEMENTS(formats)];
    printf("\n%-10s ms, MiB   threads", game->name);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        printf(" | %-13s", formats[i]);
    printf("\n");
    for (int large = 0; large <= 1; large++) {
        write_puzzles(game, 1, large);
        print_row(game, large ? "one large puzzle" : "one puzzle", 1, false, timings);
    }
    for (int count = game->batch; count <= LARGER * game->batch; count *= LARGER) {
        g_autofree char *work = g_strdup_printf("%d in a file", count);
        g_autofree char *piped = g_strdup_printf("%d piped", count);
        write_puzzles(game, count, false);
        for (int jobs = 2; jobs >= 1; jobs--) {
            print_row(game, piped, jobs, true, timings);
            print_row(game, work, jobs, false, timings);
        }
    }
    print_output_sizes(timings);
}

static void time_million(const Game *game) {
    write_puzzles(game, MILLION, false);
    const Timing timing = time_run(game, "-f json", 2, true, 1);
    printf("a million puzzles piped to JSON: %.1f s, peak %.1f MiB (target %d%s)\n", timing.seconds,
           timing.peak_mib, MILLION_TARGET_MIB,
           timing.peak_mib < MILLION_TARGET_MIB ? "" : ", MISSED");
}

int main(int argc, char **argv) {
    bench_init(argc, argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        time_game(&games[i]);
        time_million(&games[i]);
    }
    return EXIT_SUCCESS;
}
