/* What every folder under plugins/ must pass, with no edit here. */
#include "support/run.h"

#include <stdlib.h>

static char *samples_of(const char *game, const char *folder) {
    return g_build_filename(SOURCE_DIR, "plugins", game, "samples", folder, NULL);
}

static void test_check(gconstpointer game) {
    g_autofree char *report = output_of(NULL, "engine --check %s", (const char *)game);
    assert_contains(report, " passes\n");
}

/* With `shared` every file gives that one's contents; without, each has its own .expected. */
static void assert_samples(const char *game, const char *subfolder, const char *shared) {
    g_autofree char *folder = samples_of(game, subfolder);
    g_auto(GStrv) names = list_folder(folder);
    for (char **name = names; *name; name++) {
        if (!strchr(*name, '.') || g_str_has_suffix(*name, ".expected"))
            continue;
        g_autofree char *stem = g_strndup(*name, strcspn(*name, "."));
        g_autofree char *path = g_strdup_printf("%s/%s.expected", folder, shared ? shared : stem);
        g_autofree char *expected = read_file(path);
        assert_prints(NULL, expected, "engine --game %s --verify '%s/%s'", game, folder, *name);
        assert_prints(NULL, expected, "engine --game %s < '%s/%s'", game, folder, *name);
        assert_prints(NULL, "", "engine --game %s --explain -f svg '%s/%s' | xmllint --noout -",
                      game, folder, *name);
    }
}

static void test_samples(gconstpointer game) {
    assert_samples(game, "", NULL);
    assert_samples(game, "forms", "all");
}

static void test_invalid(gconstpointer game) {
    g_autofree char *folder = samples_of(game, "invalid");
    g_auto(GStrv) names = list_folder(folder);
    for (char **name = names; *name; name++) {
        g_autoptr(Run) result =
            run(NULL, "cd '%s' && engine --game %s %s", folder, (const char *)game, *name);
        g_autofree char *place =
            g_strdup_printf("%s:%ld:", *name, strtol(*name + strlen("line"), NULL, 10));
        g_assert_cmpint(result->status, ==, 1);
        g_assert_cmpstr(result->out, ==, "");
        if (!g_str_has_prefix(result->err, place))
            g_error("expected an error at %s, not %s", place, result->err);
    }
}

/* The game's own sample, as --info shows it, saved in the ways that editors save. */
static void test_ways_of_saving(gconstpointer data) {
    const char *game = data;
    const char *const ways[] = {
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "head -c -1",
        "sed '1s/^/\\xEF\\xBB\\xBF/'",
        "sed 's/^/ \\t/; s/$/\\t \\xC2\\xA0/'",
        "sed '1s/^/\\n\\n/; $s/$/\\n\\n/'",
        "sed '1i A title of mine'",
    };
    g_autofree char *sample = output_of(
        NULL, "engine --info %s | sed '1,/^Sample:/d; /^Its answer:/,$d' | head -n -1 | cut -c 3-",
        game);
    g_autofree char *expected = output_of(sample, "engine --game %s", game);
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        assert_prints(sample, expected, "%s | engine --game %s", ways[i], game);
    assert_fails(sample, 1, "save it as UTF-8", "iconv -t UTF-16 | engine --game %s", game);
    assert_fails(sample, 1, "save it as UTF-8", "iconv -t UTF-16LE | engine --game %s", game);
    assert_fails(sample, 1, "<stdin>:1:4: error: this is not UTF-8",
                 "sed '1i Caf\\xE9 game' | engine --game %s", game);
    assert_fails(" \n\n", 1, "<stdin>:1:1: error: this file holds no puzzle", "engine --game %s",
                 game);
}

static void test_endless_input(gconstpointer game) {
    const char *const sources[][2] = {
        {"cat /dev/zero", "binary"},
        {"tr '\\0' 1 < /dev/zero", "longer than the limit"},
        {"yes ''", "longer than the limit of 1000000 lines"},
    };
    if (skipped_under_sanitizers())
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
        assert_fails(NULL, 1, sources[i][1], "ulimit -v 1048576; engine --game %s < <(%s)",
                     (const char *)game, sources[i][0]);
}

int main(int argc, char **argv) {
    const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {{"check", test_check},
                 {"samples", test_samples},
                 {"invalid", test_invalid},
                 {"ways-of-saving", test_ways_of_saving},
                 {"endless-input", test_endless_input}};
    tests_init(&argc, &argv);
    g_auto(GStrv) games = list_folder(SOURCE_DIR "/plugins");
    for (char **game = games; *game; game++)
        for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
            g_autofree char *path = g_strdup_printf("/games/%s/%s", *game, tests[i].name);
            g_test_add_data_func(path, *game, tests[i].run);
        }
    return tests_run();
}
