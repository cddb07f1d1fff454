/* Batches: however the bytes arrive, and whatever line goes missing. */
#include "support/run.h"

#include <sys/ioctl.h>
#include <unistd.h>

typedef struct Batch {
    const char *game;
    const char *puzzles[4]; /* with different answers wherever a mix-up could hide */
} Batch;

static const Batch batches[] = {
    {"powerball",
     {"X*\n..\n0 1 1 1\n", "X*\n..\n..\n1 2 0 1\n", "Third one\n.*.\n...\n.X.\n...\n1 3 1 1\n",
      "...\n*..\n1 1 2 0\n"}},
    {"powerball",
     {".*.\n.G.\n.X.\n.C.\n\n", "X*.\nG..\nXXC\n\n", "C..\n...\n*.G\n\n",
      "{\"*..\",\n\"...\"}\n\"1 1 2 0\"\nReturns: 1\n"}},
    {"battleship",
     {"2\n1\n0,0\n1,1\n1\n1,1\n1,1\n", "1\n1\n0,0\n0,0\n1\n0,0\n0,0\n",
      "Third one\n2\n1\n0,0\n1,1\n1\n0,1\n0,0\n", "2\n2\n0,0:0,1\n1,1:1,0\n2\n1,1:1,0\n1,1:0,0\n"}},
    {"rushhour",
     {"...B\nAA.B\n....\n....\n\n", "AAoooooooooooooo\n", "..B.\nAABC\n...C\n....\n\n",
      "AAx.\n....\n....\n....\n"}},
};

static char *joined(const Batch *batch) {
    return g_strconcat(batch->puzzles[0], batch->puzzles[1], batch->puzzles[2], batch->puzzles[3],
                       NULL);
}

/* Each byte is written only when the one before has been read. */
static void test_byte_at_a_time(gconstpointer data) {
    const Batch *batch = data;
    g_autofree char *text = joined(batch);
    g_autofree char *saved = output_of(text, "printf '\\xEF\\xBB\\xBF'; sed 's/$/\\xC2\\xA0\\r/'");
    g_autofree char *expected = output_of(text, "engine --game %s -f json", batch->game);
    char *argv[] = {"engine", "--game", (char *)batch->game, "-f", "json", NULL};
    int in = -1, out = -1;
    g_assert_true(g_spawn_async_with_pipes(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                                           &in, &out, NULL, NULL));
    for (const char *byte = saved; *byte; byte++) {
        g_assert_cmpint(write(in, byte, 1), ==, 1);
        for (int unread = 1; unread > 0; g_usleep(50))
            g_assert_cmpint(ioctl(in, FIONREAD, &unread), ==, 0);
    }
    close(in);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", out), *answers = read_file(path);
    g_assert_cmpstr(answers, ==, expected);
    close(out);
}

/* Each puzzle is sent only once the answer before it has come back. */
static void test_answers_before_the_end(void) {
    const char *const conversations[][3] = {
        {"powerball", "X*\\n..\\n0 1 1 1\\n", "1\n"},
        {"battleship", "1\\n1\\n0,0\\n0,0\\n1\\n0,0\\n0,0\\n", "It is a draw\n"},
        {"rushhour", "\\nAA.\\n...\\n...\\n", "1\n"},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(conversations); i++) {
        const char *const *talk = conversations[i / 2];
        assert_prints(NULL, talk[2],
                      "coproc engine --game %s --brief -j %zu\n"
                      "for round in {1..30}; do\n"
                      "  printf '%s' >&${COPROC[1]}; read -t 20 answer <&${COPROC[0]} || exit 9\n"
                      "done; echo $answer",
                      talk[0], 1 + i % 2, talk[1]);
    }
}

/* Every answer printed for the first line of an undamaged puzzle must be that puzzle's own, and
 * none may go missing unless an error says so. */
static void assert_others_stand(const Batch *batch, size_t damaged, const char *damaged_text) {
    Batch changed = *batch;
    changed.puzzles[damaged] = damaged_text;
    g_autofree char *text = joined(&changed);
    g_autoptr(Run) result =
        run(text,
            "engine --game %s -f json | sed -n "
            "'s/.*\"line\":\\([0-9]*\\).*\"answer\":\"\\([^\"]*\\)\".*/@\\1 \\2/p'",
            batch->game);
    g_assert_cmpint(result->status, <=, 1);
    size_t line = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(changed.puzzles); i++) {
        g_autofree char *place = g_strdup_printf(
            "@%zu ", line + (g_str_has_prefix(changed.puzzles[i], "Third") ? 1 : 0));
        const char *found = strstr(result->out, place);
        for (const char *at = changed.puzzles[i]; *at; at++)
            line += *at == '\n';
        if (i == damaged || (!found && result->status == 1))
            continue;
        g_autofree char *answer =
            output_of(batch->puzzles[i], "engine --game %s --brief", batch->game);
        if (!found || !g_str_has_prefix(found + strlen(place), answer))
            g_error("puzzle %zu changed in:\n%s\ngiving:\n%s", i + 1, text, result->out);
    }
}

static void test_each_line_deleted(gconstpointer data) {
    const Batch *batch = data;
    for (size_t damaged = 0; damaged < G_N_ELEMENTS(batch->puzzles); damaged++) {
        const char *puzzle = batch->puzzles[damaged];
        for (const char *line = puzzle; *line; line = strchr(line, '\n') + 1) {
            g_autofree char *rest =
                g_strdup_printf("%.*s%s", (int)(line - puzzle), puzzle, strchr(line, '\n') + 1);
            assert_others_stand(batch, damaged, rest);
        }
    }
}

static void test_long_lines(void) {
    g_autofree char *word = g_strnfill(300000, 'a');
    g_autofree char *text =
        g_strdup_printf("one\n%s\ntwo\n%s\n%s\nthree\n", word, word + 7, word + 234464);
    assert_prints(text, text, PUPPET);
    assert_prints(text, text, "cat | " PUPPET);
}

static void test_error_is_clipped(void) {
    g_autofree char *row = g_strnfill(500, '.');
    g_autofree char *text = g_strdup_printf("\t%s\u00E9%s\n", row, row);
    g_autofree char *quote = g_strdup_printf("\n...%.50s\u00E9%.23s...\n%54s\n", row, row, "^");
    assert_fails(text, 1, "<stdin>:1:502: error: unexpected '\u00E9'", "engine --game powerball");
    assert_fails(text, 1, quote, "engine --game powerball");
}

static void test_million_puzzles(void) {
    if (!skipped_under_sanitizers())
        assert_prints(
            NULL, "1000000\n",
            "ulimit -v 65536; engine --game powerball -j 2 -f json "
            "< <(yes $'X*\\n..\\n0 1 1 1' | head -n 3000000) | grep -c '\"answer\":\"1\"'");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(batches); i++) {
        g_autofree char *bytes = g_strdup_printf("/streaming/byte-at-a-time/%zu", i);
        g_autofree char *deleted = g_strdup_printf("/streaming/each-line-deleted/%zu", i);
        g_test_add_data_func(bytes, &batches[i], test_byte_at_a_time);
        g_test_add_data_func(deleted, &batches[i], test_each_line_deleted);
    }
    g_test_add_func("/streaming/answers-before-the-end", test_answers_before_the_end);
    g_test_add_func("/streaming/long-lines", test_long_lines);
    g_test_add_func("/streaming/error-is-clipped", test_error_is_clipped);
    g_test_add_func("/streaming/million-puzzles", test_million_puzzles);
    return tests_run();
}
