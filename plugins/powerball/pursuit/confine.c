#include "confine.h"

#include "guard.h"

enum { FIRST_RADIUS = 3, WIDENING = 2 };

/* Each round takes parts of twice as many tiles as the one before, up to a share of the arena's.
 * A guard's part may be larger, since his analysis stays near the basket. */
enum { LAST_SHARE = 6, GUARD_BONUS = 4 };

/* Confining is given up after this many blocks: several seconds. */
enum { WORK_ALLOWED = 1 << 24 };

/* A contestant who still finds new ways to score after this many plies for each cell of the radius
 * is going round the guard. The analysis would spread over the arena and prove nothing. */
enum { GUARD_PLIES = 12 };

static bool guards(Confinement confinement) {
    return confinement.goal == SCORES && confinement.player == GLADIATOR;
}

static bool flood_action(const Inquiry *inquiry, Verdict goal, Flood *flood, uint32_t limit) {
    if (goal == SCORES)
        return flood_from_doors(flood, limit);
    flood_clear(flood);
    for (uint32_t i = 0; i < inquiry->start_count; i++)
        if (inquiry_allows(inquiry, inquiry->starts[i], goal))
            flood_add(flood, inquiry->starts[i], 0);
    return flood_spread(flood, limit);
}

static void add_way(Flood *part, const Flood *action, Cell cell, Cell anchor) {
    for (; !flood_reached(part, cell); cell = flood_descend(action, cell, anchor))
        flood_add(part, cell, 0);
}

static bool flood_part(Inquiry *inquiry, Confinement confinement, Flood *part) {
    const Verdict goal = confinement.goal;
    Flood *action = &inquiry->scratch[0];
    if (!flood_action(inquiry, goal, action, NO_LIMIT) || !flood_action(inquiry, goal, part, 0))
        return false;
    const Cell anchor = goal == SCORES ? inquiry->board.basket : action->cells[0];
    if (confinement.player == GLADIATOR)
        add_way(part, action, inquiry->gladiator, anchor);
    for (uint32_t i = 0; confinement.player == CONTESTANT && i < inquiry->start_count; i++)
        if (inquiry_allows(inquiry, inquiry->starts[i], goal))
            add_way(part, action, inquiry->starts[i], anchor);
    return flood_spread(part, confinement.radius);
}

/* The gladiator is on `post` when the confinement begins. */
static bool analyse(Inquiry *inquiry, Confinement confinement, const Tiling *part, Cell post,
                    uint64_t *work) {
    const Verdict goal = confinement.goal;
    Tiling tilings[] = {inquiry->everything[0], inquiry->everything[1]};
    tilings[confinement.player] = *part;
    const Limit limit = {*work,
                         guards(confinement) ? GUARD_PLIES * confinement.radius : UINT32_MAX};
    Attractor *attractor = attractor_new(goal, tilings);
    if (!attractor || !analysis_run(inquiry, attractor, post, limit))
        return false;
    if (confinement.player == winner_of(goal))
        analysis_conclude(inquiry, attractor, only(goal), ANY_VERDICT);
    else if (post == inquiry->gladiator)
        analysis_conclude(inquiry, attractor, ANY_VERDICT, all_but(goal));
    else if (!guard_conclude(inquiry, attractor, post))
        return false;
    *work -= attractor_work(attractor) < *work ? attractor_work(attractor) : *work;
    attractor_free(attractor);
    return true;
}

bool confine_try(Inquiry *inquiry, Confinement *confinement, uint32_t most_tiles,
                 uint64_t *work_left) {
    if (!analysis_tile_everything(inquiry))
        return false;
    Flood *area = &inquiry->scratch[1];
    Cell post = inquiry->gladiator;
    const bool drawn = guards(*confinement)
                           ? guard_find_part(inquiry, confinement->radius, area, &post)
                           : flood_part(inquiry, *confinement, area);
    Tiling part;
    if (!drawn || !tiling_init(&part, area))
        return false;
    confinement->tiles = part.count;
    if (part.count <= most_tiles) {
        if (!analyse(inquiry, *confinement, &part, post, work_left))
            return false;
        confinement->radius *= WIDENING;
    }
    tiling_release(&part);
    return true;
}

static bool may_help(const Inquiry *inquiry, const Confinement *confinement) {
    return confinement->radius < inquiry->board.open_count &&
           !inquiry->analyses[winner_of(confinement->goal)] &&
           inquiry_doubts(inquiry, confinement->goal);
}

bool confine_prove(Inquiry *inquiry) {
    /* Most games that come this far are drawn, so each goal's defender is confined first. */
    Confinement confinements[] = {
        {.goal = SCORES, .player = GLADIATOR, .radius = FIRST_RADIUS},
        {.goal = CAUGHT, .player = CONTESTANT, .radius = FIRST_RADIUS},
        {.goal = SCORES, .player = CONTESTANT, .radius = FIRST_RADIUS},
        {.goal = CAUGHT, .player = GLADIATOR, .radius = FIRST_RADIUS},
    };
    if (!analysis_tile_everything(inquiry))
        return false;
    const uint32_t last_round = inquiry->everything[GLADIATOR].count / LAST_SHARE;
    uint64_t work_left = WORK_ALLOWED;
    for (uint32_t round = 2; round <= last_round; round *= 2) {
        for (size_t i = 0; i < ENGINE_COUNT(confinements); i++) {
            Confinement *next = &confinements[i];
            const uint32_t most_tiles = guards(*next) ? round * GUARD_BONUS : round;
            while (work_left && next->tiles <= most_tiles && may_help(inquiry, next))
                if (!confine_try(inquiry, next, most_tiles, &work_left))
                    return false;
        }
    }
    return true;
}
