/* The 10 x 10 solver, with each kind of vector that this machine has, against the baseline; and the
 * host's generic search, on Powerball's rules, against both. */
#include "oracle.h"
#include "powerball/contest.h"
#include "powerball/moves.h"
#include "search/search.h"
#include "support/run.h"
#include "support/solo_job.h"

static void assert_verdicts(const GPtrArray *puzzles) {
    g_autofree Answer *answers = oracle_answers(puzzles);
    for (guint i = 0; i < puzzles->len; i++)
        for (Vectors vectors = VECTORS_BASELINE; vectors <= widest_vectors(); vectors++)
            g_assert_cmpint(contest_verdict(puzzles->pdata[i], vectors), ==, answers[i].verdict);
}

/* `choice` numbers the cells of the basket and of both players; `walls` has a bit for each cell. */
static void add_if_valid(GPtrArray *puzzles, int width, int height, int walls, int choice) {
    const int area = width * height;
    const int basket = choice % area, contestant = choice / area % area,
              gladiator = choice / area / area;
    const unsigned taken = 1U << basket | 1U << contestant | 1U << gladiator;
    if (__builtin_popcount(taken) < 3 || ((unsigned)walls & taken))
        return;
    char *cells = NULL;
    Puzzle *puzzle = arena_new(width, height, &cells);
    for (int cell = 0; cell < area; cell++)
        cells[cell] = walls >> cell & 1 ? WALL : OPEN;
    cells[basket] = BASKET;
    puzzle->basket = (EnginePoint){basket % width, basket / width};
    puzzle->contestant = (EnginePoint){contestant % width, contestant / width};
    puzzle->gladiator = (EnginePoint){gladiator % width, gladiator / width};
    g_ptr_array_add(puzzles, puzzle);
}

static void test_all_up_to_three(void) {
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func(g_free);
    for (int shape = 0; shape < 9; shape++) {
        const int width = shape % 3 + 1, height = shape / 3 + 1, area = width * height;
        for (int walls = 0; walls < 1 << area; walls++)
            for (int choice = 0; choice < area * area * area; choice++)
                add_if_valid(puzzles, width, height, walls, choice);
    }
    g_assert_cmpuint(puzzles->len, ==, 2 * 6 + 24 * 2 + 2 * 120 * 8 + 504 * 64);
    assert_verdicts(puzzles);
}

static GPtrArray *random_puzzles(int count, int max_side) {
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)count);
    GPtrArray *puzzles = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        const int width = i % 2 ? max_side : g_rand_int_range(random, 1, max_side + 1);
        const int height =
            i % 2 ? max_side : g_rand_int_range(random, width < 3 ? 3 : 1, max_side + 1);
        g_ptr_array_add(puzzles,
                        arena_random(random, width, height, g_rand_double_range(random, 0, 0.65)));
    }
    return puzzles;
}

static void test_random(void) {
    g_autoptr(GPtrArray) puzzles = random_puzzles(20000, CONTEST_SIDE);
    assert_verdicts(puzzles);
}

/* Sizes on both sides of the line between the two solvers. */
static void test_through_the_engine(void) {
    g_autoptr(GPtrArray) puzzles = random_puzzles(2000, 14);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < puzzles->len; i++)
        arena_append(text, puzzles->pdata[i]);
    g_autofree char *verdicts = output_of(text->str, "powerball_baseline");
    g_autofree char *plies = output_of(text->str, "powerball_baseline --plies");
    assert_prints(text->str, verdicts, "engine --game powerball -j 3");
    assert_prints(text->str, plies,
                  "engine --game powerball --explain -f json | sed "
                  "'s/.*\"verdict\":\\([-01]*\\),\"plies\":\\([0-9]*\\).*/\\1 \\2/'");
}

static void test_generic_search(void) {
    g_autoptr(GPtrArray) puzzles = random_puzzles(400, CONTEST_SIDE);
    g_autofree Answer *answers = oracle_answers(puzzles);
    for (guint i = 0; i < puzzles->len; i++) {
        static const EngineStatus results[] = {ENGINE_SECOND_WON, ENGINE_DRAWN, ENGINE_FIRST_WON};
        EngineJob *job = solo_job_new(0, 0);
        EnginePlay play = {0};
        g_assert_cmpint(search_from_start(job, &powerball_moves, puzzles->pdata[i], &play), ==,
                        ENGINE_SOLVED);
        g_assert_cmpint(play.result, ==,
                        results[contest_verdict(puzzles->pdata[i], widest_vectors()) - CAUGHT]);
        g_assert_cmpuint(play.result == ENGINE_DRAWN ? 0 : play.move_count, ==, answers[i].plies);
        solo_job_free(job);
    }
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/powerball/contest/all-up-to-three", test_all_up_to_three);
    g_test_add_func("/powerball/contest/random", test_random);
    g_test_add_func("/powerball/contest/through-the-engine", test_through_the_engine);
    g_test_add_func("/powerball/contest/generic-search", test_generic_search);
    return tests_run();
}
