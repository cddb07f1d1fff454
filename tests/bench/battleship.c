/* Battleship with full reports, against the original Go program and against its library. */
#include "games/battleship/battles.h"
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>

#define BATTLESHIP ENGINE " --game battleship --jobs 1"

enum { FILE_ROUNDS = 200, BATCH_ROUNDS = 7 };

/* The Go library scores a repeated shot as we do but draws it differently, so the reports are
 * held against the generator's. */
static void write_games(GRand *random, BattleSize size, int count) {
    GString *text = g_string_new(NULL), *reports = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        battle_append_random(text, reports, random, size);
    bench_write("input.txt", text);
    bench_write("reports.txt", reports);
}

static void time_games(const char *work, const char *arguments, const char *peer, int rounds,
                       double target) {
    g_autofree char *command = g_strconcat(BATTLESHIP, arguments, NULL);
    if (!peer) {
        print_timing(work, measure(command, "input.txt", "engine.out", rounds));
        return;
    }
    g_autofree char *quoted = g_shell_quote(peer),
                    *peer_command = g_strconcat(quoted, arguments, NULL);
    Timing theirs;
    const Timing ours = measure_beside(command, peer_command, "input.txt", rounds, &theirs);
    print_ratio(work, ours.seconds, theirs.seconds, target);
}

static void time_batch(GRand *random, BattleSize size, int count, const char *peer) {
    g_autofree char *work = g_strdup_printf("%d games, %d x %d, %d ships, %d shots", count,
                                            size.side, size.side, size.ships, size.shots);
    write_games(random, size, count);
    time_games(work, "", peer, BATCH_ROUNDS, 10);
    require_same("engine.out", "reports.txt");
}

int main(int argc, char **argv) {
    g_autofree char *peer = NULL, *batch_peer = NULL;
    const GOptionEntry options[] = {
        {"peer", 0, 0, G_OPTION_ARG_FILENAME, &peer, "The Go program", "PATH"},
        {"batch-peer", 0, 0, G_OPTION_ARG_FILENAME, &batch_peer, "A filter on its library", "PATH"},
        {0}};
    bench_init(argc, argv, options);
    g_autoptr(GRand) random = g_rand_new_with_seed(2027);
    const BattleSize statement = {5, 5, 5};
    write_games(random, statement, 1);
    time_games("one game, to standard output", " --input-file input.txt --output-file /dev/stdout",
               peer, FILE_ROUNDS, 1);
    time_games("one game, replacing a file", " --input-file input.txt --output-file report.txt",
               peer, FILE_ROUNDS, 1);
    time_batch(random, statement, 100000, batch_peer);
    time_batch(random, (BattleSize){9, 20, 40}, 50000, batch_peer);
    time_batch(random, (BattleSize){90, 200, 990}, 1000, batch_peer);
    return EXIT_SUCCESS;
}
