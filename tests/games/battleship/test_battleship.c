#include "battles.h"
#include "support/run.h"

#define BATTLESHIP "engine --game battleship"
#define GAME "3\n1\n0,0\n1,2\n2\n1,2:1,2\n2,2:0,1\n"

static void test_random_games(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(NULL), reports = g_string_new(NULL);
    for (int i = 0; i < 3000; i++) {
        BattleSize size = {.side = g_rand_int_range(random, 1, i % 10 ? 10 : 70)};
        size.ships = g_rand_int_range(random, 1, size.side * size.side + 1);
        size.shots = g_rand_int_range(random, 1, 150);
        battle_append_random(text, reports, random, size);
    }
    assert_prints(text->str, reports->str, BATTLESHIP " -j 3");
}

static void test_more_forms(void) {
    const char *const forms[] = {
        "Match 2027-01-04\n" GAME,
        "2027-01-04 final\n" GAME,
        "Ships at war - round 1\n" GAME,
        "Size: " GAME,
        "1st round\n" GAME,
        "3\n1\n0,0:\n1:2,\n2\n1,2 1,2\n02,2:0,1",
        "GRID SIZE: 3\nShips = 1\nP1 ships: 0:0\nPlayer 2 ships \u2013 1,2\n2\nP1 shots - "
        "1,2:1,2\n2,2:0,1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_prints(forms[i], "Player1 wins\n", BATTLESHIP " --brief");
}

static void test_faults(void) {
    const char *const faults[][2] = {
        {"3\n1\nPlayer2 Ship Positions - 1,2\n",
         ":3:1: error: this line is labelled as player 2's ships; expected player 1's ships"},
        {"3\n1\n0,0\n1,2\n1\nMoves on Player1 - 1,2\n0,0",
         ":6:1: error: expected player 1's shots, with no"},
        {"3\n1\n0,0\n1,2\n1\nPlayer1 shots received - 1,2\n0,0", "like \"Player1 shots - \""},
        {"3\n1\n0,0\n1,2\n1\nPlayer1 moves on Player1 - 1,2\n0,0", ":6:1: error: "},
        {"3x\n1\n", ":1:2: error: expected the grid size to be one number"},
        {"l\n1\n0,0\n0,0\n1\n0,0\n0,0", ":1:1: error: expected the grid size"},
        {"4097\n", "a number from 1 to 4096"},
        {"2\n5\n", "the number of ships, a number from 1 to 4"},
        {"2\n1\n0,0\n0,0\n10000001\n", "a number from 1 to 10000000"},
        {"2\n1\n0,0\n0,0\n10000000\n0,0\n", "has 1 of player 1's shots; expected 10000000"},
        {"2\n1\n0,0:1,1\n", ":3:5: error: expected the line to end after 1"},
        {"2\n1\n4294967296,0\n", "off the grid"},
        {"2\n1\n0,0\n", ":3:4: error: the input ends here; expected player 2's ships"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        assert_fails(faults[i][0], 1, faults[i][1], BATTLESHIP);
    assert_fails("10\n", 1, "from 1 to 9", BATTLESHIP " --strict");
    assert_fails("2\n1\n0,0\n0,0\n100\n", 1, "from 1 to 99", BATTLESHIP " --strict");
}

static void test_resumes_only_when_certain(void) {
    g_autoptr(Run) whole = run("3\n1\n9,9\n1,2\n1\n1,2\n2,2\n" GAME, BATTLESHIP " --brief");
    g_assert_cmpstr(whole->out, ==, "error\nPlayer1 wins\n");
    g_autoptr(Run) cut = run("3\n1\n0,0\n1\n1,2\n2,2\n" GAME, BATTLESHIP " --brief");
    g_assert_cmpstr(cut->out, ==, "error\n");
    assert_contains(cut->err, "the rest of this file is skipped");
}

static void test_reports(void) {
    assert_prints(GAME,
                  "1. Player1 fires at 1,2: hit (1-0)\n1. Player2 fires at 2,2: miss (1-0)\n"
                  "2. Player1 fires at 1,2: repeat (1-0)\n2. Player2 fires at 0,1: miss (1-0)\n",
                  BATTLESHIP " --explain | grep fires");
    assert_prints(GAME,
                  "\"player1_board\":[\"B O _\",\"_ _ _\",\"_ _ O\"],\"player2_board\":[\"_ _ "
                  "_\",\"_ _ X\",\"_ _ _\"],"
                  "\"player1_hits\":1,\"player2_hits\":0,\"result\":\"Player1 wins\"}\n",
                  BATTLESHIP " -f json | grep -o '\"player1_board.*'");
    assert_prints(GAME,
                  "{\"player\":1,\"row\":1,\"column\":2,\"result\":\"repeat\",\"player1_hits\":1,"
                  "\"player2_hits\":0}\n",
                  BATTLESHIP " -f json --explain | grep -o '{[^{]*repeat[^}]*}'");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/battleship/random-games", test_random_games);
    g_test_add_func("/battleship/more-forms", test_more_forms);
    g_test_add_func("/battleship/faults", test_faults);
    g_test_add_func("/battleship/resumes-only-when-certain", test_resumes_only_when_certain);
    g_test_add_func("/battleship/reports", test_reports);
    return tests_run();
}
