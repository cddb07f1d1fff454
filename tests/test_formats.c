/* One scene in three formats: text stays text, and bad calls are refused. */
#include "games/powerball/arenas.h"
#include "support/run.h"

#include <jansson.h>

#define HOSTILE "</text><b a=\"'\">&amp;\\\033[31m\xC2\x9B"
#define CLEANED "</text><b a=\"'\">&amp;\\\uFFFD[31m\uFFFD"

static void write_hostile_file(void) {
    write_file("<a&\033\xFF>",
               "TITLE TITLE TITLE " HOSTILE "\nshow " HOSTILE "\ninvalid " HOSTILE "\n");
}

static void test_text_stays_text(void) {
    write_hostile_file();
    g_autoptr(Run) result = run(NULL, PUPPET " --explain '<a'* '<a'* 2>&1");
    g_assert_true(g_utf8_validate(result->out, -1, NULL));
    g_assert_null(strchr(result->out, '\033'));
    g_assert_null(strstr(result->out, "\xC2\x9B"));
    assert_contains(result->out, "<a&\uFFFD\uFFFD>:2:\nTITLE TITLE TITLE " CLEANED "\n" CLEANED
                                 "\n" CLEANED ": -1\n");
}

static void test_json_stays_text(void) {
    write_hostile_file();
    g_autoptr(Run) result = run(NULL, PUPPET " --explain -f json '<a'*");
    g_auto(GStrv) lines = g_strsplit(result->out, "\n", -1);
    json_auto_t *solved = json_loads(lines[0], JSON_REJECT_DUPLICATES, NULL);
    const char *file = NULL, *title = NULL, *fact = NULL;
    int score = 0;
    g_assert_cmpint(json_unpack(solved, "{s{ss}sssssi}", "source", "file", &file, "title", &title,
                                HOSTILE, &fact, "score", &score),
                    ==, 0);
    g_assert_cmpstr(file, ==, "<a&\033\uFFFD>");
    g_assert_cmpstr(title, ==, "TITLE TITLE TITLE " HOSTILE);
    g_assert_cmpstr(fact, ==, HOSTILE);
    g_assert_cmpint(score, ==, -1);
    assert_contains(lines[1], "\"line\":3},\"status\":\"invalid\",\"message\":\"as ordered\"}");
}

static void test_svg_stays_text(void) {
    write_hostile_file();
    assert_fails(NULL, 1, "as ordered", PUPPET " --explain -f svg '<a'* '<a'* > both.svg");
    g_autofree char *text = output_of(NULL, "xmllint --xpath 'string(/*)' both.svg");
    assert_contains(text, "<a&\uFFFD\uFFFD>:2: TITLE TITLE TITLE " CLEANED);
    assert_contains(text, "<&\uFFFD\"");
    assert_contains(text, "error: as ordered");
    assert_prints(NULL, "0\n", "xmllint --xpath 'count(//*[local-name()=\"b\"])' both.svg");
}

static void test_json_statuses(void) {
    g_autoptr(Run) result = run("hi\nspin 9000", PUPPET " -f json --time-limit 0.01");
    g_assert_cmpstr(
        result->out, ==,
        "{\"game\":\"puppet\",\"source\":{\"file\":\"<stdin>\",\"line\":1},\"status\":\"solved\","
        "\"answer\":\"hi\"}\n"
        "{\"game\":\"puppet\",\"source\":{\"file\":\"<stdin>\",\"line\":2},\"status\":\"unknown\","
        "\"message\":\"the time limit of 0.01 s was reached (see --time-limit)\"}\n");
}

static void test_refused_calls(void) {
    enum { MISUSES = 13 };
    for (int way = 0; way < MISUSES; way++) {
        g_autofree char *input = g_strdup_printf("a\nmisuse %d\nb\n", way);
        g_autoptr(Run) result = run(input, PUPPET);
        g_assert_cmpint(result->status, ==, 4);
        g_assert_cmpstr(result->out, ==, "a\nb\n");
        assert_contains(result->err, "<stdin>:2: error: the plugin puppet made a bad scene call: ");
        assert_prints(input, "", "(" PUPPET " -f svg 2> /dev/null || true) | xmllint --noout -");
    }
}

static void test_color_adds_no_meaning(void) {
    const char *const input = ".*.\n...\n.X.\n...\n1 3 1 1\n";
    g_autofree char *plain =
        output_of(input, "engine --game powerball --explain --set show=starts");
    assert_prints(input, plain,
                  "engine --game powerball --explain --set show=starts --color always | sed "
                  "'s/\\x1b\\[[0-9;]*m//g'");
}

static void test_svg_parts(void) {
    const char *const count = "xmllint --xpath 'count(//*[local-name()=\"%s\"][%s])' -";
    g_autofree char *cars = g_strdup_printf(count, "path", "@stroke-width=7");
    g_autofree char *arrows = g_strdup_printf(count, "g", "@marker-end and *");
    g_autofree char *walls = g_strdup_printf(count, "text", ".=\"wall\"");
    /* Two cars at the start and in two frames; one path, and its sample in the legend. */
    assert_prints("oooBAAoBoooooooo", "6\n", "engine --game rushhour --explain -f svg | %s", cars);
    assert_prints("C.*XG", "2\n", "engine --game powerball --explain -f svg | %s", arrows);
    assert_prints("C.*XG\n\nC.*.G", "1\n", "engine --game powerball -f svg | %s", walls);
}

static void test_large_map_stays_small(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Puzzle *puzzle = arena_random(random, 500, 500, 0.3);
    g_autoptr(GString) text = g_string_new(NULL);
    puzzle->contestant =
        (EnginePoint){puzzle->basket.x + (puzzle->basket.x ? -1 : 1), puzzle->basket.y};
    ((char *)puzzle->cells)[cell_index(puzzle, puzzle->contestant)] = OPEN;
    arena_append(text, puzzle);
    assert_prints(text->str, "true\n",
                  "engine --game powerball -f svg > map.svg && (($(wc -c < map.svg) < 500000)) && "
                  "xmllint --xpath 'count(//*) < 200' map.svg");
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/formats/text-stays-text", test_text_stays_text);
    g_test_add_func("/formats/json-stays-text", test_json_stays_text);
    g_test_add_func("/formats/svg-stays-text", test_svg_stays_text);
    g_test_add_func("/formats/json-statuses", test_json_statuses);
    g_test_add_func("/formats/refused-calls", test_refused_calls);
    g_test_add_func("/formats/color-adds-no-meaning", test_color_adds_no_meaning);
    g_test_add_func("/formats/svg-parts", test_svg_parts);
    g_test_add_func("/formats/large-map-stays-small", test_large_map_stays_small);
    return tests_run();
}
