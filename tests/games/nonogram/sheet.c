#include "sheet.h"

enum { TOURNAMENT_SIDE = 25 };

EngineClue nonogram_clue_of(const char *cells, size_t length, size_t stride, uint32_t *numbers) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (cells[i * stride] != '1')
            continue;
        if (i == 0 || cells[(i - 1) * stride] != '1')
            numbers[count++] = 0;
        numbers[count - 1]++;
    }
    return (EngineClue){numbers, count};
}

bool nonogram_same_clue(const EngineClue *clue, const EngineClue *other) {
    bool same = clue->count == other->count;
    for (size_t block = 0; same && block < clue->count; block++)
        same = clue->numbers[block] == other->numbers[block];
    return same;
}

static Sheet *new_sheet(uint32_t width, uint32_t height) {
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->puzzle = (Nonogram){width, height, sheet->rows, sheet->columns};
    return sheet;
}

static EngineClue copy_clue(EngineClue clue) {
    return (EngineClue){g_memdup2(clue.numbers, clue.count * sizeof(uint32_t)), clue.count};
}

Sheet *nonogram_sheet_of(const char *grid, uint32_t width, uint32_t height) {
    Sheet *sheet = new_sheet(width, height);
    uint32_t numbers[MAX_BLOCKS];
    for (size_t y = 0; y < height; y++)
        sheet->rows[y] = copy_clue(nonogram_clue_of(&grid[y * width], width, 1, numbers));
    for (size_t x = 0; x < width; x++)
        sheet->columns[x] = copy_clue(nonogram_clue_of(&grid[x], height, width, numbers));
    return sheet;
}

/* Reads the lines below `line`, and returns the last of them. */
static char **read_clues(char **line, EngineClue *clues, uint32_t count) {
    for (uint32_t i = 0; i < count && line[1]; i++) {
        const char *at = g_strdelimit(*++line, "\t", ' ');
        uint32_t numbers[MAX_BLOCKS] = {0};
        const size_t blocks = engine_scan_list(&at, ",", numbers, MAX_BLOCKS);
        clues[i] = copy_clue((EngineClue){numbers, numbers[0] ? blocks : 0});
    }
    return line;
}

static void free_sheet(gpointer sheet) {
    nonogram_sheet_free(sheet);
}

GPtrArray *nonogram_read_sheets(const char *text) {
    GPtrArray *sheets = g_ptr_array_new_with_free_func(free_sheet);
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    Sheet *sheet = new_sheet(0, 0);
    int lists = 0;
    for (char **line = lines; *line; line++) {
        const char *at = *line;
        Nonogram *puzzle = &sheet->puzzle;
        const bool tournament = engine_scan_char(&at, '$');
        if (tournament)
            puzzle->width = puzzle->height = TOURNAMENT_SIDE;
        if (engine_scan_word(&at, "width"))
            engine_scan_number(&at, &puzzle->width);
        if (engine_scan_word(&at, "height"))
            engine_scan_number(&at, &puzzle->height);
        if (tournament || engine_scan_word(&at, "columns")) {
            line = read_clues(line, sheet->columns, puzzle->width);
            lists++;
        }
        if (tournament || engine_scan_word(&at, "rows")) {
            line = read_clues(line, sheet->rows, puzzle->height);
            lists++;
        }
        if (lists == 2) {
            g_ptr_array_add(sheets, sheet);
            sheet = new_sheet(0, 0);
            lists = 0;
        }
    }
    nonogram_sheet_free(sheet);
    return sheets;
}

void nonogram_sheet_free(Sheet *sheet) {
    for (size_t line = 0; line < MAX_SIDE; line++) {
        g_free((gpointer)sheet->rows[line].numbers);
        g_free((gpointer)sheet->columns[line].numbers);
    }
    g_free(sheet);
}

bool nonogram_grid_fits(const Nonogram *puzzle, const char *grid) {
    const size_t cell_count = (size_t)puzzle->width * puzzle->height;
    if (strspn(grid, "01") != cell_count || grid[cell_count] != '\0')
        return false;
    g_autoptr(Sheet) drawn = nonogram_sheet_of(grid, puzzle->width, puzzle->height);
    bool fits = true;
    for (uint32_t y = 0; y < puzzle->height; y++)
        fits = fits && nonogram_same_clue(&drawn->rows[y], &puzzle->rows[y]);
    for (uint32_t x = 0; x < puzzle->width; x++)
        fits = fits && nonogram_same_clue(&drawn->columns[x], &puzzle->columns[x]);
    return fits;
}
