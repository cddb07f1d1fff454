/* A path's winding counts the walls above it, added as it goes one way across the arena and taken
 * off as it goes back. The windings of two paths that have the same ends and do not cross differ by
 * the number of walls between them. Shortest paths of least winding never need to cross, so a step
 * crosses a seam exactly when it changes the winding by more or less than its own share. */
#include "unrolling.h"

/* The winding with which `cell` is reached through its neighbour in `direction`. */
static uint32_t winding_through(const Unrolling *unrolling, Cell cell, unsigned direction) {
    static const uint32_t RIGHTWARD[DIRECTIONS] = {1, 0, -1U, 1, -1U, 1, 0, -1U};
    const Cell neighbour = cell + unrolling->gladiator->board->steps[direction];
    const Cell left = RIGHTWARD[direction] == 1 ? neighbour : cell;
    return unrolling->windings[neighbour] +
           unrolling->sign * RIGHTWARD[direction] * unrolling->walls_above[left];
}

static uint32_t least_winding(const Unrolling *unrolling, Cell cell) {
    Exits back =
        flood_exits_below(unrolling->gladiator, cell, unrolling->gladiator->distance[cell]);
    uint32_t least = winding_through(unrolling, cell, take_direction(&back));
    while (back) {
        const uint32_t winding = winding_through(unrolling, cell, take_direction(&back));
        least = (int32_t)(winding - least) < 0 ? winding : least;
    }
    return least;
}

bool unrolling_init(Unrolling *unrolling, const Flood *gladiator, Hand hand) {
    const Board *board = gladiator->board;
    uint16_t *walls_above = engine_alloc(board->job, board->size, sizeof *walls_above);
    uint32_t *windings = engine_alloc(board->job, board->size, sizeof *windings);
    if (!walls_above || !windings)
        return false;
    *unrolling = (Unrolling){gladiator, walls_above, windings, hand == ONE_HAND ? 1 : -1U};
    for (Cell above = 0, cell = board->stride; cell < board->size; above++, cell++)
        walls_above[cell] = (uint16_t)(walls_above[above] + !board->open[above]);
    for (uint32_t i = 1; i < gladiator->count; i++) {
        if (board_stopped(board, i))
            return false;
        windings[gladiator->cells[i]] = least_winding(unrolling, gladiator->cells[i]);
    }
    return true;
}

void unrolling_release(Unrolling *unrolling) {
    engine_release(unrolling->gladiator->board->job, unrolling->walls_above);
    engine_release(unrolling->gladiator->board->job, unrolling->windings);
}

Exits unrolling_exits(const Unrolling *unrolling, Cell cell) {
    unsigned seamless = 0;
    for (Exits exits = unrolling->gladiator->board->exits[cell]; exits;) {
        const unsigned direction = take_direction(&exits);
        const bool agrees =
            winding_through(unrolling, cell, direction) == unrolling->windings[cell];
        seamless |= (unsigned)agrees << direction;
    }
    return (Exits)seamless;
}
