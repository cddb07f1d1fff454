#include "win.h"

#include "corner.h"
#include "horizon.h"

/* How the horizon grows past the least length that the game can have. */
enum { FIRST_DELAY = 8, DELAY_GROWTH = 3 };

/* The contestant's nearest door; of several, one that the gladiator gets to last. */
static Cell nearest_door(const Inquiry *inquiry, const Flood *contestant) {
    const uint32_t *mine = contestant->distance, *his = inquiry->from_gladiator.distance;
    const CellList *doors = &inquiry->board.doors;
    Cell best = doors->cells[0];
    for (uint32_t i = 1; i < doors->count; i++) {
        const Cell door = doors->cells[i];
        if (mine[door] < mine[best] || (mine[door] == mine[best] && his[door] > his[best]))
            best = door;
    }
    return best;
}

/* Of the cells to which the contestant wins a race, the farthest from the gladiator. Waiting there,
 * he cannot be caught before the gladiator has come all the way. */
static Cell last_refuge(const Inquiry *inquiry, const Flood *contestant) {
    const Flood *gladiator = &inquiry->from_gladiator;
    const Cell *cell = &gladiator->cells[gladiator->count - 1];
    while (contestant->distance[*cell] >= gladiator->distance[*cell])
        cell--;
    return *cell;
}

static bool step_towards(Line *line, const Flood *target) {
    return line_play(line,
                     flood_descend(target, line->players[line_mover(line)], target->cells[0]));
}

/* No score is sooner, so no move of the gladiator stalls better than another. */
static bool run_to_basket(Inquiry *inquiry, Line *line) {
    Flood *flood = &inquiry->scratch[0];
    if (!flood_from(flood, line->starts[CONTESTANT], NO_LIMIT))
        return false;
    const Cell door = nearest_door(inquiry, flood);
    const size_t moves = flood->distance[door];
    if (moves >= inquiry->from_gladiator.distance[door])
        return true;
    if (!flood_from(flood, door, NO_LIMIT))
        return false;
    while (line->count < 2 * moves)
        if (!step_towards(line, flood))
            return false;
    return line_play(line, inquiry->board.basket);
}

/* The contestant's cell and its ancestors, by their distance from the gladiator's start. */
typedef struct Ancestry {
    Unrolling unrolling;
    Cell *cells;
    uint32_t top; /* the distance of the contestant's own cell */
} Ancestry;

/* Follows the contestant to `cell`, and gives his ancestor at a distance that never decreases. The
 * new chain of parents usually soon joins the old. */
static Cell ancestor_at(Ancestry *ancestry, Cell cell, uint32_t distance) {
    const uint32_t old_top = ancestry->top;
    ancestry->top = ancestry->unrolling.gladiator->distance[cell];
    for (uint32_t level = ancestry->top; level >= distance; level--) {
        if (level <= old_top && ancestry->cells[level] == cell)
            break;
        ancestry->cells[level] = cell;
        cell = corner_parent(&ancestry->unrolling, cell);
    }
    return ancestry->cells[distance];
}

static bool chase(Inquiry *inquiry, const Unrolling *unrolling, Line *line) {
    Flood *flood = &inquiry->scratch[0];
    if (!flood_from(flood, line->starts[CONTESTANT], NO_LIMIT) ||
        !flood_from(flood, last_refuge(inquiry, flood), NO_LIMIT))
        return false;
    EngineJob *job = inquiry->board.job;
    const uint32_t moves = flood->distance[line->starts[GLADIATOR]];
    Ancestry ancestry = {*unrolling, engine_alloc(job, moves + 1, sizeof(Cell)), 0};
    if (!ancestry.cells)
        return false;
    for (uint32_t move = 1; move <= moves; move++)
        if (engine_stopped(job) || !step_towards(line, flood) ||
            !line_play(line, ancestor_at(&ancestry, line->players[CONTESTANT], move)))
            return false;
    return true;
}

static bool run_to_corner(Inquiry *inquiry, Line *line) {
    Flood *uncornered = &inquiry->scratch[0];
    for (Hand hand = 0; hand < HANDS && !line->count; hand++) {
        Unrolling unrolling;
        if (!unrolling_init(&unrolling, &inquiry->from_gladiator, hand) ||
            !corner_find_uncornered(&unrolling, CONTESTANT, uncornered))
            return false;
        if (!flood_reached(uncornered, line->starts[CONTESTANT]) &&
            !chase(inquiry, &unrolling, line))
            return false;
        unrolling_release(&unrolling);
    }
    return true;
}

bool win_by_running(Inquiry *inquiry, Verdict verdict, Line *line) {
    return verdict == SCORES ? run_to_basket(inquiry, line) : run_to_corner(inquiry, line);
}

bool win_by_analysis(Inquiry *inquiry, Verdict verdict, Line *line) {
    Flood *contestant = &inquiry->scratch[0];
    if (!flood_from(contestant, line->starts[CONTESTANT], NO_LIMIT))
        return false;
    const uint32_t least =
        verdict == SCORES ? 2 * contestant->distance[nearest_door(inquiry, contestant)] + 1
                          : 2 * inquiry->from_gladiator.distance[last_refuge(inquiry, contestant)];
    for (uint32_t delay = FIRST_DELAY; !line->count; delay *= DELAY_GROWTH)
        if (!horizon_play(inquiry, verdict, least + delay, line))
            return false;
    return true;
}
