/* Batches of contest-size Powerball arenas against the baseline, and two threads against one. */
#include "games/powerball/arenas.h"
#include "measure.h"

#include <stdlib.h>

#define ONE_THREAD ENGINE " --game powerball --jobs 1"
#define TWO_THREADS ENGINE " --game powerball --jobs 2"

static void write_arenas(GRand *random, int32_t side, int count) {
    GString *text = g_string_new(NULL);
    arena_append_random(text, random, side, count);
    bench_write("input.txt", text);
}

int main(int argc, char **argv) {
    bench_init(argc, argv, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(2027);
    write_arenas(random, 10, 20000);
    compare_output("20,000 arenas of 10 x 10", ONE_THREAD, BASELINE, 9, 50);
    compare_output("  two threads against one", TWO_THREADS, ONE_THREAD, 99, 1.7);
    write_arenas(random, 10, 200000);
    compare_output("200,000, two threads against one", TWO_THREADS, ONE_THREAD, 15, 1.7);
    write_arenas(random, 5, 20000);
    compare_output("20,000 arenas of 5 x 5", ONE_THREAD, BASELINE, 9, 2);
    write_arenas(random, 11, 5000);
    compare_output("5,000 arenas of 11 x 11", ONE_THREAD, BASELINE, 5, 2);
    write_arenas(random, 20, 1000);
    compare_output("1,000 arenas of 20 x 20", ONE_THREAD, BASELINE, 5, 2);
    return EXIT_SUCCESS;
}
