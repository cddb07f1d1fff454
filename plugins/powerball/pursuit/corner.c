#include "corner.h"

#include "race.h"

static bool is_door(const Board *board, Cell cell) {
    /* Counted from the first cell of the 3 x 3 square around the basket. */
    const Cell offset = cell - board->basket + board->stride + 1;
    return offset < 3 * board->stride && offset % board->stride < 3;
}

bool corner_find_uncornered(const Unrolling *unrolling, Player mover, Flood *uncornered) {
    const Flood *gladiator = unrolling->gladiator;
    const Board *board = gladiator->board;
    const Race race = race_begin(uncornered, mover);
    for (uint32_t i = gladiator->count; i-- > 0;) {
        if (board_stopped(board, i))
            return false;
        const Cell cell = gladiator->cells[i];
        if ((is_door(board, cell) || unrolling_exits(unrolling, cell) != board->exits[cell]) &&
            !race_add_finish(&race, cell, gladiator->distance[cell]))
            return false;
    }
    return race_run(&race);
}

bool corner_prove(Inquiry *inquiry) {
    const Flood *gladiator = &inquiry->from_gladiator;
    Flood *uncornered = &inquiry->scratch[0];
    for (Hand hand = 0; hand < HANDS && inquiry_doubts(inquiry, CAUGHT); hand++) {
        Unrolling unrolling;
        if (!unrolling_init(&unrolling, gladiator, hand) ||
            !corner_find_uncornered(&unrolling, inquiry->mover, uncornered))
            return false;
        unrolling_release(&unrolling);
        for (uint32_t i = 0; i < inquiry->start_count; i++) {
            const Cell start = inquiry->starts[i];
            if (flood_reached(gladiator, start) && !flood_reached(uncornered, start))
                inquiry->possible[start] &= MAY_BE_CAUGHT;
        }
        inquiry_drop_decided(inquiry);
    }
    return true;
}

Cell corner_parent(const Unrolling *unrolling, Cell cell) {
    const Flood *gladiator = unrolling->gladiator;
    const uint32_t distance = gladiator->distance[cell];
    const Exits seamless = unrolling_exits(unrolling, cell);
    Exits parents = covering_exits(seamless & flood_exits_below(gladiator, cell, distance + 1)) &
                    flood_exits_below(gladiator, cell, distance);
    return cell + gladiator->board->steps[take_direction(&parents)];
}
