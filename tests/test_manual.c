/* The manual's examples run, its links lead somewhere, and it names every flag. */
#include "support/examples.h"
#include "support/run.h"

static void test_examples(void) {
    g_autofree char *found = output_of(
        NULL, "cd \"$SOURCE\" && grep -l '^```console' README.md docs/*.md plugins/*/README.md");
    g_auto(GStrv) pages = g_strsplit(g_strchomp(found), "\n", -1);
    g_autofree char *tutorial_code = fenced_blocks(SOURCE_DIR "/docs/tutorial.md", "c");
    g_assert_cmpint(g_mkdir_with_parents("docs/tutorial.md", 0777), ==, 0);
    write_file("docs/tutorial.md/lights.c", tutorial_code);
    for (char **page = pages; *page; page++) {
        g_autofree char *path = g_build_filename(SOURCE_DIR, *page, NULL);
        g_assert_cmpint(run_examples(path, *page, ""), >, 0);
    }
}

static void test_links(void) {
    assert_prints(NULL, "",
                  "cd \"$SOURCE\"; for page in README.md $(find docs plugins -name '*.md'); do\n"
                  "  for link in $(grep -o '](\\([^)#:]*\\)[)#]' $page | tr -d ']()#'); do\n"
                  "    [ -e $(dirname $page)/$link ] || echo $page: $link\n"
                  "done; done");
}

static void test_every_flag(void) {
    assert_prints(NULL, "",
                  "man -l --warnings \"$SOURCE/config/engine.1\" > man.txt || exit\n"
                  "for flag in $(engine --help | grep -o -e '--[a-z-]*'); do\n"
                  "  for page in man.txt \"$SOURCE/docs/command-line.md\"; do\n"
                  "    grep -q -e $flag \"$page\" || echo $page lacks $flag\n"
                  "done; done");
}

static void test_completion(void) {
    const char *const cases[][2] = {
        {"r --game", "rushhour\n"}, {"--mem engine", "--memory-limit\n"}, {"s -f", "svg\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_prints(
            NULL, cases[i][1],
            ". \"$SOURCE/config/completion.bash\"; _engine engine %s; echo \"${COMPREPLY[@]}\"",
            cases[i][0]);
}

static void test_pictures_are_current(void) {
    assert_prints(NULL, "",
                  "make -s -C \"$SOURCE\" pictures ENGINE=engine PICTURES=\"$PWD\" > /dev/null && "
                  "for picture in *.svg; do cmp $picture \"$SOURCE/docs/$picture\" || exit; done");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/manual/examples", test_examples);
    g_test_add_func("/manual/links", test_links);
    g_test_add_func("/manual/every-flag", test_every_flag);
    g_test_add_func("/manual/completion", test_completion);
    g_test_add_func("/manual/pictures-are-current", test_pictures_are_current);
    return tests_run();
}
