#include "agenda.h"

static const double REWARD_GROWTH = 1.1, MAX_REWARD = 1e100;
/* Lets their promise rank the cells that were never in a conflict. */
static const double BASE_ACTIVITY = 1e-3;

enum { NOT_IN_HEAP = 0, TOP = 1 };

struct Candidate {
    double activity;
    float promise; /* 0 to 1, rising with the chance of black */
    uint32_t slot; /* in the heap */
};

bool agenda_init(Agenda *agenda, EngineJob *job, const Board *board) {
    *agenda = (Agenda){.candidates = engine_alloc(job, board->cell_count, sizeof(Candidate)),
                       .cell_count = board->cell_count,
                       .heap = engine_alloc(job, TOP + board->cell_count, sizeof(uint32_t)),
                       .reward = 1};
    return agenda->candidates && agenda->heap;
}

static double priority(const Agenda *agenda, uint32_t cell) {
    const Candidate *candidate = &agenda->candidates[cell];
    return (candidate->activity + BASE_ACTIVITY) * candidate->promise;
}

static void put(Agenda *agenda, uint32_t slot, uint32_t cell) {
    agenda->heap[slot] = cell;
    agenda->candidates[cell].slot = slot;
}

static void sift_up(Agenda *agenda, uint32_t slot, uint32_t cell) {
    const double own = priority(agenda, cell);
    for (; slot > TOP && priority(agenda, agenda->heap[slot / 2]) < own; slot /= 2)
        put(agenda, slot, agenda->heap[slot / 2]);
    put(agenda, slot, cell);
}

/* The hole sinks to a leaf and the last cell rises from there, which is seldom far. Until then
 * it stays in its old slot, as the sibling of an only child. */
static uint32_t pop(Agenda *agenda) {
    const uint32_t *heap = agenda->heap;
    const uint32_t best = heap[TOP], last = heap[agenda->heap_size--];
    uint32_t hole = TOP;
    for (uint32_t child = 2 * hole; child <= agenda->heap_size; hole = child, child *= 2) {
        child += priority(agenda, heap[child + 1]) > priority(agenda, heap[child]);
        put(agenda, hole, heap[child]);
    }
    if (hole <= agenda->heap_size)
        sift_up(agenda, hole, last);
    agenda->candidates[best].slot = NOT_IN_HEAP;
    return best;
}

void agenda_restore(Agenda *agenda, uint32_t cell) {
    if (agenda->candidates[cell].slot == NOT_IN_HEAP)
        sift_up(agenda, ++agenda->heap_size, cell);
}

void agenda_rank(Agenda *agenda, const Board *board, const Beliefs *beliefs) {
    agenda->heap_size = 0;
    for (uint32_t cell = 0; cell < agenda->cell_count; cell++) {
        Candidate *candidate = &agenda->candidates[cell];
        candidate->slot = NOT_IN_HEAP;
        if (board->colours[cell] != UNKNOWN)
            continue;
        /* The fourth power lets a likely cell outrank a much more active one. */
        const double chance = beliefs_chance_of_black(beliefs, cell);
        candidate->promise = (float)(chance * chance * chance * chance);
        agenda_restore(agenda, cell);
    }
}

void agenda_reward(Agenda *agenda, uint32_t cell) {
    Candidate *candidate = &agenda->candidates[cell];
    candidate->activity += agenda->reward;
    if (candidate->slot != NOT_IN_HEAP)
        sift_up(agenda, candidate->slot, cell);
}

void agenda_age(Agenda *agenda) {
    agenda->reward *= REWARD_GROWTH;
    if (agenda->reward < MAX_REWARD)
        return;
    for (uint32_t cell = 0; cell < agenda->cell_count; cell++)
        agenda->candidates[cell].activity /= agenda->reward;
    agenda->reward = 1;
}

Literal agenda_next(Agenda *agenda, const Board *board) {
    uint32_t cell = pop(agenda);
    while (board->colours[cell] != UNKNOWN)
        cell = pop(agenda);
    return literal_of(cell, BLACK);
}
