/* Flags, configuration and exit statuses. */
#include "support/run.h"

static void test_usage(void) {
    const char *const mistakes[][2] = {
        {"", "give one of --game"},
        {"--list --info powerball", "give one of --game"},
        {"--list file", "go with --game"},
        {"--frobnicate", "Unknown option --frobnicate"},
        {"--game", "Missing argument"},
        {"--game powerball -f xml", "--format xml: expected text, json or svg"},
        {"--game powerball -f svg --brief", "does not go with"},
        {"--game powerball --jobs 0", "--jobs 0: expected auto, or a whole number"},
        {"--game powerball --time-limit nan", "--time-limit nan: expected none"},
        {"--game powerball --time-limit 1,5", "such as 2.5"},
        {"--game powerball --memory-limit 1G", "--memory-limit 1G: expected"},
        {"--game powerball --color red", "expected auto, always or never"},
        {"--game powerball --set colour=red", "the options of powerball are: basket, "},
        {"--game powerball --set show=all", "expected show=verdict|starts"},
        {"--game powerball --set show", "expected show=verdict|starts"},
        {"--game powerball --set basket=1", "expected basket=X,Y"},
        {"--game battleship --set a=b", "battleship has no options"},
        {"--game powerball --play", "name the puzzle's FILE"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++)
        assert_fails(NULL, 2, mistakes[i][1], "engine %s", mistakes[i][0]);
    assert_prints(NULL, "engine " ENGINE_VERSION " (plugin ABI 1)\n", "engine --version");
}

static void test_option_values(void) {
    assert_prints("options", "12 caf\u00E9=1\n",
                  "LC_ALL=C " PUPPET " --set count=12 --set word=caf\u00E9=1");
    assert_fails("options", 2, "expected count=NUMBER", PUPPET " --set count=99999999999");
}

static void test_several_files(void) {
    write_file("a", "one\n\ninvalid\ntwo\n");
    write_file("-b", "show hi\n");
    g_autoptr(Run) brief = run("in", PUPPET " --brief a --input-file a missing - -- -b");
    g_assert_cmpstr(brief->out, ==,
                    "a:1: one\na:3: error\na:4: two\na:1: one\na:3: error\na:4: two\n"
                    "missing:1: error\n<stdin>:1: in\n-b:1: show hi\n");
    assert_contains(brief->err, "cannot read missing: No such file");
    g_assert_cmpint(brief->status, ==, 2);
    assert_prints(NULL, "./-b:1:\nhi: -1\n./-b:1:\nhi: -1\n", PUPPET " ./-b ./-b | grep :");
    assert_fails(NULL, 2, "cannot read .: Is a directory", PUPPET " .");
}

static void test_status_order(void) {
    assert_fails("spin 9000", 3, "time limit of 0.01 s", PUPPET " --time-limit 0.01");
    assert_fails("spin 9000\ninvalid", 1, "as ordered", PUPPET " --time-limit 0.01");
    assert_fails("reject", 1, "<stdin>:1: error: rejected as ordered", PUPPET);
    assert_fails("invalid", 2, "cannot read", PUPPET " - missing");
    assert_fails("crash-in-solve", 4, "cannot read", PUPPET " missing -");
}

static void test_order_for_any_jobs(void) {
    g_autoptr(GString) orders = g_string_new(NULL);
    for (int i = 0; i < 20000; i++)
        g_string_append_printf(orders, i % 1999 ? "line %d\n" : "sleep 9 %d\n", i);
    assert_prints(orders->str, orders->str, PUPPET " -j1");
    assert_prints(orders->str, orders->str, PUPPET " -j 2");
    assert_prints(orders->str, orders->str, "cat | " PUPPET " --jobs=7");
}

static void test_color(void) {
    const char *const ways[][2] = {
        {"engine", "0\n"},
        {"NO_COLOR=1 engine --color always", "1\n"},
        {"on_terminal engine", "1\n"},
        {"NO_COLOR=1 on_terminal engine", "0\n"},
        {"on_terminal engine --color never", "0\n"},
    };
    write_file("jam", "oooBAAoBoooooooo");
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        assert_prints(NULL, ways[i][1],
                      "on_terminal() { TERM=xterm script -qec \"$*\" /dev/null; }\n"
                      "%s --game rushhour --explain jam > out; grep -c -m 1 $'\\033' out || true",
                      ways[i][0]);
}

static void test_configuration(void) {
    g_assert_cmpint(g_mkdir_with_parents("xdg/engine", 0777), ==, 0);
    write_file("xdg/engine/engine.conf",
               "\xEF\xBB\xBF# mine\r\n[engine]\r\n  format = json \r\n\r\njobs=1");
    write_file("other.conf", "time-limit=0.01\n");
    g_setenv("XDG_CONFIG_HOME", "xdg", TRUE);
    assert_prints("hi", "{\"game\":\"puppet\"\n", PUPPET " | cut -d , -f 1");
    assert_prints("hi", "hi\n", PUPPET " -f text");
    assert_prints("hi", "hi\n", PUPPET " --brief");
    assert_prints("hi", "hi\n", PUPPET " --config other.conf");
    assert_fails("spin 9000", 3, "0.01 s", PUPPET " --config other.conf");
    assert_prints("spin 30", "spin 30\n", PUPPET " --config other.conf --time-limit none");
    g_unsetenv("XDG_CONFIG_HOME");
    assert_prints("hi", "hi\n",
                  "sed 's/^#\\([a-z]\\)/\\1/' \"$BUILD/engine.conf\" > all.conf && " PUPPET
                  " --config all.conf");
}

static void test_broken_configuration(void) {
    const char *const faults[][2] = {
        {"[engine]\njobs 4\n", "bad.conf:2: \"jobs 4\": expected KEY=VALUE"},
        {"[engine]\n\njob=4\n", "bad.conf:3: \"job=4\": unknown key"},
        {"jobs=many\n", "bad.conf:1: \"jobs=many\": expected auto"},
        {"[engin]\n", "bad.conf:1: \"[engin]\": the only group is [engine]"},
        {"# caf\xE9\n", "bad.conf: this is not UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        write_file("bad.conf", faults[i][0]);
        assert_fails(NULL, 2, faults[i][1], "engine --list --config bad.conf");
    }
    assert_fails(NULL, 2, "absent.conf", "engine --list --config absent.conf");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/command-line/usage", test_usage);
    g_test_add_func("/command-line/option-values", test_option_values);
    g_test_add_func("/command-line/several-files", test_several_files);
    g_test_add_func("/command-line/status-order", test_status_order);
    g_test_add_func("/command-line/order-for-any-jobs", test_order_for_any_jobs);
    g_test_add_func("/command-line/color", test_color);
    g_test_add_func("/command-line/configuration", test_configuration);
    g_test_add_func("/command-line/broken-configuration", test_broken_configuration);
    return tests_run();
}
