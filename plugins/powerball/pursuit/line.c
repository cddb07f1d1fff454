#include "line.h"

#include "array.h"

Line line_begin(const Board *board, Cell contestant, Cell gladiator) {
    return (Line){
        .board = board, .starts = {contestant, gladiator}, .players = {contestant, gladiator}};
}

bool line_play(Line *line, Cell cell) {
    line->moves = array_reserve(line->board->job, line->moves, &line->capacity, line->count + 1,
                                sizeof *line->moves);
    if (!line->moves)
        return false;
    line->players[line_mover(line)] = cell;
    line->moves[line->count++] = board_point(line->board, cell);
    return !board_stopped(line->board, (uint32_t)line->count);
}
