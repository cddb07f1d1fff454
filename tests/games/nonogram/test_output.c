/* Reports, facts and limits, through the executable. */
#include "generate.h"

#include "support/run.h"

#define NONOGRAM "engine --game nonogram"
#define UNIQUE NONOGRAM " --set unique=true"

static const char TEE[] = "width 3\nheight 2\nrows\n3\n1\ncolumns\n1\n2\n1\n";
static const char DIAGONAL[] = "width 3\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n0\n";

static void assert_shows(const char *puzzle, const char *command, const char *part) {
    g_autofree char *output = output_of(puzzle, "%s", command);
    assert_contains(output, part);
}

static void test_picture(void) {
    assert_prints(TEE, "###\n.#.\n", NONOGRAM);
    assert_shows(TEE, NONOGRAM " --explain", "   1 2 1\n3  # # #\n1  . # .\n");
    assert_shows(TEE, NONOGRAM " --explain", "settles every cell");
    assert_shows(DIAGONAL, NONOGRAM " --explain", "settles 2 of the 6 cells");
    assert_shows(TEE, NONOGRAM " --format svg | tee picture.svg && xmllint --noout picture.svg",
                 ">3<");
}

static void test_uniqueness(void) {
    assert_prints(TEE, "The solution is unique.\n###\n.#.\n", UNIQUE);
    assert_shows(DIAGONAL, UNIQUE, "not unique: these two differ in 4 cells");
    assert_shows(DIAGONAL, UNIQUE, "@o.\no@.\n");
    assert_shows(DIAGONAL, UNIQUE, "o@.\n@o.\n");
}

static void test_facts(void) {
    assert_shows(TEE, NONOGRAM " --format json",
                 "\"answer\":\"111010\",\"width\":3,\"height\":2,\"row_total\":4,"
                 "\"column_total\":4,\"solvable\":true,\"line_solvable\":true}");
    assert_shows(TEE, UNIQUE " --format json", "\"unique\":true}");
    g_autofree char *json = output_of(DIAGONAL, UNIQUE " --format json");
    assert_contains(json, "\"line_solvable\":false,\"unique\":false,\"other_answer\":");
    assert_contains(json, "\"100010\"");
    assert_contains(json, "\"010100\"");
}

static void test_unsolvable_says_why(void) {
    static const char *const CASES[][2] = {
        {"width 2\nheight 1\nrows\n2\ncolumns\n1\n0\n",
         "the rows fill 2 cells and the columns fill 1"},
        {"width 2\nheight 1\nrows\n1,1\ncolumns\n1\n1\n", "row 1 needs 3 cells, but the row has 2"},
        {"width 2\nheight 1\nrows\n2\ncolumns\n0\n2\n", "column 2 needs 2 cells"},
        {"width 2\nheight 2\nrows\n2\n0\ncolumns\n2\n0\n", "leaves no way to fill column 1."},
        {"width 3\nheight 1\nrows\n2\ncolumns\n1\n0\n1\n", "leaves no way to fill column 2."},
        {"width 4\nheight 4\nrows\n1\n1\n2\n2\ncolumns\n2\n1\n1\n2\n", "A search"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_prints(CASES[i][0], "unsolvable\n", UNIQUE " --brief");
        assert_shows(CASES[i][0], NONOGRAM " --explain", CASES[i][1]);
        assert_shows(CASES[i][0], UNIQUE " --format json", "\"solvable\":false}");
    }
}

static void test_a_limit_gives_unknown(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    nonogram_append_dominoes(text, 40);
    static const char *const LIMITS[] = {"--time-limit 0.05", "--memory-limit 1"};
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++) {
        g_autoptr(Run) result = run(text->str, UNIQUE " --brief %s", LIMITS[i]);
        g_assert_cmpint(result->status, ==, 3);
        g_assert_cmpstr(result->out, ==, "unknown\n");
    }
}

static void test_threads_give_the_same_grids(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int number = 1; number <= 20; number++)
        nonogram_append_tournament(text, random, number, 25, 0.45);
    g_autofree char *alone = output_of(text->str, NONOGRAM " --brief --jobs 1");
    assert_prints(text->str, alone, NONOGRAM " --brief --jobs 4");

    g_autoptr(GPtrArray) sheets = nonogram_read_sheets(text->str);
    g_auto(GStrv) grids = g_strsplit(g_strchomp(alone), "\n", -1);
    g_assert_cmpuint(g_strv_length(grids), ==, sheets->len);
    for (guint i = 0; i < sheets->len; i++)
        g_assert_true(nonogram_grid_fits(&((const Sheet *)sheets->pdata[i])->puzzle, grids[i]));
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/nonogram/output/picture", test_picture);
    g_test_add_func("/nonogram/output/uniqueness", test_uniqueness);
    g_test_add_func("/nonogram/output/facts", test_facts);
    g_test_add_func("/nonogram/output/unsolvable", test_unsolvable_says_why);
    g_test_add_func("/nonogram/output/limits", test_a_limit_gives_unknown);
    g_test_add_func("/nonogram/output/threads", test_threads_give_the_same_grids);
    return tests_run();
}
