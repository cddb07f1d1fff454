/* Puzzles for tests and benchmarks, made and checked without the plugin's code. A grid is a string
 * of 0 and 1, row by row. */
#ifndef TESTS_NONOGRAM_SHEET_H
#define TESTS_NONOGRAM_SHEET_H

#include "nonogram/puzzle.h"

#include <glib.h>

/* A puzzle that owns its clues. */
typedef struct Sheet {
    Nonogram puzzle;
    EngineClue rows[MAX_SIDE], columns[MAX_SIDE];
} Sheet;

/* The clue of `length` cells, `stride` apart. `numbers` has room for MAX_BLOCKS. */
EngineClue nonogram_clue_of(const char *cells, size_t length, size_t stride, uint32_t *numbers);

bool nonogram_same_clue(const EngineClue *clue, const EngineClue *other);

Sheet *nonogram_sheet_of(const char *grid, uint32_t width, uint32_t height);

/* The sheets of a faultless .non bundle or 25 x 25 tournament file. */
GPtrArray *nonogram_read_sheets(const char *text);

void nonogram_sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, nonogram_sheet_free)

bool nonogram_grid_fits(const Nonogram *puzzle, const char *grid);

#endif
