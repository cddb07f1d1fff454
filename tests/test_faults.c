/* Plugins that crash, overstay or want too much. */
#include "support/run.h"

static void assert_ends(const char *input, const char *flags, int status, const char *out,
                        const char *message) {
    for (int jobs = 1; jobs <= 3; jobs += 2) {
        g_autoptr(Run) result = run(input, PUPPET " -j %d %s", jobs, flags);
        assert_contains(result->err, message);
        g_assert_cmpstr(result->out, ==, out);
        g_assert_cmpint(result->status, ==, status);
    }
}

static void test_crashes(void) {
    const char *const crashes[][2] = {
        {"crash-in-solve", "crashed with SIGSEGV while solving"},
        {"crash-in-render", "crashed with SIGSEGV while rendering"},
        {"exit", "called exit while solving"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++) {
        g_autofree char *input = g_strdup_printf("sleep 50\na\nb\nc\n%s\nlater\n", crashes[i][0]);
        g_autofree char *message =
            g_strdup_printf("the plugin puppet %s the puzzle at <stdin>:5\n", crashes[i][1]);
        assert_ends(input, "", 4, "sleep 50\na\nb\nc\n", message);
    }
}

/* Puzzles read but not yet solved stay unanswered: a crashed plugin is not called again. */
static void test_crash_while_reading(void) {
    g_autoptr(Run) result = run("a\nb\nc\ncrash-in-parse\nlater\n", PUPPET);
    assert_contains(result->err, "crashed with SIGSEGV while reading the puzzle at <stdin>:4\n");
    g_assert_true(g_str_has_prefix(result->out, "a\n") &&
                  g_str_has_prefix("a\nb\nc\n", result->out));
    g_assert_cmpint(result->status, ==, 4);
}

static void test_stack_overflow(void) {
    if (!skipped_under_sanitizers())
        assert_ends("a\noverflow\n", "", 4, "a\n", "crashed with SIGSEGV while solving");
}

static void test_time_limit(void) {
    assert_ends("a\nspin 60000\nb\n", "--time-limit 0.05", 3, "a\nunknown\nb\n",
                "<stdin>:2: unknown: the time limit of 0.05 s was reached");
}

static void test_ignored_time_limit(void) {
    const char *const input = "a\nb\nsleep 60000\nlater\n";
    assert_ends(input, "--time-limit 0.05", 3, "a\nb\nunknown\n",
                "<stdin>:3: unknown: the plugin puppet ignores the time limit");
    assert_fails(input, 3, "ignores", PUPPET " --time-limit 0.05 -f svg -o kept.svg");
    assert_prints(NULL, "3\n", "xmllint --xpath 'count(/*/*[local-name()=\"g\"])' kept.svg");
}

static void test_memory_limit(void) {
    assert_ends("hold 11\nhold 9\n", "--memory-limit 10", 3, "unknown\nhold 9\n",
                "the memory limit of 10 MiB was reached");
}

static void test_crowded_puzzles_run_alone(void) {
    const char *const input = "hold 30\nhold 31\nhold 5\nhold 32\nhold 33\nhold 6\nhold 34\n";
    assert_prints(input, input, PUPPET " --memory-limit 40 -j 5");
}

static void test_default_limit_counts_rlimit(void) {
    if (!skipped_under_sanitizers())
        assert_fails("hold 200", 3, "the memory limit of 128 MiB", "ulimit -v 262144; " PUPPET);
}

static void test_out_of_memory_outside_the_budget(void) {
    if (!skipped_under_sanitizers())
        assert_fails("4096\n1\n0,0\n0,0\n1\n0,0\n0,0\n", 3, "ran out of memory while rendering",
                     "ulimit -v 65536; engine --game battleship");
}

static void test_progress(void) {
    write_file("slow", "spin 1500\n");
    g_autofree char *screen = output_of(NULL, "script -qec '" PUPPET " slow' /dev/null");
    g_assert_true(
        g_regex_match_simple("Solving for 1 s: 0 answered, [0-9]+ turns *\r.* +\rspin 1500\r\n$",
                             screen, G_REGEX_DOTALL, 0));
    assert_prints(NULL, "spin 1500\n", PUPPET " slow");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/faults/crashes", test_crashes);
    g_test_add_func("/faults/crash-while-reading", test_crash_while_reading);
    g_test_add_func("/faults/stack-overflow", test_stack_overflow);
    g_test_add_func("/faults/time-limit", test_time_limit);
    g_test_add_func("/faults/ignored-time-limit", test_ignored_time_limit);
    g_test_add_func("/faults/memory-limit", test_memory_limit);
    g_test_add_func("/faults/crowded-puzzles-run-alone", test_crowded_puzzles_run_alone);
    g_test_add_func("/faults/default-limit-counts-rlimit", test_default_limit_counts_rlimit);
    g_test_add_func("/faults/out-of-memory", test_out_of_memory_outside_the_budget);
    g_test_add_func("/faults/progress", test_progress);
    return tests_run();
}
