/* Rush Hour through the generic search: every row of a database verified, and two samples of it
 * against the peer. */
#include "games/rushhour/jams.h"
#include "measure.h"

#include <stdlib.h>

#define RUSHHOUR ENGINE " --game rushhour --jobs 1 --brief"

enum { SAMPLE_STEP = 18, TARGET = 15 };

static void time_sample(char **rows, guint first, const char *peer) {
    GString *text = g_string_new(NULL);
    const guint count = g_strv_length(rows);
    for (guint i = first; i < count; i += SAMPLE_STEP)
        g_string_append_printf(text, "%s\n", rows[i]);
    bench_write("input.txt", text);
    g_autofree char *work = g_strdup_printf("every %dth row from row %u", SAMPLE_STEP, first + 1);
    g_autofree char *peer_command = g_shell_quote(peer);
    compare_output(work, RUSHHOUR, peer_command, 5, TARGET);
}

static void time_database(const char *database, const char *peer) {
    g_autofree char *text = bench_read(database);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    g_autofree char *work = g_strdup_printf("all %u rows, verified", g_strv_length(rows));
    print_timing(work, measure(RUSHHOUR " --verify", database, "engine.out", 1));
    for (guint first = 0; peer && first < SAMPLE_STEP; first += SAMPLE_STEP / 2)
        time_sample(rows, first, peer);
}

int main(int argc, char **argv) {
    g_autofree char *database = NULL, *peer = NULL;
    const GOptionEntry options[] = {{"database", 0, 0, G_OPTION_ARG_FILENAME, &database,
                                     "Rows of MOVES BOARD POSITIONS", "FILE"},
                                    {"peer", 0, 0, G_OPTION_ARG_FILENAME, &peer,
                                     "Reads rows, and prints each one's moves", "PATH"},
                                    {0}};
    bench_init(argc, argv, options);
    if (database)
        time_database(database, peer);
    g_autoptr(GRand) random = g_rand_new_with_seed(2027);
    GString *text = g_string_new(NULL);
    jam_append_random(text, random, 6, 10000);
    bench_write("input.txt", text);
    print_timing("10,000 generated 6 x 6", measure(RUSHHOUR, "input.txt", "engine.out", 3));
    return EXIT_SUCCESS;
}
