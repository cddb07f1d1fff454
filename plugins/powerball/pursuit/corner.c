#include "corner.h"

#include "race.h"

/* Where shortest paths pass a wall on both sides, the gladiator keeps to one hand. The two choices
 * put the seams in different places. Each is a factor, modulo 2^32. */
static const uint32_t HANDS[] = {1, -1U};

/* A path's winding counts the walls above it, added as it goes right and taken off as it goes
 * left. Two paths between the same cells that do not cross differ by the number of walls between
 * them. The paths of least winding to two neighbours never need to cross, so their windings agree
 * exactly when they end on neighbouring copies. */
typedef struct Unrolling {
    const Board *board;
    const Flood *gladiator;
    const uint16_t *walls_above;
    uint32_t *windings; /* the least, over the gladiator's shortest paths to each cell */
    uint32_t hand;
} Unrolling;

static bool prepare(Inquiry *inquiry) {
    if (inquiry->windings)
        return true;
    const Board *board = &inquiry->board;
    uint16_t *walls_above = engine_alloc(board->job, board->size, sizeof *walls_above);
    if (!walls_above)
        return false;
    for (Cell above = 0, cell = board->stride; cell < board->size; above++, cell++)
        walls_above[cell] = (uint16_t)(walls_above[above] + !board->open[above]);
    inquiry->walls_above = walls_above;
    inquiry->windings = engine_alloc(board->job, board->size, sizeof *inquiry->windings);
    return inquiry->windings != NULL;
}

/* The winding with which `cell` is reached through its neighbour in `direction`. */
static uint32_t winding_through(const Unrolling *unrolling, Cell cell, unsigned direction) {
    static const uint32_t RIGHTWARD[DIRECTIONS] = {1, 0, -1U, 1, -1U, 1, 0, -1U};
    const Cell neighbour = cell + unrolling->board->steps[direction];
    const Cell left = RIGHTWARD[direction] == 1 ? neighbour : cell;
    return unrolling->windings[neighbour] +
           unrolling->hand * RIGHTWARD[direction] * unrolling->walls_above[left];
}

static uint32_t least_winding(const Unrolling *unrolling, Cell cell) {
    const uint32_t *distance = unrolling->gladiator->distance;
    uint32_t least = 0;
    bool found = false;
    for (Exits exits = unrolling->board->exits[cell]; exits;) {
        const unsigned direction = take_direction(&exits);
        if (distance[cell + unrolling->board->steps[direction]] >= distance[cell])
            continue;
        const uint32_t winding = winding_through(unrolling, cell, direction);
        if (!found || (int32_t)(winding - least) < 0)
            least = winding;
        found = true;
    }
    return least;
}

static bool on_seam(const Unrolling *unrolling, Cell cell) {
    for (Exits exits = unrolling->board->exits[cell]; exits;)
        if (winding_through(unrolling, cell, take_direction(&exits)) != unrolling->windings[cell])
            return true;
    return false;
}

static bool is_door(const Board *board, Cell cell) {
    /* Counted from the corner of the 3 x 3 square around the basket. */
    const Cell offset = cell - board->basket + board->stride + 1;
    return offset < 3 * board->stride && offset % board->stride < 3;
}

/* Runs the race to the doors, the seams and the cells more than `moves` from the gladiator, whose
 * flood must go beyond that. */
static bool race_out(const Inquiry *inquiry, const Flood *gladiator, uint32_t hand, uint32_t moves,
                     const Race *race) {
    const Board *board = &inquiry->board;
    const Unrolling unrolling = {board, gladiator, inquiry->walls_above, inquiry->windings, hand};
    for (uint32_t i = 0; i < gladiator->count; i++) {
        if (board_stopped(board, i))
            return false;
        unrolling.windings[gladiator->cells[i]] = least_winding(&unrolling, gladiator->cells[i]);
    }
    for (uint32_t i = gladiator->count; i-- > 0;) {
        if (board_stopped(board, i))
            return false;
        const Cell cell = gladiator->cells[i];
        const uint32_t distance = gladiator->distance[cell];
        const bool way_out = distance > moves || is_door(board, cell) || on_seam(&unrolling, cell);
        if (way_out && !race_add_finish(race, cell, distance))
            return false;
    }
    return race_run(race);
}

bool corner_prove(Inquiry *inquiry) {
    const Flood *gladiator = &inquiry->from_gladiator;
    for (size_t i = 0; i < ENGINE_COUNT(HANDS) && inquiry_doubts(inquiry, CAUGHT); i++) {
        const Race race = race_begin(&inquiry->scratch[0], inquiry->mover);
        if (!prepare(inquiry) || !race_out(inquiry, gladiator, HANDS[i], NO_LIMIT, &race))
            return false;
        for (uint32_t k = 0; k < inquiry->start_count; k++) {
            const Cell start = inquiry->starts[k];
            if (flood_reached(gladiator, start) && !flood_reached(race.winners, start))
                inquiry->possible[start] &= MAY_BE_CAUGHT;
        }
        inquiry_drop_decided(inquiry);
    }
    return true;
}

bool corner_within(Inquiry *inquiry, Cell contestant, Cell gladiator, uint32_t moves,
                   bool *proved) {
    *proved = false;
    Flood *near = &inquiry->scratch[1];
    if (!prepare(inquiry) || !flood_from(near, gladiator, moves + 1))
        return false;
    for (size_t i = 0; i < ENGINE_COUNT(HANDS) && !*proved; i++) {
        const Race race = race_begin(&inquiry->scratch[0], CONTESTANT);
        if (!race_out(inquiry, near, HANDS[i], moves, &race))
            return false;
        *proved = flood_reached(near, contestant) && !flood_reached(race.winners, contestant);
    }
    return true;
}
