#include "examples.h"

#include "run.h"

char *fenced_blocks(const char *page, const char *language) {
    g_autofree char *text = read_file(page), *fence = g_strdup_printf("```%s\n", language);
    g_auto(GStrv) parts = g_strsplit(text, fence, -1);
    GString *blocks = g_string_new(NULL);
    for (char **part = parts + 1; *part; part++)
        g_string_append_len(blocks, *part, strstr(*part, "```") - *part);
    return g_string_free(blocks, FALSE);
}

static void run_example(const char *command, const char *shown, const char *folder,
                        const char *setup) {
    if (g_str_has_prefix(command, "cat ")) {
        g_autofree char *path = g_build_filename(folder, command + strlen("cat "), NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            write_file(path, shown);
    }
    assert_prints(NULL, shown, "%s\ncd '%s' && HOME=$PWD && exec 2>&1 && %s", setup, folder,
                  command);
}

int run_examples(const char *page, const char *folder, const char *setup) {
    g_autofree char *blocks = fenced_blocks(page, "console");
    g_autofree char *session = g_strconcat("\n", blocks, NULL);
    g_auto(GStrv) examples = g_strsplit(g_strchomp(session), "\n$ ", -1);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0777), ==, 0);
    int count = 0;
    for (; examples[0] && examples[count + 1]; count++) {
        g_autofree char *example = g_strconcat(examples[count + 1], "\n", NULL);
        char *end_of_command = strchr(example, '\n');
        *end_of_command = '\0';
        run_example(example, end_of_command + 1, folder, setup);
    }
    return count;
}
