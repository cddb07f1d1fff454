#include "board.h"

static Exits exits_from(const bool *cell, ptrdiff_t stride) {
    const bool *above = cell - stride, *below = cell + stride;
    return (Exits)(above[-1] | above[0] << 1 | above[1] << 2 | cell[-1] << 3 | cell[1] << 4 |
                   below[-1] << 5 | below[0] << 6 | below[1] << 7);
}

static uint32_t copy_row(bool *open, const char *cells, int32_t width) {
    uint32_t count = 0;
    for (int32_t x = 0; x < width; x++) {
        open[x] = cells[x] == OPEN;
        count += open[x];
    }
    return count;
}

static CellList neighbours(const Board *board, Cell cell, Exits exits) {
    CellList list = {0};
    while (exits)
        list.cells[list.count++] = cell + board->steps[take_direction(&exits)];
    return list;
}

bool board_init(Board *board, EngineJob *job, const Puzzle *puzzle) {
    const uint32_t stride = (uint32_t)puzzle->width + 2;
    const uint32_t size = stride * ((uint32_t)puzzle->height + 2);
    bool *open = engine_alloc(job, size, sizeof *open);
    Exits *exits = engine_alloc(job, size, sizeof *exits);
    if (!open || !exits)
        return false;
    *board = (Board){
        .job = job,
        .stride = stride,
        .size = size,
        .open = open,
        .exits = exits,
        .steps = {-stride - 1, -stride, -stride + 1, -1U, 1, stride - 1, stride, stride + 1},
    };
    for (EnginePoint row = {0, 0}; row.y < puzzle->height; row.y++)
        board->open_count += copy_row(&open[board_cell(board, row)],
                                      &puzzle->cells[cell_index(puzzle, row)], puzzle->width);
    for (Cell cell = 0; cell < size; cell++) {
        if (board_stopped(board, cell))
            return false;
        if (open[cell])
            exits[cell] = exits_from(&open[cell], stride);
    }
    board->basket = board_cell(board, puzzle->basket);
    board->doors = neighbours(board, board->basket, exits_from(&open[board->basket], stride));
    return true;
}

static int32_t squared_distance(EnginePoint a, EnginePoint b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

CellList board_moves(const Board *board, Cell cell, Cell anchor) {
    CellList moves = neighbours(board, cell, board->exits[cell]);
    moves.cells[moves.count++] = cell;

    const EnginePoint target = board_point(board, anchor);
    int32_t keys[DIRECTIONS + 1];
    for (uint32_t sorted = 0; sorted < moves.count; sorted++) {
        const Cell move = moves.cells[sorted];
        const int32_t key = squared_distance(board_point(board, move), target);
        uint32_t at = sorted;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            moves.cells[at] = moves.cells[at - 1];
        }
        keys[at] = key;
        moves.cells[at] = move;
    }
    return moves;
}
