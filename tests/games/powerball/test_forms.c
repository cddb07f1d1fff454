/* Powerball's input and reports, through the engine. */
#include "oracle.h"
#include "support/run.h"

#include <jansson.h>

#define POWERBALL "engine --game powerball"
#define PILLAR ".*.\n...\n.X.\n...\n"
#define MAP "type octile\nheight 4\nwidth 3\nmap\n.G.\n.S.\n.T.\n...\n"
#define ON_MAP POWERBALL " --set basket=1,0 --set contestant=1,3 --set gladiator=1,1"

static void test_more_forms(void) {
    const char *const forms[] = {
        ". * .\n. . .\n. X .\n. . .\n1 3 1 1",
        ".*.\n\n...\n\n.X.\n\n...\n\n1 3 1 1\n\n",
        PILLAR "(1, 3) (1, 1)",
        PILLAR "Coords: 1 3 1 1",
        "{\u201C.*.\u201D, \u201C...\u201D, \u201C.X.\u201D, \u201C...\u201D}, \u201C1 3 1 1\u201D",
        "['.*.', '...', '.X.', '...'], '1 3 1 1'",
        "Arena 12\n4\n" PILLAR "1 3 1 1",
        "Round and round...\n" PILLAR "1 3 1 1",
        "Return of the gladiator\n" PILLAR "1 3 1 1",
        "10 x 10 is too big\n" PILLAR "1 3 1 1",
        "Example\n0)\n" PILLAR "1 3 1 1\nReturns: 0",
        ".*.\n.G.\n.X.\n.C.\nReturns: 0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_prints(forms[i], "0\n", POWERBALL " --verify");
}

static void test_faults(void) {
    const char *const faults[][2] = {
        {"abc\n" PILLAR "1 3 1 1", ":1:1: error: unexpected 'a'"},
        {"..o.\n" PILLAR "1 3 1 1", ":1:3: error: unexpected 'o'"},
        {"\u2026\n" PILLAR "1 3 1 1", ":1:1: error: unexpected '\u2026'"},
        {"Arena: ...\n" PILLAR "1 3 1 1", ":1:1: error: unexpected 'A'"},
        {". X . // the top row\n" PILLAR "1 3 1 1", ":1:7: error: unexpected '/'"},
        {"String[] arena = {\"...\",\n\".*.\"}\n0 0 1 1", ":1:1: error: unexpected 'S'"},
        {",,,\n" PILLAR "1 3 1 1", ":1:1: error: unexpected ','"},
        {"5\n" PILLAR "1 3 1 1", ":1:1: error: this counts 5 rows, but the arena has 4"},
        {PILLAR, ":4:4: error: the input ends here"},
        {PILLAR "1 3 1", ":5:6: error: expected a number"},
        {PILLAR "1 3 1 1 1", ":5:9: error: expected the line to end"},
        {PILLAR "1 3 -1 1", ":5:5: error: expected a number"},
        {PILLAR "1 3 1 4294967297", ":5:5: error: the gladiator is off the arena"},
        {PILLAR "1 3 1 3", "both players start on 1,3"},
        {PILLAR "1 0 1 3", "is on the basket"},
        {"...\n...\n0 0 1 1", ":1:1: error: this arena has no basket"},
        {"1 3 1 1", "no valid arena above"},
        {"Just a title", ":1:1: error: "},
        {".*.\n.G.\n.C.\n\n.X.\n", ":5:1: error: a blank line ends a drawing"},
        {".*.\n\n.G.\n.C.\n", ":3:1: error: a blank line ends a drawing"},
        {".*.\n.G.\n", "the drawing ends with no C"},
        {".*.\n.G.\n.C.\n0 0 2 2", "has its own C and G"},
        {MAP, "a map has no positions"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(Run) result = run(faults[i][0], POWERBALL);
        assert_contains(result->err, faults[i][1]);
        g_assert_cmpstr(result->out, ==, "");
        g_assert_cmpint(result->status, ==, 1);
    }
}

static void test_resumes(void) {
    g_autoptr(Run) result =
        run(PILLAR "1 3 1 1\nl 3 1 1\n0 1 1 1\n.?\n*.\n0 0 1 1\n1 3 1 1\n" PILLAR "1 3 1 1",
            POWERBALL " --brief");
    g_assert_cmpstr(result->out, ==, "0\nerror\n1\nerror\nerror\n0\n");
}

static void test_verify(void) {
    assert_fails(PILLAR "1 3 1 1\nReturns: -1", 1,
                 "<stdin>:1: mismatch: the input states -1, but the answer is 0",
                 POWERBALL " --verify");
    assert_fails(PILLAR "1 3 1 1\nReturns: \u22121\n" PILLAR "1 3 1 1", 1, "states -1,",
                 POWERBALL " --verify");
    assert_fails(PILLAR "1 3 1 1\nReturns: O\n" PILLAR "1 3 1 1", 1, "states O,",
                 POWERBALL " --verify");
    assert_fails(PILLAR "if coords = \"1 3 1 1\", return 1", 1, "mismatch", POWERBALL " --verify");
    assert_prints(PILLAR "1 3 1 1\nReturns: -1", "0\n", POWERBALL);
}

static void test_maps(void) {
    assert_prints(MAP, "0\n", ON_MAP);
    assert_fails(PILLAR "1 3 1 1", 1, "has its own positions", ON_MAP);
    assert_fails(MAP, 1, "the basket at 1,2 is on a wall", ON_MAP " --set basket=1,2");
    assert_fails(MAP, 1, "ends after 3 rows", "head -n -1 | " ON_MAP);
    assert_fails(MAP "...\n", 1, "more rows than the 4", ON_MAP);
    assert_fails("type octile\nheight 99999999999\n", 1,
                 ":2:8: error: expected the height, a number from 1 to 4096", ON_MAP);
}

static void test_size_limits(void) {
    assert_prints("*.........\n1 0 9 0", "1\n", POWERBALL " --strict");
    assert_fails("*..........\n1 0 9 0", 1,
                 "more than 10 columns, which is the limit under --strict", POWERBALL " --strict");
    assert_prints(
        NULL, "1\n",
        "{ echo '*'; yes . | head -4095; echo 0 1 0 4095; } 2> /dev/null > tall; " POWERBALL
        " tall");
    assert_fails(NULL, 1, "more than 4096 rows", POWERBALL " < <(yes .)");
    assert_fails(NULL, 1, "more than 4096 columns", POWERBALL " < <(printf '.%%.0s' {1..4097})");
}

static void test_explain(void) {
    assert_prints(
        "C.X\nX.*\nXXX\nG..",
        "1\nThe contestant can force a score in 3 plies.\n"
        "  0 1 2\n0 C . X\n1 X . *\n2 X X X\n3 G . .\n\n"
        "The contestant scores at 2,1.\n\nC contestant   G gladiator   * basket   X wall\n",
        POWERBALL " --explain | grep -v '^[123][.] [CG] '");
    assert_prints("X*\n..\n..\n1 2 0 1",
                  "\"start_map\":[\"X *\",\"G +\",\"- "
                  "-\"],\"starts\":{\"scores\":1,\"draws\":0,\"caught\":2}}\n",
                  POWERBALL " --set show=starts -f json | grep -o '\"start_map.*'");
}

static void test_printed_lines_are_legal(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 500; i++) {
        g_ptr_array_add(puzzles, arena_random(random, 9, 12, 0.4));
        arena_append(text, puzzles->pdata[i]);
    }
    g_autofree char *out = output_of(text->str, POWERBALL " --explain -f json");
    g_auto(GStrv) lines = g_strsplit(out, "\n", -1);
    for (guint i = 0; i < puzzles->len; i++) {
        json_auto_t *report = json_loads(lines[i], 0, NULL);
        const json_t *moves = json_object_get(report, "moves");
        g_autofree EnginePoint *points = g_new0(EnginePoint, json_array_size(moves));
        for (size_t ply = 0; ply < json_array_size(moves); ply++)
            g_assert_cmpint(
                json_unpack(json_array_get(moves, ply), "[ii!]", &points[ply].x, &points[ply].y),
                ==, 0);
        const BestPlay play = {(Verdict)json_integer_value(json_object_get(report, "verdict")),
                               json_array_size(moves), points};
        g_assert_cmpstr(oracle_line_fault(puzzles->pdata[i], &play), ==, NULL);
    }
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/powerball/more-forms", test_more_forms);
    g_test_add_func("/powerball/faults", test_faults);
    g_test_add_func("/powerball/resumes", test_resumes);
    g_test_add_func("/powerball/verify", test_verify);
    g_test_add_func("/powerball/maps", test_maps);
    g_test_add_func("/powerball/size-limits", test_size_limits);
    g_test_add_func("/powerball/explain", test_explain);
    g_test_add_func("/powerball/printed-lines-are-legal", test_printed_lines_are_legal);
    return tests_run();
}
