#include "confine.h"

#include "attractor.h"

static const Verdict GOALS[] = {SCORES, CAUGHT};

enum { FIRST_RADIUS = 3, WIDENING = 4 };

/* A part is worth trying if it has at most one in this many of the player's tiles. */
enum { LEAST_SAVING = 3 };

/* The work, in blocks, after which confining is given up: a few seconds. */
enum { WORK_ALLOWED = 1 << 25 };

static bool in_doubt(const Inquiry *inquiry, uint32_t index, Verdict goal) {
    return inquiry->possible[inquiry->starts[index]] & only(goal);
}

static bool start_won(const Inquiry *inquiry, const Attractor *attractor, uint32_t index) {
    return attractor_wins(attractor, inquiry->starts[index], inquiry->gladiator, inquiry->mover);
}

/* Advances until all starts in doubt are won, nothing more is, or the work has reached `limit`. */
static bool analyse(const Inquiry *inquiry, Attractor *attractor, Verdict goal, uint64_t limit) {
    for (uint32_t i = 0; i < inquiry->start_count; i++) {
        while (in_doubt(inquiry, i, goal) && !start_won(inquiry, attractor, i)) {
            if (attractor_finished(attractor) || attractor_work(attractor) >= limit)
                return true;
            if (!attractor_advance(attractor))
                return false;
        }
    }
    return true;
}

static void conclude(Inquiry *inquiry, const Attractor *attractor, Verdict goal, Verdicts if_won,
                     Verdicts if_not) {
    if (!attractor_finished(attractor))
        if_not = ANY_VERDICT;
    for (uint32_t i = 0; i < inquiry->start_count; i++)
        if (in_doubt(inquiry, i, goal))
            inquiry->possible[inquiry->starts[i]] &=
                start_won(inquiry, attractor, i) ? if_won : if_not;
    inquiry_drop_decided(inquiry);
}

static void add_starts(const Inquiry *inquiry, Verdict goal, Flood *flood) {
    for (uint32_t i = 0; i < inquiry->start_count; i++)
        if (in_doubt(inquiry, i, goal))
            flood_add(flood, inquiry->starts[i], 0);
}

/* Tiles all that each player can ever reach. */
static bool tile_everything(Inquiry *inquiry) {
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

static void add_action(const Inquiry *inquiry, Verdict goal, Flood *flood) {
    const CellList *doors = &inquiry->board.doors;
    if (goal == CAUGHT)
        add_starts(inquiry, goal, flood);
    for (uint32_t i = 0; goal == SCORES && i < doors->count; i++)
        flood_add(flood, doors->cells[i], 0);
}

static void add_way(Flood *part, const Flood *action, Cell cell, Cell anchor) {
    for (; !flood_reached(part, cell); cell = flood_descend(action, cell, anchor))
        flood_add(part, cell, 0);
}

static bool tile_part(Inquiry *inquiry, Verdict goal, Player confined, uint32_t radius,
                      Tiling *tiling) {
    Flood *action = &inquiry->scratch[0], *part = &inquiry->scratch[1];
    flood_clear(action);
    flood_clear(part);
    add_action(inquiry, goal, action);
    add_action(inquiry, goal, part);
    if (!flood_spread(action, NO_LIMIT))
        return false;
    const Cell anchor = goal == SCORES ? inquiry->board.basket : inquiry->starts[0];
    if (confined == GLADIATOR)
        add_way(part, action, inquiry->gladiator, anchor);
    for (uint32_t i = 0; confined == CONTESTANT && i < inquiry->start_count; i++)
        if (in_doubt(inquiry, i, goal))
            add_way(part, action, inquiry->starts[i], anchor);
    return flood_spread(part, radius) && tiling_init(tiling, part);
}

static bool analyse_part(Inquiry *inquiry, Verdict goal, Player confined, const Tiling *part,
                         uint64_t *work) {
    const Tiling *tilings[] = {&inquiry->everything[0], &inquiry->everything[1]};
    tilings[confined] = part;
    Attractor *attractor = attractor_new(winner_of(goal), tilings[0], tilings[1]);
    if (!attractor || !analyse(inquiry, attractor, goal, WORK_ALLOWED - *work))
        return false;
    if (confined == winner_of(goal))
        conclude(inquiry, attractor, goal, only(goal), ANY_VERDICT);
    else
        conclude(inquiry, attractor, goal, ANY_VERDICT, all_but(goal));
    *work += attractor_work(attractor);
    attractor_free(attractor);
    return true;
}

bool confine_once(Inquiry *inquiry, Verdict goal, Player confined, uint32_t radius) {
    Tiling part;
    uint64_t work = 0;
    return tile_everything(inquiry) && tile_part(inquiry, goal, confined, radius, &part) &&
           analyse_part(inquiry, goal, confined, &part, &work);
}

bool confine_prove(Inquiry *inquiry) {
    if (!tile_everything(inquiry))
        return false;
    uint64_t work = 0;
    bool tried = true;
    for (uint32_t radius = FIRST_RADIUS; tried && radius < inquiry->board.open_count;
         radius *= WIDENING) {
        tried = false;
        for (size_t i = 0; i < 4; i++) {
            const Verdict goal = GOALS[i / 2];
            const Player confined = i % 2 ? winner_of(goal) : opponent_of(winner_of(goal));
            if (work >= WORK_ALLOWED || !inquiry_doubts(inquiry, goal) ||
                inquiry->complete[winner_of(goal)])
                continue;
            Tiling part;
            if (!tile_part(inquiry, goal, confined, radius, &part))
                return false;
            if (part.count * LEAST_SAVING <= inquiry->everything[confined].count) {
                tried = true;
                if (!analyse_part(inquiry, goal, confined, &part, &work))
                    return false;
            }
            tiling_release(&part);
        }
    }
    return true;
}

bool complete_prove(Inquiry *inquiry) {
    if (!tile_everything(inquiry))
        return false;
    const Tiling *everything = inquiry->everything;
    for (size_t i = 0; i < ENGINE_COUNT(GOALS); i++) {
        const Verdict goal = GOALS[i];
        if (!inquiry_doubts(inquiry, goal))
            continue;
        Attractor **attractor = &inquiry->complete[winner_of(goal)];
        if (!*attractor && attractor_fits(&everything[0], &everything[1]))
            *attractor = attractor_new(winner_of(goal), &everything[0], &everything[1]);
        if (!*attractor || !analyse(inquiry, *attractor, goal, UINT64_MAX))
            return false;
        conclude(inquiry, *attractor, goal, only(goal), all_but(goal));
    }
    return true;
}
