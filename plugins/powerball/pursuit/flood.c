#include "flood.h"

bool flood_init(Flood *flood, const Board *board) {
    uint32_t *distance = engine_alloc(board->job, board->size, sizeof *distance);
    Cell *cells = engine_alloc(board->job, board->open_count + 1, sizeof *cells);
    if (!distance || !cells)
        return false;
    for (Cell cell = 0, size = board->size; cell < size; cell++)
        distance[cell] = UNREACHED;
    *flood = (Flood){.board = board, .distance = distance, .cells = cells};
    return true;
}

void flood_clear(Flood *flood) {
    for (uint32_t i = 0; i < flood->count; i++)
        flood->distance[flood->cells[i]] = UNREACHED;
    flood->count = flood->expanded = 0;
}

bool flood_spread(Flood *flood, uint32_t limit) {
    const Board *board = flood->board;
    Flood local = *flood; /* which stays in registers */
    for (; local.expanded < local.count; local.expanded++) {
        const Cell cell = local.cells[local.expanded];
        const uint32_t distance = local.distance[cell];
        if (distance >= limit)
            break;
        if (board_stopped(board, local.expanded))
            return false;
        for (Exits exits = board->exits[cell]; exits;) {
            /* As flood_add, but without a branch that would often be guessed wrong. */
            const Cell next = cell + board->steps[take_direction(&exits)];
            const uint32_t before = local.distance[next];
            local.distance[next] = before <= distance ? before : distance + 1;
            local.cells[local.count] = next;
            local.count += before == UNREACHED;
        }
    }
    *flood = local;
    return true;
}

bool flood_from(Flood *flood, Cell source, uint32_t limit) {
    flood_clear(flood);
    flood_add(flood, source, 0);
    return flood_spread(flood, limit);
}

bool flood_from_doors(Flood *flood, uint32_t limit) {
    flood_clear(flood);
    for (uint32_t i = 0; i < flood->board->doors.count; i++)
        flood_add(flood, flood->board->doors.cells[i], 0);
    return flood_spread(flood, limit);
}

void flood_keep_between(Flood *flood, const Flood *other, uint32_t total) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < flood->count; i++) {
        const Cell cell = flood->cells[i];
        if (flood->distance[cell] + other->distance[cell] <= total)
            flood->cells[kept++] = cell;
        else
            flood->distance[cell] = UNREACHED;
    }
    flood->count = flood->expanded = kept;
}

Cell flood_descend(const Flood *flood, Cell cell, Cell anchor) {
    const CellList moves = board_moves(flood->board, cell, anchor);
    for (uint32_t i = 0; i < moves.count; i++)
        if (flood->distance[moves.cells[i]] < flood->distance[cell])
            return moves.cells[i];
    return cell;
}
