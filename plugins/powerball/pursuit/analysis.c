#include "analysis.h"

/* A pair of tiles has two sets, but most sets are empty or full. */
enum { BLOCKS_FOR_A_PAIR = 1 };

bool analysis_tile_everything(Inquiry *inquiry) {
    Tiling *everything = inquiry->everything;
    if (everything[CONTESTANT].tiles)
        return true;
    Flood *area = &inquiry->scratch[0];
    flood_clear(area);
    for (uint32_t i = 0; i < inquiry->start_count; i++)
        flood_add(area, inquiry->starts[i], 0);
    return flood_spread(area, NO_LIMIT) && tiling_init(&everything[CONTESTANT], area) &&
           tiling_init(&everything[GLADIATOR], &inquiry->from_gladiator);
}

bool analysis_run(const Inquiry *inquiry, Attractor *attractor, Cell gladiator, Limit limit) {
    for (uint32_t i = 0; i < inquiry->start_count; i++) {
        const Cell start = inquiry->starts[i];
        if (!inquiry_allows(inquiry, start, attractor_goal(attractor)))
            continue;
        while (!attractor_wins(attractor, start, gladiator, inquiry->mover)) {
            if (attractor_finished(attractor) || attractor_work(attractor) >= limit.work ||
                attractor_plies(attractor) >= limit.plies)
                return true;
            if (!attractor_advance(attractor))
                return false;
        }
    }
    return true;
}

void analysis_conclude(Inquiry *inquiry, const Attractor *attractor, Verdicts won, Verdicts never) {
    for (uint32_t i = 0; i < inquiry->start_count; i++) {
        const Cell start = inquiry->starts[i];
        if (!inquiry_allows(inquiry, start, attractor_goal(attractor)))
            continue;
        if (attractor_wins(attractor, start, inquiry->gladiator, inquiry->mover))
            inquiry->possible[start] &= won;
        else if (attractor_finished(attractor))
            inquiry->possible[start] &= never;
    }
    inquiry_drop_decided(inquiry);
}

static bool settle(Inquiry *inquiry, Verdict goal) {
    if (!inquiry_doubts(inquiry, goal))
        return true;
    const Limit none = {UINT64_MAX, UINT32_MAX};
    Attractor **attractor = &inquiry->analyses[winner_of(goal)];
    if (!*attractor && attractor_fits(inquiry->everything, BLOCKS_FOR_A_PAIR))
        *attractor = attractor_new(goal, inquiry->everything);
    if (!*attractor || !analysis_run(inquiry, *attractor, inquiry->gladiator, none))
        return false;
    analysis_conclude(inquiry, *attractor, only(goal), all_but(goal));
    return true;
}

bool analysis_prove(Inquiry *inquiry) {
    return analysis_tile_everything(inquiry) && settle(inquiry, SCORES) && settle(inquiry, CAUGHT);
}
