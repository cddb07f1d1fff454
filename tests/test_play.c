/* --play, and the two-player game that was written from the tutorial alone. */
#include "support/run.h"

#define TICTACTOE "engine --game \"$BUILD/fixtures/tictactoe.so\""

static void test_tictactoe(void) {
    assert_prints("...\n...\n...\n\nXO.\n...\n...\n\nXOX\n.X.\n.O.\n\nXXX\nOO.\n...\n",
                  "draw\nwin in 5\nloss in 2\nX has won\n", TICTACTOE " --brief");
    assert_prints("XX.\nOO.\n...\n",
                  "\"result\":\"win\",\"winner\":\"X\",\"distance\":1,\"moves\":[\"2,0\"]}\n",
                  TICTACTOE " -f json | grep -o '\"result.*'");
    assert_prints(NULL, "",
                  "engine --check \"$BUILD/fixtures/tictactoe.so\" > /dev/null && "
                  "(($(wc -l < \"$SOURCE/tests/fixtures/tictactoe.c\") <= 120))");
}

static void test_one_player(void) {
    write_file("jam", "oooBAAoBoooooooo");
    g_autofree char *talk = output_of("undo\nA+2\n\nmoves\na+1\nundo\nhint\nB+2\r\nA+2\nunread\n",
                                      "engine --game rushhour --play jam");
    assert_contains(talk, "move> undo\nThere is nothing to undo.\n");
    assert_contains(talk, "'A+2' is not a legal move.\nLegal moves: A+1 B+1 B+2\n");
    assert_contains(talk, "move> a+1\n\n. . . B\n. A A B\n");
    assert_contains(talk, "move> undo\n\n. . . B\nA A . B\n");
    assert_contains(talk, "Hint: B+2 (solves it in 2)\n");
    g_assert_true(g_str_has_suffix(talk, "Solved in 2 moves.\n"));
}

static void test_two_players(void) {
    write_file("board", "XO.\n...\n...\n");
    g_autofree char *lost = output_of("3\no\nhint\n0,2\nundo\n2,2\n", TICTACTOE " --play board");
    assert_contains(lost, "Type 1, 2 or quit.");
    assert_contains(lost, "(you lose in 4)");
    assert_contains(lost, "X wins: you lose.\n");

    write_file("over", "XXX\nOO.\n...\n");
    assert_prints(NULL, "X wins.\n", TICTACTOE " --play over | tail -n 1");

    write_file("arena", "X*\n..\n..\n1 2 0 1\n");
    g_autofree char *caught =
        output_of("contestant\nstay\n", "engine --game powerball --play arena");
    assert_contains(caught, "gladiator plays se.");
    g_autofree char *left = output_of("2\nquit\nstay\n", "engine --game powerball --play arena");
    g_assert_true(g_str_has_suffix(left, "gladiator> quit\n"));
}

static void test_refusals(void) {
    assert_fails(NULL, 2, "lacks the moves capability", "engine --game battleship --play file");
    assert_fails(NULL, 2, "name the puzzle's FILE", "engine --game rushhour --play");
    assert_fails(NULL, 2, "does not go with", "engine --game rushhour --play file -f json");
    assert_fails(NULL, 2, "cannot read absent", "engine --game rushhour --play absent");
    assert_fails(NULL, 1, "holds no puzzle", "engine --game rushhour --play /dev/null");
    assert_fails("2\n", 3, "memory limit",
                 "{ echo 'C*G.......'; for row in {1..40}; do echo ..........; done; } > field; "
                 "engine --game powerball --play field --memory-limit 1");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/play/tictactoe", test_tictactoe);
    g_test_add_func("/play/one-player", test_one_player);
    g_test_add_func("/play/two-players", test_two_players);
    g_test_add_func("/play/refusals", test_refusals);
    return tests_run();
}
