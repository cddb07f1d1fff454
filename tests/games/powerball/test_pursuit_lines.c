/* Best play, and each way of finding it on its own: legal, as long as the baseline says, and
 * without a move that changes the verdict or the length. */
#include "maps.h"
#include "oracle.h"
#include "powerball/pursuit/win.h"
#include "support/run.h"
#include "support/solo_job.h"

/* Fills `play`, or leaves it without moves if the method does not apply. */
typedef void Method(EngineJob *job, const Puzzle *puzzle, Verdict verdict, BestPlay *play);

/* Positions from the lines with one player to move, and the Answer that each must have. */
typedef struct Claims {
    GPtrArray *positions;
    GArray *answers;
} Claims;

static GPtrArray *puzzles;
static Answer *answers;

/* The baseline is slow, so on larger arenas only some of the positions are put to it. */
static void add_claims(Claims claims[2], GRand *random, const Puzzle *puzzle,
                       const BestPlay *play) {
    const double smallness = 60.0 / (puzzle->width * puzzle->height);
    EnginePoint players[] = {puzzle->contestant, puzzle->gladiator};
    for (size_t ply = 1; ply < play->move_count; ply++) {
        players[(ply - 1) % 2] = play->moves[ply - 1];
        if (play->verdict != DRAW && g_rand_double(random) > smallness * smallness)
            continue;
        const Answer answer = {play->verdict, play->verdict == DRAW ? 0 : play->move_count - ply};
        oracle_add_position(claims[ply % 2].positions, puzzle, players[0], players[1]);
        g_array_append_val(claims[ply % 2].answers, answer);
    }
}

static void settle_claims(const Claims *claims, Player mover) {
    g_autofree Answer *truths = mover == CONTESTANT
                                    ? oracle_answers(claims->positions)
                                    : oracle_answers_gladiator_first(claims->positions);
    for (guint i = 0; i < claims->answers->len; i++) {
        const Answer *claim = &g_array_index(claims->answers, Answer, i);
        g_assert_cmpint(claim->verdict, ==, truths[i].verdict);
        g_assert_cmpuint(claim->plies, ==, truths[i].plies);
    }
    g_ptr_array_unref(claims->positions);
    g_array_unref(claims->answers);
}

static void assert_line(const Puzzle *puzzle, const BestPlay *play, Answer answer) {
    g_assert_cmpint(play->verdict, ==, answer.verdict);
    g_assert_cmpstr(oracle_line_fault(puzzle, play), ==, NULL);
    if (answer.verdict == DRAW)
        g_assert_cmpuint(play->move_count, <, 2 * (size_t)(puzzle->width + puzzle->height));
    else
        g_assert_cmpuint(play->move_count, ==, answer.plies);
}

/* Checks the method on the puzzles with one verdict. Returns the percentage that it plays. */
static guint check_method(Method *method, Verdict verdict) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Claims claims[2];
    for (size_t i = 0; i < G_N_ELEMENTS(claims); i++)
        claims[i] = (Claims){g_ptr_array_new_with_free_func(g_free),
                             g_array_new(FALSE, FALSE, sizeof(Answer))};
    guint tried = 0, played = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        if (answers[i].verdict != verdict)
            continue;
        EngineJob *job = solo_job_new(0, 0);
        BestPlay play = {0};
        method(job, puzzles->pdata[i], verdict, &play);
        tried++;
        if (play.move_count) {
            played++;
            assert_line(puzzles->pdata[i], &play, answers[i]);
            add_claims(claims, random, puzzles->pdata[i], &play);
        }
        solo_job_free(job);
    }
    settle_claims(&claims[CONTESTANT], CONTESTANT);
    settle_claims(&claims[GLADIATOR], GLADIATOR);
    return tried ? 100 * played / tried : 0;
}

static void play_win(EngineJob *job, const Puzzle *puzzle, Verdict verdict, BestPlay *play,
                     bool (*find)(Inquiry *, Verdict, Line *)) {
    Inquiry inquiry;
    const Board *board = &inquiry.board;
    g_assert_true(inquiry_init(&inquiry, job, puzzle));
    g_assert_true(inquiry_begin(&inquiry, board_cell(board, puzzle->gladiator), CONTESTANT));
    Line line = line_begin(board, board_cell(board, puzzle->contestant), inquiry.gladiator);
    g_assert_true(find(&inquiry, verdict, &line));
    *play = (BestPlay){verdict, line.count, line.moves};
}

static void by_running(EngineJob *job, const Puzzle *puzzle, Verdict verdict, BestPlay *play) {
    play_win(job, puzzle, verdict, play, win_by_running);
}

static void by_analysis(EngineJob *job, const Puzzle *puzzle, Verdict verdict, BestPlay *play) {
    play_win(job, puzzle, verdict, play, win_by_analysis);
}

static void by_any_means(EngineJob *job, const Puzzle *puzzle, G_GNUC_UNUSED Verdict verdict,
                         BestPlay *play) {
    g_assert_true(pursuit_best_play(job, puzzle, play));
}

static void test_race(void) {
    g_assert_cmpuint(check_method(by_running, SCORES), >=, 90);
}

static void test_cornering(void) {
    g_assert_cmpuint(check_method(by_running, CAUGHT), >=, 90);
}

static void test_analysis(void) {
    g_assert_cmpuint(check_method(by_analysis, SCORES), ==, 100);
    g_assert_cmpuint(check_method(by_analysis, CAUGHT), ==, 100);
}

static void test_best_play(void) {
    for (Verdict verdict = CAUGHT; verdict <= SCORES; verdict++)
        g_assert_cmpuint(check_method(by_any_means, verdict), ==, 100);
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    puzzles = maps_sample(2, 2000, 30);
    answers = oracle_answers(puzzles);
    g_test_add_func("/pursuit/line/race", test_race);
    g_test_add_func("/pursuit/line/cornering", test_cornering);
    g_test_add_func("/pursuit/line/analysis", test_analysis);
    g_test_add_func("/pursuit/line/best-play", test_best_play);
    return tests_run();
}
