/* Each proof on its own: it never rules out the baseline's verdict, and it does its share. */
#include "maps.h"
#include "oracle.h"
#include "powerball/pursuit/analysis.h"
#include "powerball/pursuit/confine.h"
#include "powerball/pursuit/corner.h"
#include "powerball/pursuit/escape.h"
#include "powerball/pursuit/race.h"
#include "support/run.h"
#include "support/solo_job.h"

#include <string.h>

typedef struct Proof {
    const char *name;
    bool (*prove)(Inquiry *inquiry); /* or NULL for the confinement */
    Confinement confinement;
    Verdicts shows;   /* what it is there to narrow the verdicts down to */
    guint percentage; /* of the positions for which that is true, the least that it must show */
} Proof;

static const Proof PROOFS[] = {
    {"race", race_prove, {0}, MAY_SCORE, 90},
    {"escape", escape_prove, {0}, MAY_DRAW | MAY_SCORE, 30},
    {"corner", corner_prove, {0}, MAY_BE_CAUGHT, 90},
    {"guard", NULL, {SCORES, GLADIATOR, 2, 0}, MAY_BE_CAUGHT | MAY_DRAW, 50},
    {"confined-scorer", NULL, {SCORES, CONTESTANT, 1, 0}, MAY_SCORE, 90},
    {"confined-fugitive", NULL, {CAUGHT, CONTESTANT, 3, 0}, MAY_DRAW | MAY_SCORE, 50},
    {"confined-catcher", NULL, {CAUGHT, GLADIATOR, 3, 0}, MAY_BE_CAUGHT, 30},
    {"widening", confine_prove, {0}, MAY_BE_CAUGHT | MAY_DRAW, 5},
    {"analysis/scores", analysis_prove, {0}, MAY_SCORE, 100},
    {"analysis/draws", analysis_prove, {0}, MAY_DRAW, 100},
    {"analysis/catches", analysis_prove, {0}, MAY_BE_CAUGHT, 100},
};

static GPtrArray *puzzles;
static Answer *answers[2]; /* for each player to move */

static Verdicts verdicts_left(const Proof *proof, const Puzzle *puzzle, Player mover) {
    EngineJob *job = solo_job_new(0, 0);
    Inquiry inquiry;
    g_assert_true(inquiry_init(&inquiry, job, puzzle));
    g_assert_true(inquiry_begin(&inquiry, board_cell(&inquiry.board, puzzle->gladiator), mover));
    const Cell start = board_cell(&inquiry.board, puzzle->contestant);
    inquiry_ask(&inquiry, start, ANY_VERDICT);
    Confinement confinement = proof->confinement;
    uint64_t work = UINT64_MAX;
    g_assert_true(proof->prove ? proof->prove(&inquiry)
                               : confine_try(&inquiry, &confinement, UINT32_MAX, &work));
    const Verdicts left = inquiry.possible[start];
    solo_job_free(job);
    return left;
}

static void test_proof(const void *data) {
    const Proof *proof = data;
    for (Player mover = CONTESTANT; mover <= GLADIATOR; mover++) {
        guint true_count = 0, shown_count = 0;
        for (guint i = 0; i < puzzles->len; i++) {
            const Verdicts truth = only(answers[mover][i].verdict);
            const Verdicts left = verdicts_left(proof, puzzles->pdata[i], mover);
            g_assert_cmphex(left & truth, ==, truth);
            true_count += (truth & proof->shows) != 0;
            shown_count += (left & ~proof->shows) == 0;
        }
        g_assert_cmpuint(true_count, >, 0);
        g_assert_cmpuint((guint64)shown_count * 100, >=, (guint64)true_count * proof->percentage);
    }
}

/* Sparse, even or dense, as `density` is 0, 1 or 2. */
static Bits random_bits(GRand *random, int density) {
    Bits bits[4];
    for (size_t i = 0; i < G_N_ELEMENTS(bits); i++) {
        bits[i] = (Bits)g_rand_int(random) << 32;
        bits[i] |= g_rand_int(random);
    }
    const Bits sparse = bits[0] & bits[1] & bits[2] & bits[3];
    const Bits by_density[] = {sparse, bits[0], ~sparse};
    return by_density[density];
}

static void assert_kernels_agree(const BlockStep *step) {
    Block expected, won;
    const BlockChange expected_change = block_kernel(0)(step, &expected);
    for (size_t rank = 1; block_kernel(rank); rank++) {
        const BlockChange change = block_kernel(rank)(step, &won);
        g_assert_true(memcmp(won.words, expected.words, sizeof won.words) == 0);
        g_assert_true(memcmp(change.cells, expected_change.cells, sizeof change.cells) == 0);
        g_assert_true(change.full == expected_change.full);
    }
}

/* The other tests hold the fastest kernel against the baseline. */
static void test_kernels(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 240; i++) {
        Block blocks[AROUND + 1];
        for (size_t k = 0; k < G_N_ELEMENTS(blocks); k++)
            for (size_t cell = 0; cell < TILE_CELLS; cell++)
                blocks[k].words[cell] = random_bits(random, i % 3);
        const Tile tiles[] = {{.open = random_bits(random, 2), .doors = random_bits(random, 0)},
                              {.open = random_bits(random, 2), .place = i % 5 != 0}};
        BlockStep step = {.winner = (Player)(i & 1),
                          .mover = (Player)(i >> 1 & 1),
                          .tiles = {&tiles[0], &tiles[1]},
                          .known = &blocks[AROUND]};
        for (size_t k = 0; k < AROUND; k++) {
            step.after[k] = &blocks[k];
            step.open[k] = random_bits(random, 2);
        }
        assert_kernels_agree(&step);
    }
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    puzzles = maps_sample(1, 800, 36);
    answers[CONTESTANT] = oracle_answers(puzzles);
    answers[GLADIATOR] = oracle_answers_gladiator_first(puzzles);
    for (size_t i = 0; i < G_N_ELEMENTS(PROOFS); i++) {
        g_autofree char *path = g_strconcat("/pursuit/proof/", PROOFS[i].name, NULL);
        g_test_add_data_func(path, &PROOFS[i], test_proof);
    }
    g_test_add_func("/pursuit/kernels", test_kernels);
    return tests_run();
}
