#include "escape.h"

#include "race.h"

#include <string.h>

typedef struct Folding {
    const Board *board;
    Exits *exits; /* between the cells that are left */
    Cell *onto;   /* where each cell folded, or itself */
    Cell *folded; /* in the order of folding */
    uint32_t count;
} Folding;

static void try_fold(Folding *folding, Cell cell) {
    if (folding->onto[cell] != cell)
        return;
    Exits folds = covering_exits(folding->exits[cell]);
    if (!folds)
        return;
    const Cell *steps = folding->board->steps;
    folding->onto[cell] = cell + steps[take_direction(&folds)];
    folding->folded[folding->count++] = cell;
    for (Exits exits = folding->exits[cell]; exits;) {
        const unsigned direction = take_direction(&exits);
        const unsigned way_back = 1U << (DIRECTIONS - 1 - direction);
        folding->exits[cell + steps[direction]] &= (Exits)~way_back;
    }
}

/* A cell that could not fold gets another try whenever it loses a neighbour. */
static bool fold_all(Folding *folding, const Flood *area) {
    const Board *board = folding->board;
    for (uint32_t i = 0; i < area->count; i++)
        folding->onto[area->cells[i]] = area->cells[i];
    for (uint32_t i = 0; i < area->count; i++) {
        if (board_stopped(board, i))
            return false;
        try_fold(folding, area->cells[i]);
    }
    for (uint32_t i = 0; i < folding->count; i++) {
        if (board_stopped(board, i))
            return false;
        const Cell cell = folding->folded[i];
        for (Exits exits = folding->exits[cell]; exits;)
            try_fold(folding, cell + board->steps[take_direction(&exits)]);
    }
    return true;
}

/* The shadow of each cell in a connected area. */
static Cell *find_shadows(const Flood *area) {
    const Board *board = area->board;
    Folding folding = {
        .board = board,
        .exits = engine_alloc(board->job, board->size, sizeof(Exits)),
        .onto = engine_alloc(board->job, board->size, sizeof(Cell)),
        .folded = engine_alloc(board->job, area->count, sizeof(Cell)),
    };
    if (!folding.exits || !folding.onto || !folding.folded)
        return NULL;
    memcpy(folding.exits, board->exits, board->size * sizeof(Exits));
    if (!fold_all(&folding, area))
        return NULL;
    for (uint32_t i = folding.count; i-- > 0;) {
        Cell *onto = &folding.onto[folding.folded[i]];
        *onto = folding.onto[*onto];
    }
    engine_release(board->job, folding.exits);
    engine_release(board->job, folding.folded);
    return folding.onto;
}

bool escape_prove(Inquiry *inquiry) {
    if (!inquiry_doubts(inquiry, CAUGHT))
        return true;
    const Flood *gladiator = &inquiry->from_gladiator;
    if (!inquiry->shadows)
        inquiry->shadows = find_shadows(gladiator);
    if (!inquiry->shadows)
        return false;

    Flood *shadow = &inquiry->scratch[0];
    flood_clear(shadow);
    for (uint32_t i = 0; i < gladiator->count; i++) {
        const Cell cell = gladiator->cells[i];
        flood_add(shadow, inquiry->shadows[cell], gladiator->distance[cell]);
    }
    const Race race = race_begin(&inquiry->scratch[1], inquiry->mover);
    for (uint32_t i = shadow->count; i-- > 0;)
        if (!race_add_finish(&race, shadow->cells[i], shadow->distance[shadow->cells[i]]))
            return false;
    if (!race_run(&race))
        return false;
    inquiry_narrow(inquiry, race.winners, all_but(CAUGHT), ANY_VERDICT);
    return true;
}
