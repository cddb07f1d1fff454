#include "generate.h"

char *nonogram_random_grid(GRand *random, int width, int height, double density) {
    char *grid = g_strnfill((gsize)width * (gsize)height, '0');
    for (char *cell = grid; *cell; cell++)
        if (g_rand_double(random) < density)
            *cell = '1';
    return grid;
}

Sheet *nonogram_random_sheet(GRand *random, int width, int height, double density) {
    g_autofree char *grid = nonogram_random_grid(random, width, height, density);
    return nonogram_sheet_of(grid, (uint32_t)width, (uint32_t)height);
}

static void append_clues(GString *text, const EngineClue *clues, int count, char separator) {
    for (const EngineClue *clue = clues; clue < &clues[count]; clue++) {
        g_string_append_printf(text, "%u", clue->count ? clue->numbers[0] : 0);
        for (size_t block = 1; block < clue->count; block++)
            g_string_append_printf(text, "%c%u", separator, clue->numbers[block]);
        g_string_append_c(text, '\n');
    }
}

void nonogram_append_random(GString *text, GRand *random, int width, int height, double density) {
    g_autoptr(Sheet) sheet = nonogram_random_sheet(random, width, height, density);
    g_string_append_printf(text, "width %d\nheight %d\nrows\n", width, height);
    append_clues(text, sheet->rows, height, ',');
    g_string_append(text, "columns\n");
    append_clues(text, sheet->columns, width, ',');
    g_string_append(text, "====\n");
}

void nonogram_append_tournament(GString *text, GRand *random, int number, int side,
                                double density) {
    g_autoptr(Sheet) sheet = nonogram_random_sheet(random, side, side, density);
    g_string_append_printf(text, "$%d\n", number);
    append_clues(text, sheet->columns, side, '\t');
    append_clues(text, sheet->rows, side, '\t');
}

void nonogram_append_dominoes(GString *text, int steps) {
    g_string_append_printf(text, "width %d\nheight %d\nrows\n3\n", 2 * steps + 1, 2 * steps + 1);
    for (int step = 1; step < steps; step++)
        g_string_append(text, "1\n3,1\n");
    g_string_append(text, "1\n1\ncolumns\n1\n1\n");
    for (int step = 1; step < steps; step++)
        g_string_append(text, "1,3\n1\n");
    g_string_append(text, "3\n====\n");
}
