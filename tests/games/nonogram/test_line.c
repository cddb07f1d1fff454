/* One line's logic against a plain table, on lines of every length. */
#include "generate.h"
#include "sheet.h"

#include "nonogram/solver/line.h"

enum { ROUNDS = 600 };

typedef struct Case {
    uint32_t numbers[MAX_BLOCKS];
    EngineClue clue;
    Line line;
    Contradiction known;
} Case;

static bool block_fits(const Colour *colours, uint32_t length, uint32_t start, uint32_t size) {
    const uint32_t end = start + size;
    return end <= length && !memchr(&colours[start], WHITE, size) &&
           (end == length || colours[end] != BLACK);
}

static bool can_be_arranged(const Case *test, const Colour *colours) {
    const uint32_t length = test->line.length;
    /* By place: the blocks so far fit before it, and the next may start there. */
    bool reached[MAX_SIDE + 2] = {true};
    for (size_t block = 0;; block++) {
        for (uint32_t place = 0; place < length; place++)
            reached[place + 1] |= reached[place] && colours[place] != BLACK;
        if (block == test->clue.count)
            return reached[length] || reached[length + 1];
        bool next[MAX_SIDE + 2] = {false};
        for (uint32_t place = 0; place < length; place++)
            if (reached[place] && block_fits(colours, length, place, test->numbers[block]))
                next[place + test->numbers[block] + 1] = true;
        memcpy(reached, next, sizeof reached);
    }
}

/* A partly known line in which some cells are wrong. Every other line is short. */
static void make_case(Case *test, GRand *random, double wrong_cells) {
    const int length = g_rand_int_range(random, 1, g_rand_boolean(random) ? 16 : MAX_SIDE + 1);
    g_autofree char *cells = nonogram_random_grid(random, length, 1, g_rand_double(random));
    test->clue = nonogram_clue_of(cells, (size_t)length, 1, test->numbers);
    test->line = line_make(&test->clue, 0, 1, (uint32_t)length);
    const double known = g_rand_double(random);
    for (int place = 0; place < length; place++) {
        const bool black = (cells[place] == '1') != (g_rand_double(random) * length < wrong_cells);
        test->known.colours[place] = g_rand_double(random) < known ? black : UNKNOWN;
        test->known.given[place] = g_rand_double(random) < 0.1;
    }
}

static bool allows(const Case *test, uint32_t place, Colour colour) {
    Colour colours[MAX_SIDE];
    memcpy(colours, test->known.colours, sizeof colours);
    colours[place] = colour;
    return can_be_arranged(test, colours);
}

static void check_deductions(const Case *test, const Deductions *found) {
    Colour deduced[MAX_SIDE];
    memset(deduced, UNKNOWN, sizeof deduced);
    for (uint32_t i = 0; i < found->count; i++)
        deduced[cell_of(found->literals[i])] = colour_of(found->literals[i]);
    for (uint32_t place = 0; place < test->line.length; place++) {
        Colour expected = UNKNOWN;
        if (test->known.colours[place] == UNKNOWN && !allows(test, place, WHITE))
            expected = BLACK;
        else if (test->known.colours[place] == UNKNOWN && !allows(test, place, BLACK))
            expected = WHITE;
        g_assert_cmpuint(deduced[place], ==, expected);
    }
}

static void test_deduces_all_that_is_forced(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < ROUNDS; round++) {
        Case test = {0};
        make_case(&test, random, 0.5);
        Deductions found;
        const bool possible = line_deduce(&test.line, test.known.colours, &found);
        g_assert_cmpint(possible, ==, can_be_arranged(&test, test.known.colours));
        if (possible)
            check_deductions(&test, &found);
    }
}

static void check_blame(Case *test) {
    uint32_t places[MAX_SIDE];
    const uint32_t count = line_blame(&test->line, &test->known, places);
    for (uint32_t i = 0; i < count; i++) {
        g_assert_false(test->known.given[places[i]]);
        test->known.given[places[i]] = true;
    }
    for (uint32_t place = 0; place < test->line.length; place++)
        if (!test->known.given[place])
            test->known.colours[place] = UNKNOWN;
    g_assert_false(can_be_arranged(test, test->known.colours));
    for (uint32_t i = 0; i < count; i++)
        g_assert_true(allows(test, places[i], UNKNOWN));
}

static void test_blames_enough_and_no_more(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int checked = 0; checked < ROUNDS;) {
        Case test = {0};
        make_case(&test, random, 3);
        if (!can_be_arranged(&test, test.known.colours)) {
            check_blame(&test);
            checked++;
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nonogram/line/deduces-all-that-is-forced", test_deduces_all_that_is_forced);
    g_test_add_func("/nonogram/line/blames-enough-and-no-more", test_blames_enough_and_no_more);
    return g_test_run();
}
