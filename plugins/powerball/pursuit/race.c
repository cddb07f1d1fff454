#include "race.h"

Race race_begin(Flood *winners, Player mover) {
    flood_clear(winners);
    return (Race){winners, mover};
}

/* A start `moves` away gets the distance UNREACHED - deadline + moves, which is within NO_LIMIT
 * exactly when moves < deadline. */
bool race_add_finish(const Race *race, Cell finish, uint32_t deadline) {
    const uint32_t handicap = UNREACHED - deadline + (race->mover == GLADIATOR);
    if (handicap > NO_LIMIT)
        return true;
    if (!flood_spread(race->winners, handicap))
        return false;
    flood_add(race->winners, finish, handicap);
    return true;
}

bool race_run(const Race *race) {
    return flood_spread(race->winners, NO_LIMIT);
}

static Cell take_farthest(CellList *list, const uint32_t *distance) {
    uint32_t farthest = 0;
    for (uint32_t i = 1; i < list->count; i++)
        if (distance[list->cells[i]] > distance[list->cells[farthest]])
            farthest = i;
    const Cell cell = list->cells[farthest];
    list->cells[farthest] = list->cells[--list->count];
    return cell;
}

bool race_prove(Inquiry *inquiry) {
    const uint32_t *deadlines = inquiry->from_gladiator.distance;
    const Race race = race_begin(&inquiry->scratch[0], inquiry->mover);
    for (CellList doors = inquiry->board.doors; doors.count;) {
        const Cell door = take_farthest(&doors, deadlines);
        if (!race_add_finish(&race, door, deadlines[door]))
            return false;
    }
    if (!race_run(&race))
        return false;
    inquiry_narrow(inquiry, race.winners, MAY_SCORE, ANY_VERDICT);
    /* Walled off from the gladiator, he has just won the race to any door that he can reach. */
    inquiry_narrow(inquiry, &inquiry->from_gladiator, ANY_VERDICT, MAY_DRAW);
    return true;
}
