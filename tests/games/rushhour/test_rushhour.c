/* Rush Hour against a search that slides letters in strings. */
#include "jams.h"
#include "support/run.h"

#include <stdlib.h>

#define RUSHHOUR "engine --game rushhour"
enum { UNSOLVABLE = -1, TOO_LARGE = -2, MAX_BOARDS = 3000 };

/* Slides a car one cell, forwards or back, if it can. */
static bool slide(char *board, int side, char car, bool forwards) {
    const int rear = (int)(strchr(board, car) - board), front = (int)(strrchr(board, car) - board);
    const int stride = front / side == rear / side ? 1 : side;
    const int from = forwards ? front : rear, to = from + (forwards ? stride : -stride);
    if (to < 0 || to >= side * side || (stride == 1 && to / side != from / side) ||
        board[to] != 'o')
        return false;
    board[to] = car;
    board[forwards ? rear : front] = 'o';
    return true;
}

static bool is_solved(const char *board, int side) {
    return (strrchr(board, 'A') - board) % side == side - 1;
}

static void add_neighbours(GPtrArray *queue, GHashTable *seen, const char *board, int side) {
    for (int move = 0; move < 2 * 26; move++) {
        const char car = (char)('A' + move / 2);
        g_autofree char *next = g_strdup(board);
        while (strchr(board, car) && slide(next, side, car, move % 2))
            if (!g_hash_table_contains(seen, next)) {
                g_ptr_array_add(queue, g_strdup(next));
                g_hash_table_add(seen, queue->pdata[queue->len - 1]);
            }
    }
}

static int fewest_moves(const char *board, int side) {
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_ptr_array_add(queue, g_strdup(board));
    guint head = 0;
    for (int moves = 0; head < queue->len; moves++)
        for (const guint level_end = queue->len; head < level_end; head++) {
            if (is_solved(queue->pdata[head], side))
                return moves;
            if (queue->len > MAX_BOARDS)
                return TOO_LARGE;
            add_neighbours(queue, seen, queue->pdata[head], side);
        }
    return UNSOLVABLE;
}

static void assert_report(const char *start, int side, int fewest, const char *report) {
    g_auto(GStrv) words = g_strsplit_set(report, " \n", -1);
    if (fewest == UNSOLVABLE) {
        g_assert_cmpstr(report, ==, "unsolvable");
        return;
    }
    g_assert_cmpint(strtol(words[0], NULL, 10), ==, fewest);
    g_assert_cmpint((int)g_strv_length(words), ==, fewest + 1);
    g_autofree char *board = g_strdup(start);
    for (char **move = words + 1; *move; move++)
        for (int step = '0'; step < (*move)[2]; step++)
            g_assert_true(slide(board, side, (*move)[0], (*move)[1] == '+'));
    g_assert_true(is_solved(board, side));
}

static void test_random_boards(gconstpointer data) {
    const int side = *(const int *)data;
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)side);
    g_autoptr(GString) text = g_string_new(NULL);
    int fewest[150] = {0}, longest = 0;
    for (size_t count = 0; count < G_N_ELEMENTS(fewest);) {
        g_autofree char *board =
            jam_random(random, side, g_rand_int_range(random, 1, side * side / 2));
        fewest[count] = fewest_moves(board, side);
        if (fewest[count] != TOO_LARGE && (fewest[count] > 1 || count % 4 == 0)) {
            g_string_append_printf(text, "%s\n", board);
            longest = MAX(longest, fewest[count]);
            count++;
        }
    }
    g_assert_cmpint(longest, >=, 4);
    g_autofree char *out = output_of(text->str, RUSHHOUR);
    g_auto(GStrv) boards = g_strsplit(text->str, "\n", -1),
                  reports = g_strsplit(g_strchomp(out), "\n\n", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(fewest); i++)
        assert_report(boards[i], side, fewest[i], reports[i]);
}

static void test_verify(void) {
    assert_prints("02 oooBAAoBoooooooo 9", "2\n", RUSHHOUR " --verify --brief");
    assert_prints("07 oooBAAoBoooooooo 9", "2\n", RUSHHOUR " --brief");
    assert_fails("07 oooBAAoBoooooooo 9", 1, "the input states 7, but the answer is 2",
                 RUSHHOUR " --verify");
}

#define SQUARE "...B\nAA.B\n....\n....\n"

static void test_titles(void) {
    const char *const titles[] = {"RUSH HOUR", "BEGINNER", "LEVEL 1", "Easy", "Puzzle 1234"};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
        assert_prints(SQUARE, "2\n2\n", "sed '1i %s' > once; cat once once | " RUSHHOUR " --brief",
                      titles[i]);
    assert_fails("oooBB\nAA.B\n....\n....\n\n" SQUARE, 1, ":2:1: error: this row has 4 cells",
                 RUSHHOUR);
}

static void test_fragments_are_not_answered(void) {
    const char *const faults[][2] = {
        {"23 xCCooxEEFFooAAoo", "this database row ends after 16 cells"},
        {SQUARE "....\n", ":5:1: error: the board above already has all its rows"},
        {"...B\nAA.B\n....\n" SQUARE SQUARE, ":5:1: error: the board above"},
        {"AA.\n\n...\n\n\nAA.\n\n...\n\n...\n", "the board ends after row 2"},
        {"AA.\n\n...\n\n...\n\n...\n", ":7:1: error: the board above"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(Run) result = run(faults[i][0], RUSHHOUR " --brief");
        assert_contains(result->err, faults[i][1]);
        g_assert_cmpstr(result->out, ==, "error\n");
    }
    assert_fails(SQUARE, 1, ":5:1: error: the board above",
                 "{ cat; sleep 0.2; cat .stdin; } | " RUSHHOUR);
}

static void test_explain(void) {
    assert_prints("AA.\n..x\n...",
                  "1\nSolved in 1 move, the fewest possible.\nStart\nA A .\n. . x\n. . .\n\n"
                  "1. A+1\n. A A\n. . x\n. . .\n\nA must reach the right edge   x wall\n",
                  RUSHHOUR " --explain");
}

int main(int argc, char **argv) {
    static const int sides[] = {4, 5, 6, 7, 8};
    tests_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        g_autofree char *path = g_strdup_printf("/rushhour/random-boards/%d", sides[i]);
        g_test_add_data_func(path, &sides[i], test_random_boards);
    }
    g_test_add_func("/rushhour/verify", test_verify);
    g_test_add_func("/rushhour/titles", test_titles);
    g_test_add_func("/rushhour/fragments-are-not-answered", test_fragments_are_not_answered);
    g_test_add_func("/rushhour/explain", test_explain);
    return tests_run();
}
