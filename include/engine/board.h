/* Reading a drawn board, one character a cell: all the parsing that most grid games need. */
#ifndef ENGINE_BOARD_H
#define ENGINE_BOARD_H

#include <engine/input.h>

struct EngineBoardFormat {
    const char *alphabet;        /* the ASCII characters that a cell may be */
    uint32_t min_side, max_side; /* for both the width and the height */
    bool square;                 /* it has as many rows as columns */
};

struct EngineBoard {
    uint32_t width, height;
    char *cells;             /* row by row, then a NUL; lasts as long as the puzzle */
    const char *const *rows; /* the input's lines, until `parse` returns */
};

/* Reads an optional title and a board, ignoring spaces. A blank line parts two boards. Returns
 * ENGINE_PARSED, or else a result to pass on: ENGINE_END, or ENGINE_INVALID with the fault told. */
static inline EngineParsed engine_read_board(EngineInput *input, const EngineBoardFormat *format,
                                             EngineBoard *board) {
    return input->host->read_board(input, format, board);
}

/* Where `cells[index]` stands in the input, for engine_fail. */
static inline const char *engine_cell_source(const EngineBoard *board, size_t index) {
    const char *at = board->rows[index / board->width];
    for (size_t cells_to_pass = index % board->width; *at == ' ' || cells_to_pass-- > 0;)
        at++;
    return at;
}

#endif
