#include "brute_force.h"

#include "sheet.h"

/* A line is a number with a bit for each cell. */
enum { LINE_COUNT = 1 << BRUTE_FORCE_MAX_SIDE };

typedef struct Tables {
    uint32_t rows[BRUTE_FORCE_MAX_SIDE][LINE_COUNT]; /* the lines that fit each row's clue */
    uint32_t row_counts[BRUTE_FORCE_MAX_SIDE];
    /* By column and depth: the first depth + 1 cells of the lines that fit its clue. */
    bool starts[BRUTE_FORCE_MAX_SIDE][BRUTE_FORCE_MAX_SIDE][LINE_COUNT];
} Tables;

static bool line_fits(uint32_t line, uint32_t length, const EngineClue *clue) {
    char cells[BRUTE_FORCE_MAX_SIDE];
    for (uint32_t i = 0; i < length; i++)
        cells[i] = line >> i & 1U ? '1' : '0';
    uint32_t numbers[MAX_BLOCKS];
    const EngineClue drawn = nonogram_clue_of(cells, length, 1, numbers);
    return nonogram_same_clue(&drawn, clue);
}

static void fill_tables(Tables *tables, const Nonogram *puzzle) {
    for (uint32_t y = 0; y < puzzle->height; y++)
        for (uint32_t line = 0; line < 1U << puzzle->width; line++)
            if (line_fits(line, puzzle->width, &puzzle->rows[y]))
                tables->rows[y][tables->row_counts[y]++] = line;
    for (uint32_t x = 0; x < puzzle->width; x++)
        for (uint32_t line = 0; line < 1U << puzzle->height; line++)
            if (line_fits(line, puzzle->height, &puzzle->columns[x]))
                for (uint32_t y = 0; y < puzzle->height; y++)
                    tables->starts[x][y][line % (2U << y)] = true;
}

/* NOLINTNEXTLINE(misc-no-recursion): one call deep for each row */
static uint32_t count_from(const Tables *tables, const Nonogram *puzzle, uint32_t y,
                           const uint32_t *columns_above) {
    if (y == puzzle->height)
        return 1;
    uint32_t count = 0;
    for (uint32_t i = 0; i < tables->row_counts[y]; i++) {
        uint32_t columns[BRUTE_FORCE_MAX_SIDE];
        bool possible = true;
        for (uint32_t x = 0; possible && x < puzzle->width; x++) {
            columns[x] = columns_above[x] | (tables->rows[y][i] >> x & 1U) << y;
            possible = tables->starts[x][y][columns[x]];
        }
        if (possible)
            count += count_from(tables, puzzle, y + 1, columns);
    }
    return count;
}

uint32_t nonogram_count_solutions(const Nonogram *puzzle) {
    g_assert_cmpuint(MAX(puzzle->width, puzzle->height), <=, BRUTE_FORCE_MAX_SIDE);
    Tables *tables = g_new0(Tables, 1);
    fill_tables(tables, puzzle);
    const uint32_t count = count_from(tables, puzzle, 0, (const uint32_t[BRUTE_FORCE_MAX_SIDE]){0});
    g_free(tables);
    return count;
}
