/* The solver as a whole: verdicts, all starts, the largest arenas, and giving up. */
#include "maps.h"
#include "oracle.h"
#include "powerball/pursuit/analysis.h"
#include "support/run.h"
#include "support/solo_job.h"

#include <string.h>

enum { UNTOUCHED = 7 };

static void test_verdicts(void) {
    g_autoptr(GPtrArray) puzzles = maps_sample(3, 1200, 44);
    g_autofree Answer *answers = oracle_answers(puzzles);
    for (guint i = 0; i < puzzles->len; i++) {
        EngineJob *job = solo_job_new(0, 0);
        Verdict verdict = DRAW;
        g_assert_true(pursuit_verdict(job, puzzles->pdata[i], &verdict));
        g_assert_cmpint(verdict, ==, answers[i].verdict);
        solo_job_free(job);
    }
}

static int8_t *untouched_verdicts(const Puzzle *puzzle) {
    const size_t area = (size_t)puzzle->width * (size_t)puzzle->height;
    return memset(g_malloc(area), UNTOUCHED, area);
}

/* Adds about one in `rarity` of the starts to `positions`, and their verdicts to `claims`. */
static void claim_starts(const Puzzle *puzzle, int32_t rarity, GPtrArray *positions,
                         GArray *claims) {
    EngineJob *job = solo_job_new(0, 0);
    g_autofree int8_t *verdicts = untouched_verdicts(puzzle);
    g_assert_true(pursuit_starts(job, puzzle, verdicts));
    for (int32_t i = 0; i < puzzle->width * puzzle->height; i++) {
        if (puzzle->cells[i] != OPEN || (size_t)i == cell_index(puzzle, puzzle->gladiator)) {
            g_assert_cmpint(verdicts[i], ==, UNTOUCHED);
        } else if (i % rarity == 0) {
            const EnginePoint start = {i % puzzle->width, i / puzzle->width};
            oracle_add_position(positions, puzzle, start, puzzle->gladiator);
            g_array_append_val(claims, verdicts[i]);
        }
    }
    solo_job_free(job);
}

static void test_starts(void) {
    g_autoptr(GPtrArray) puzzles = maps_sample(4, 200, 32);
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(int8_t));
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = puzzles->pdata[i];
        claim_starts(puzzle, puzzle->width <= 12 ? 1 : 2 * puzzle->width + 1, positions, claims);
    }
    g_autofree Answer *answers = oracle_answers(positions);
    for (guint i = 0; i < claims->len; i++)
        g_assert_cmpint(g_array_index(claims, int8_t, i), ==, answers[i].verdict);
}

/* On maps too large to ask the baseline about every start, the analysis alone stands in for it. */
static void test_starts_against_analysis(void) {
    g_autoptr(GPtrArray) puzzles = maps_sample(5, 280, 60);
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = puzzles->pdata[i];
        EngineJob *job = solo_job_new(0, 0);
        g_autofree int8_t *verdicts = untouched_verdicts(puzzle);
        Inquiry inquiry;
        const Board *board = &inquiry.board;
        g_assert_true(pursuit_starts(job, puzzle, verdicts) && inquiry_init(&inquiry, job, puzzle));
        g_assert_true(inquiry_begin(&inquiry, board_cell(board, puzzle->gladiator), CONTESTANT));
        inquiry_ask_all(&inquiry);
        g_assert_true(analysis_prove(&inquiry));
        for (Cell cell = 0; cell < board->size; cell++)
            if (inquiry.possible[cell])
                g_assert_cmpint(verdicts[cell_index(puzzle, board_point(board, cell))], ==,
                                inquiry_verdict(&inquiry, cell));
        solo_job_free(job);
    }
}

static Puzzle *open_field(EnginePoint size, EnginePoint basket, EnginePoint contestant,
                          EnginePoint gladiator) {
    char *cells = NULL;
    Puzzle *puzzle = arena_new(size.x, size.y, &cells);
    memset(cells, OPEN, (size_t)size.x * (size_t)size.y);
    cells[cell_index(puzzle, basket)] = BASKET;
    *puzzle = (Puzzle){size.x, size.y, cells, basket, contestant, gladiator};
    return puzzle;
}

static void test_large_fields(void) {
    static const struct {
        EnginePoint size, basket, contestant, gladiator;
        Answer answer;
    } FIELDS[] = {
        {{MAX_ARENA_SIDE, 1}, {0, 0}, {4000, 0}, {4095, 0}, {SCORES, 2 * 4000 - 1}},
        {{1, MAX_ARENA_SIDE}, {0, 0}, {0, 100}, {0, 1}, {CAUGHT, (size_t)2 * 4094}},
        {{1024, 1024}, {1000, 1000}, {600, 500}, {3, 3}, {SCORES, 2 * 500 - 1}},
        {{1024, 1024}, {0, 0}, {900, 500}, {20, 30}, {CAUGHT, (size_t)2 * 1003}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++) {
        g_autofree Puzzle *puzzle =
            open_field(FIELDS[i].size, FIELDS[i].basket, FIELDS[i].contestant, FIELDS[i].gladiator);
        EngineJob *job = solo_job_new(64 << 20, 0);
        BestPlay play = {0};
        g_assert_true(pursuit_best_play(job, puzzle, &play));
        g_assert_cmpint(play.verdict, ==, FIELDS[i].answer.verdict);
        g_assert_cmpuint(play.move_count, ==, FIELDS[i].answer.plies);
        g_assert_cmpstr(oracle_line_fault(puzzle, &play), ==, NULL);
        solo_job_free(job);
    }
}

/* The contestant circles a pillar, and the gladiator guards the basket from far away. */
static Puzzle *large_draw(int32_t side) {
    Puzzle *puzzle = open_field((EnginePoint){side, side}, (EnginePoint){9, 9},
                                (EnginePoint){side - 9, side - 9}, (EnginePoint){side / 2, 3});
    ((char *)puzzle->cells)[cell_index(puzzle, (EnginePoint){side - 5, side - 5})] = WALL;
    return puzzle;
}

static void test_large_draw(void) {
    g_autofree Puzzle *puzzle = large_draw(1024);
    EngineJob *job = solo_job_new(64 << 20, 0);
    Verdict verdict = SCORES;
    g_assert_true(pursuit_verdict(job, puzzle, &verdict));
    g_assert_cmpint(verdict, ==, DRAW);
    solo_job_free(job);
}

static void test_hopeless_analysis_is_not_begun(void) {
    g_autofree Puzzle *puzzle = large_draw(1024);
    EngineJob *job = solo_job_new((size_t)4 << 30, 0);
    Inquiry inquiry;
    g_assert_true(inquiry_init(&inquiry, job, puzzle));
    g_assert_true(
        inquiry_begin(&inquiry, board_cell(&inquiry.board, puzzle->gladiator), CONTESTANT));
    inquiry_ask_all(&inquiry);
    g_assert_false(analysis_prove(&inquiry));
    g_assert_null(inquiry.analyses[CONTESTANT]);
    solo_job_free(job);
}

/* The host's calls, but with a limit that is reached at one chosen call. */
typedef struct Fuse {
    EngineJobCalls calls;
    const EngineJobCalls *host;
    guint calls_left;
} Fuse;

static Fuse *fuse_of(EngineJob *job) {
    return (Fuse *)job->host;
}

static bool blown(EngineJob *job) {
    return fuse_of(job)->calls_left-- == 0;
}

static void *fused_alloc(EngineJob *job, size_t count, size_t size) {
    return blown(job) ? NULL : fuse_of(job)->host->alloc(job, count, size);
}

static void *fused_resize(EngineJob *job, void *block, size_t count, size_t size) {
    return blown(job) ? NULL : fuse_of(job)->host->resize(job, block, count, size);
}

/* Whichever allocation or poll meets the limit, the solver gives up, and only then. */
static void assert_gives_up_at_every_call(const Puzzle *puzzle, bool all_starts) {
    int8_t *verdicts = untouched_verdicts(puzzle);
    bool solved = false;
    for (guint calls = 0; !solved; calls++) {
        EngineJob *job = solo_job_new(0, 0);
        Fuse fuse = {*job->host, job->host, calls};
        fuse.calls.stopped = blown;
        fuse.calls.alloc = fused_alloc;
        fuse.calls.resize = fused_resize;
        job->host = &fuse.calls;
        BestPlay play;
        solved = all_starts ? pursuit_starts(job, puzzle, verdicts)
                            : pursuit_best_play(job, puzzle, &play);
        g_assert_true(solved == (fuse.calls_left <= calls));
        job->host = fuse.host;
        solo_job_free(job);
    }
    g_free(verdicts);
}

static void test_limit_at_every_call(void) {
    g_autoptr(GPtrArray) puzzles = maps_sample(6, 300, 32);
    for (guint i = 0; i < puzzles->len; i++)
        assert_gives_up_at_every_call(puzzles->pdata[i], i % 3 == 0);
    g_autofree Puzzle *large = large_draw(260);
    assert_gives_up_at_every_call(large, false);
}

static void test_host_limits(void) {
    g_autofree Puzzle *puzzle = large_draw(200);
    EngineJob *jobs[] = {solo_job_new(100 << 10, 0), solo_job_new(0, 1)};
    while (!engine_stopped(jobs[1]))
        g_usleep(1);
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        Verdict verdict = DRAW;
        g_assert_false(pursuit_verdict(jobs[i], puzzle, &verdict));
        solo_job_free(jobs[i]);
    }
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/pursuit/verdicts", test_verdicts);
    g_test_add_func("/pursuit/starts/baseline", test_starts);
    g_test_add_func("/pursuit/starts/analysis", test_starts_against_analysis);
    g_test_add_func("/pursuit/large/fields", test_large_fields);
    g_test_add_func("/pursuit/large/draw", test_large_draw);
    g_test_add_func("/pursuit/limits/hopeless", test_hopeless_analysis_is_not_begun);
    g_test_add_func("/pursuit/limits/every-call", test_limit_at_every_call);
    g_test_add_func("/pursuit/limits/host", test_host_limits);
    return tests_run();
}
