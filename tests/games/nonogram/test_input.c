/* Reading both formats, through the executable. The plugin's samples/ hold further forms. */
#include "generate.h"

#include "support/run.h"

#define BRIEF "engine --game nonogram --brief"
#define SIZES "width 3\nheight 2\n"
#define ROWS "rows\n3\n1\n"
#define COLUMNS "columns\n1\n2\n1\n"
#define TEE SIZES ROWS COLUMNS
#define TEE_ANSWER "111010\n"

static void test_blank_lines_as_empty_clues(void) {
    assert_prints("width 2\nheight 3\nrows\n\n1\n\ncolumns\n1\n\n", "001000\n", BRIEF);
    assert_prints("width 1\nheight 2\nrows\n\n\n\ncolumns\n\n\n====\n" TEE, "00\n" TEE_ANSWER,
                  BRIEF);
    assert_prints("width 1\nheight 4\nrows\n0\n\n0\n1\ncolumns\n1\n", "0001\n", BRIEF);
    assert_prints("$1\n\n1\n1\n\n$2\n1\n\n\n1\n", "0100\n0010\n", BRIEF " --set size=2");
}

static void test_blank_lines_as_spacing(void) {
    assert_prints(SIZES "rows\n\n3\n\n\n1\n\n" COLUMNS, TEE_ANSWER, BRIEF);
}

static void test_doubtful_blank_lines(void) {
    /* Double-spaced, the picture is 100; read line by line it would be 010. */
    assert_fails("width 1\n\nheight 3\n\nrows\n\n1\n\n\n\n\n\ncolumns\n\n1\n\n", 1,
                 "write 0 for an empty line", BRIEF);
    assert_fails(SIZES "rows\n3\n\n" COLUMNS, 1, "totals differ (3 and 4)", BRIEF);
    assert_fails("width 1\nheight 3\nrows\n0\n1\n\ncolumns\n1\n", 1, "3 row clues but found 2",
                 BRIEF);
    assert_fails("width 1\nheight 2\ncolumns\n1\nrows\n\n1\n0\n0\n", 1, "but found more", BRIEF);
}

static void test_faults_name_their_cause(void) {
    static const char *const CASES[][2] = {
        {SIZES "rows\n3\n1.5\n", "5:2: error: unexpected '.'"},
        {SIZES "rows\n1,,1\n", "4:3: error: unexpected ','"},
        {SIZES "rows\n1é\n", "unexpected 'é'"},
        {SIZES "rows\n3\n-1\n", "5:1: error: expected 2 row clues"},
        {SIZES "rows\n4294967297\n", "a number from 1 to 250"},
        {SIZES "rows\n3b\n", "colour puzzle"},
        {SIZES ROWS "color a #000080\n" COLUMNS, "6:1: error: this is a colour puzzle"},
        {SIZES "rows 3 1\n", "expected nothing after 'rows'"},
        {"width 0\n", "a number from 1 to 250"},
        {"width 3x2\n", "expected nothing after the width"},
        {SIZES "width 3\n", "a second 'width'"},
        {SIZES ROWS ROWS, "a second 'rows'"},
        {SIZES ROWS "====\n", "expected 'columns' and its clues"},
        {SIZES ROWS "columns\n1\n1\n1\n1\n", "expected 3 column clues but found more"},
        {"3\n1\n", "belongs to no puzzle"},
        {TEE "====\ntitle \"Lost\"\n", "the puzzle ends too soon"},
        {"Just some words\n", "holds no puzzle"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_fails(CASES[i][0], 1, CASES[i][1], BRIEF);
    assert_fails(SIZES "rows\n", 1, "at most 125 blocks", "(cat; seq -s, 126) | " BRIEF);
}

static void test_reading_resumes_at_a_boundary(void) {
    g_autoptr(Run) result =
        run(SIZES "rows\n?\n====\n" TEE "$1\n1\n$2\n1\n1\n" SIZES "3\n" TEE, BRIEF " --set size=1");
    g_assert_cmpstr(result->out, ==, "error\n" TEE_ANSWER "error\n1\nerror\n");
    assert_contains(result->err, "the rest of this file is skipped");
}

static void test_titles(void) {
    static const char *const CASES[][2] = {
        {"title \"R&amp;B &#233;&#x41; &bogus; &#0;\"\n" TEE, "\"R&B éA &bogus; &#0;\""},
        {SIZES "Title: Tee\n" ROWS COLUMNS, "\"Tee\""},
        {"Rows of corn\n" TEE, "\"Rows of corn\""},
        {"10 easy puzzles\n" TEE, "\"10 easy puzzles\""},
        {"title \"Gone\"\n====\nKept\n" TEE, "\"Kept\""},
        {"$7\n1\n1\n", "\"$7\""},
        {"Round one\n$7\n1\n1\n", "\"Round one\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *json =
            output_of(CASES[i][0], "engine --game nonogram --format json --set size=1");
        assert_contains(json, CASES[i][1]);
    }
}

static void test_goal_serves_only_verify(void) {
    assert_prints(TEE "goal \"000000\"\n" TEE "goal \"0\"\n", TEE_ANSWER TEE_ANSWER, BRIEF);
    assert_prints(TEE "\nby \"me\"\ngoal \"aaa0a0\"\n" TEE TEE "====\n",
                  TEE_ANSWER TEE_ANSWER TEE_ANSWER, BRIEF " --verify");
    assert_fails(TEE "goal \"111001\"\n", 1, "111001", BRIEF " --verify");
    assert_fails(SIZES "goal 111001\n" ROWS COLUMNS, 1, "111001", BRIEF " --verify");
    assert_fails(TEE "goal \"11101\"\n", 1, "the goal has 5 cells", BRIEF " --verify");
}

static void test_tournament_sizes(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(NULL);
    nonogram_append_tournament(text, random, 1, 30, 1);
    g_autofree char *answer = output_of(text->str, BRIEF " --set size=30");
    g_assert_cmpuint(strspn(answer, "1"), ==, 900);
    assert_fails(text->str, 1, "--set size=N", BRIEF);
    assert_fails(text->str, 1, "from 1 to 250", BRIEF " --set size=251");

    /* The second 2 x 2 puzzle begins like a 1 x 1. */
    g_autoptr(Run) result = run("$1\n2\n1\n2\n1\n$2\n1\n1\n1\n1\n", BRIEF " --set size=1");
    g_assert_cmpstr(result->out, ==, "error\nerror\n");
}

/* The input stays open until the answer has been read. */
static void test_answers_at_the_last_clue(void) {
    static const char *const PIPELINE = "rm -f answered; mkfifo answered; "
                                        "(cat; cat answered >/dev/null) | timeout 60 %s | "
                                        "(head -n 1; echo >answered)";
    assert_prints(TEE, TEE_ANSWER, PIPELINE, BRIEF);
    assert_prints("$1\n1\n1\n", "1\n", PIPELINE, BRIEF " --set size=1");
}

/* Without any one line, the batch gives the same answers, or an error and some of them. */
static void check_deletions(const char *batch, const char *command) {
    g_autofree char *whole = output_of(batch, "%s", command);
    g_auto(GStrv) answers = g_strsplit(whole, "\n", -1);
    int number = 1;
    for (const char *at = strchr(batch, '\n'); at; at = strchr(at + 1, '\n')) {
        g_autoptr(Run) result = run(batch, "sed %dd | %s", number++, command);
        g_assert_true(result->status == 1 || g_str_equal(result->out, whole));
        g_auto(GStrv) lines = g_strsplit(result->out, "\n", -1);
        for (char **line = lines; *line; line++)
            g_assert_true(g_str_equal(*line, "error") ||
                          g_strv_contains((const char *const *)answers, *line));
    }
}

static void test_a_lost_line_is_never_silent(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(GString) bundle = g_string_new(NULL);
    g_autoptr(GString) tournament = g_string_new(NULL);
    for (int number = 1; number <= 3; number++) {
        nonogram_append_random(bundle, random, 3, 3, 0.5);
        nonogram_append_tournament(tournament, random, number, 3, 0.5);
    }
    check_deletions(tournament->str, BRIEF " --set size=3");
    check_deletions(bundle->str, BRIEF);
    g_string_replace(bundle, "====\n", "", 0);
    check_deletions(bundle->str, BRIEF);
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/nonogram/input/blank-clues", test_blank_lines_as_empty_clues);
    g_test_add_func("/nonogram/input/blank-spacing", test_blank_lines_as_spacing);
    g_test_add_func("/nonogram/input/doubtful-blanks", test_doubtful_blank_lines);
    g_test_add_func("/nonogram/input/faults", test_faults_name_their_cause);
    g_test_add_func("/nonogram/input/resumes", test_reading_resumes_at_a_boundary);
    g_test_add_func("/nonogram/input/titles", test_titles);
    g_test_add_func("/nonogram/input/goal", test_goal_serves_only_verify);
    g_test_add_func("/nonogram/input/tournament-sizes", test_tournament_sizes);
    g_test_add_func("/nonogram/input/pipe", test_answers_at_the_last_clue);
    g_test_add_func("/nonogram/input/lost-line", test_a_lost_line_is_never_silent);
    return tests_run();
}
