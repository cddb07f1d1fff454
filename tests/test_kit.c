/* --new and --check. */
#include "support/run.h"

static void test_new_game(void) {
    g_autofree char *report =
        output_of(NULL, "engine --new my_Game2 && make -s -C my_Game2 check install");
    assert_contains(report, "./my_Game2.so passes\n3\n");
    assert_prints(NULL, "my_Game2\n", "engine --list | grep -o my_Game2");
    assert_prints(NULL, "",
                  "(($(wc -l < my_Game2/my_Game2.c) <= 120)) && ! grep -r newgame my_Game2");
}

static void test_new_refuses(void) {
    const char *const names[] = {"''", "9lives", "a-b", "../up", "'a b'", "'$(x)'", "caf\u00E9"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        assert_fails(NULL, 2, "cannot name a game", "engine --new %s", names[i]);
    assert_fails(NULL, 2, "already exists", "echo mine > taken; engine --new taken");
    assert_fails(NULL, 2, "already exists", "mkdir folder; engine --new folder");
    assert_prints(NULL, "mine\n", "cat taken; ls folder");
}

static void test_new_from_an_awkward_path(void) {
    g_setenv("ODD", "it's a $(dir) #1 \\#2", TRUE);
    assert_prints(
        NULL, "odd/odd.so\n",
        "mkdir \"$ODD\" && cp -rL \"$BUILD\"/{engine,plugins,include,template} \"$ODD\" && "
        "\"$ODD/engine\" --new odd > /dev/null && PATH=${PATH#*:} make -s -C odd && ls odd/*.so");
}

static void test_check_finds_each_flaw(void) {
    const char *const flaws[][2] = {
        {"no_solve", "FAIL  descriptor: its descriptor lacks the function solve"},
        {"misnamed", "FAIL  descriptor: its name is 'other', but its file is misnamed.so"},
        {"wrong_sample", "FAIL  sample: the answer is '300', but sample_answer is '4'"},
        {"no_header", "start it with ENGINE_PLUGIN_HEADER"},
        {"uncounted", "lacks a capability_count"},
        {"small_puzzle", "FAIL  sizes: puzzle_size is 1, but at least 2 bytes"},
        {"small_solution", "FAIL  sizes: solution_size is 1, but at least 2 bytes"},
        {"nameless_second", "FAIL  rules: the plugin's status names a second player"},
        {"chatty", "FAIL  sizes: it prints"},
        {"bad_scene", "FAIL  scene: with --format svg: "},
        {"twin_facts", "FAIL  scene: with --format json: duplicate object key"},
        {"forgetful", "FAIL  repeat: "},
        {"racy", "ok    repeat\nFAIL  threads: "},
        {"trusting", "FAIL  truncation: it crashes while reading"},
        {"silent_refusal", "without calling engine_fail"},
        {"deaf", "FAIL  cancellation: it works on"},
        {"guessing", "FAIL  cancellation: when out of time: the answer is '0'"},
        {"careless", "FAIL  cancellation: it crashes while solving"},
        {"rule_breaker", "FAIL  rules: the rules give '301', but solve gives '300'"},
        {"twin_names", "FAIL  rules: the name '0'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(flaws); i++)
        assert_fails(NULL, 1, flaws[i][1], "engine --check \"$BUILD/fixtures/flawed/%s.so\" >&2",
                     flaws[i][0]);
    assert_prints(NULL, "9\n",
                  "engine --check \"$BUILD/fixtures/flawed/flawless.so\" | grep -c ^ok");
    assert_fails(NULL, 2, "there is no file ./absent.so", "engine --check ./absent.so");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/kit/new-game", test_new_game);
    g_test_add_func("/kit/new-refuses", test_new_refuses);
    g_test_add_func("/kit/new-from-an-awkward-path", test_new_from_an_awkward_path);
    g_test_add_func("/kit/check-finds-each-flaw", test_check_finds_each_flaw);
    return tests_run();
}
