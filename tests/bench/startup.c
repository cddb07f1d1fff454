/* Each game's sample against a GLib program that does nothing, and --list. */
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 500, LIST_TARGET_MS = 20 };
static const double MOST_TIMES_EMPTY = 1.5;

static void time_sample(const char *game) {
    g_autofree char *extract = g_strdup_printf(
        "sh -c '\"$0\" --info %s | sed \"1,/^Sample:/d; /^Its answer:/,\\$d\"' " ENGINE, game);
    g_autofree char *command = g_strdup_printf(ENGINE " --game %s input.txt", game);
    measure(extract, NULL, "input.txt", 1);
    Timing empty;
    const Timing engine =
        measure_beside(command, "'" BUILD_DIR "/bench/empty_glib'", NULL, ROUNDS, &empty);
    const double times = engine.seconds / empty.seconds;
    printf("%-12s %.2f ms, %.2f times the empty program's %.2f ms (at most %g%s)\n", game,
           engine.seconds * 1e3, times, empty.seconds * 1e3, MOST_TIMES_EMPTY,
           times > MOST_TIMES_EMPTY ? ", MISSED" : "");
}

int main(int argc, char **argv) {
    bench_init(argc, argv, NULL);
    const double list_ms = measure(ENGINE " --list", NULL, "games.txt", ROUNDS).seconds * 1e3;
    printf("%-12s %.2f ms (at most %d%s)\n", "--list", list_ms, LIST_TARGET_MS,
           list_ms > LIST_TARGET_MS ? ", MISSED" : "");
    g_autofree char *list = bench_read("games.txt");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(list), "\n", -1);
    for (char **line = lines; *line; line++)
        time_sample(g_strdelimit(*line, " ", '\0'));
    return EXIT_SUCCESS;
}
