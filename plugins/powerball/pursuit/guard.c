#include "guard.h"

#include "race.h"

/* A set of doors, by their indices. */
typedef uint8_t Doors;

static void pass_back(const Flood *gladiator, Cell cell, Doors *on_the_way) {
    for (Exits back = flood_exits_below(gladiator, cell, gladiator->distance[cell]); back;)
        on_the_way[cell + gladiator->board->steps[take_direction(&back)]] |= on_the_way[cell];
}

/* Any post makes a sound proof. A good one is on shortest paths to as many doors as can be, so
 * that the run gives nothing away. It is on the rim of the part, if he can get there. */
static bool find_post(const Flood *gladiator, const Flood *part, uint32_t radius, Cell *post) {
    const Board *board = gladiator->board;
    Doors *on_the_way = engine_alloc(board->job, board->size, sizeof *on_the_way);
    if (!on_the_way)
        return false;
    for (uint32_t i = 0; i < board->doors.count; i++)
        on_the_way[board->doors.cells[i]] = (Doors)(1U << i);
    *post = gladiator->cells[0];
    int most = 0;
    for (uint32_t i = gladiator->count; i-- > 0;) {
        const Cell cell = gladiator->cells[i];
        if (board_stopped(board, i))
            return false;
        if (!on_the_way[cell])
            continue;
        pass_back(gladiator, cell, on_the_way);
        if (part->distance[cell] == radius && __builtin_popcount(on_the_way[cell]) >= most) {
            most = __builtin_popcount(on_the_way[cell]);
            *post = cell;
        }
    }
    engine_release(board->job, on_the_way);
    return true;
}

bool guard_find_part(const Inquiry *inquiry, uint32_t radius, Flood *part, Cell *post) {
    *post = inquiry->gladiator;
    if (!flood_from_doors(part, radius))
        return false;
    if (!flood_reached(part, *post) && !find_post(&inquiry->from_gladiator, part, radius, post))
        return false;
    flood_add(part, *post, radius);
    return true;
}

bool guard_conclude(Inquiry *inquiry, const Attractor *attractor, Cell post) {
    if (!attractor_finished(attractor))
        return true;
    /* The contestant has his move after the run, so he may use as many moves as the run takes. */
    const uint32_t deadline = inquiry->from_gladiator.distance[post] + 1;
    const Race race = race_begin(&inquiry->scratch[0], inquiry->mover);
    const Board *board = &inquiry->board;
    for (Cell cell = 0; cell < board->size; cell++) {
        if (board_stopped(board, cell))
            return false;
        if (board->open[cell] && attractor_wins(attractor, cell, post, CONTESTANT) &&
            !race_add_finish(&race, cell, deadline))
            return false;
    }
    if (!race_run(&race))
        return false;
    inquiry_narrow(inquiry, race.winners, ANY_VERDICT, all_but(SCORES));
    return true;
}
