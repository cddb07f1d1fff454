/* Finding, refusing and describing plugins. */
#include "support/run.h"

#define FLAWED "\"$BUILD\"/fixtures/flawed"

static void test_dropped_in(void) {
    assert_prints(NULL, "", "mkdir mine && cp " FLAWED "/flawless.so mine/");
    assert_prints(NULL, "flawless     1        Counts down\n",
                  "engine --plugin-dir mine --list | grep flawless");
    assert_prints("from 7", "7\n", "engine --plugin-dir mine --game flawless");
    assert_prints("from 7", "7\n", "engine --game mine/flawless.so");
}

static void test_unknown_game(void) {
    assert_fails(NULL, 2, "no game is called 'chess'; the games are: battleship, ",
                 "engine --game chess");
}

static void test_never_current_folder(void) {
    assert_fails(NULL, 2, "no game is called",
                 "cd " FLAWED
                 " && ENGINE_PLUGIN_PATH=: XDG_DATA_HOME= engine --plugin-dir '' --game flawless");
}

static void test_search_order(void) {
    const char *const folders[] = {"flag", "variable", ".config/engine/configured",
                                   ".local/share/engine/plugins"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        assert_prints(NULL, "", "install -D " FLAWED "/flawless.so %s/powerball.so", folders[i]);
    write_file(".config/engine/engine.conf", "[engine]\nplugin-path=missing:configured\n");
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_strconcat(folders[i], "/powerball.so", NULL);
        g_autoptr(Run) found =
            run(NULL,
                "export ENGINE_PLUGIN_PATH=variable\n"
                "engine --plugin-dir flag --info powerball; engine --plugin-dir flag --list; rm %s",
                path);
        assert_contains(found->out, path);
        assert_contains(found->err, "plugins/powerball.so is shadowed by ");
        assert_contains(found->err, path);
    }
    assert_prints(NULL, "  " BUILD_DIR "/plugins/powerball.so\n",
                  "engine --info powerball | grep '[.]so$'");
}

static void test_refusals(void) {
    const char *const reasons[][2] = {
        {"other_abi", "it has ABI version 2, and this engine has 1"},
        {"short_descriptor", "its descriptor is too small"},
        {"no_symbol", "it does not export the symbol engine_plugin"},
        {"no_solve", "its descriptor lacks the function solve"},
        {"no_successors", "its moves capability lacks the function successors"},
        {"text", "it cannot be loaded as a shared library"},
    };
    assert_prints(NULL, "", "cp -r " FLAWED " all && echo hello > all/text.so");
    g_autoptr(Run) list = run(NULL, "engine --plugin-dir all --list");
    for (size_t i = 0; i < G_N_ELEMENTS(reasons); i++) {
        g_autofree char *message =
            g_strdup_printf("all/%s.so is refused: %s", reasons[i][0], reasons[i][1]);
        assert_fails(NULL, 2, message, "engine --plugin-dir all --game %s", reasons[i][0]);
        assert_contains(list->err, message);
        g_assert_null(strstr(list->out, reasons[i][0]));
    }
    g_assert_cmpint(list->status, ==, 0);
    assert_contains(list->err, "crash_on_load.so is refused: it crashes while loading");
    assert_contains(list->err, "hang_on_load.so is refused: it hangs");
    assert_contains(list->out, "wrong_sample");
    assert_contains(list->out, "rushhour");
    assert_fails(NULL, 4, "the plugin crash_on_load crashed with SIGSEGV while loading",
                 "engine --game all/crash_on_load.so");
}

static void test_info(void) {
    g_autofree char *info = output_of(NULL, "engine --info powerball");
    assert_contains(info, "Input:\n  Rows of");
    assert_contains(info, "--set show=verdict|starts");
    assert_contains(info, "moves, for two players");
    assert_contains(info, "Sample:\n  .*.\n");
}

static void test_host_names_no_game(void) {
    assert_prints(
        NULL, "",
        "cd \"$SOURCE\" && ! grep -ril -e \"$(ls plugins)\" core include config/engine.conf");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/loader/dropped-in", test_dropped_in);
    g_test_add_func("/loader/unknown-game", test_unknown_game);
    g_test_add_func("/loader/never-current-folder", test_never_current_folder);
    g_test_add_func("/loader/search-order", test_search_order);
    g_test_add_func("/loader/refusals", test_refusals);
    g_test_add_func("/loader/info", test_info);
    g_test_add_func("/loader/host-names-no-game", test_host_names_no_game);
    return tests_run();
}
