#include "inquiry.h"

bool inquiry_init(Inquiry *inquiry, EngineJob *job, const Puzzle *puzzle) {
    *inquiry = (Inquiry){0};
    Board *board = &inquiry->board;
    if (!board_init(board, job, puzzle))
        return false;
    inquiry->possible = engine_alloc(job, board->size, sizeof *inquiry->possible);
    inquiry->starts = engine_alloc(job, board->open_count, sizeof *inquiry->starts);
    return inquiry->possible && inquiry->starts && flood_init(&inquiry->from_gladiator, board) &&
           flood_init(&inquiry->scratch[0], board) && flood_init(&inquiry->scratch[1], board);
}

bool inquiry_begin(Inquiry *inquiry, Cell gladiator, Player mover) {
    const bool moved = gladiator != inquiry->gladiator;
    inquiry->gladiator = gladiator;
    inquiry->mover = mover;
    inquiry->start_count = 0;
    if (engine_stopped(inquiry->board.job))
        return false;
    return !moved || flood_from(&inquiry->from_gladiator, gladiator, NO_LIMIT);
}

void inquiry_ask(Inquiry *inquiry, Cell start, Verdicts possible) {
    inquiry->possible[start] = possible;
    inquiry->starts[inquiry->start_count++] = start;
}

void inquiry_ask_all(Inquiry *inquiry) {
    for (Cell cell = 0; cell < inquiry->board.size; cell++)
        if (inquiry->board.open[cell] && cell != inquiry->gladiator)
            inquiry_ask(inquiry, cell, ANY_VERDICT);
}

void inquiry_narrow(Inquiry *inquiry, const Flood *flood, Verdicts reached, Verdicts others) {
    for (uint32_t i = 0; i < inquiry->start_count; i++) {
        const Cell start = inquiry->starts[i];
        inquiry->possible[start] &= flood_reached(flood, start) ? reached : others;
    }
    inquiry_drop_decided(inquiry);
}

void inquiry_drop_decided(Inquiry *inquiry) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < inquiry->start_count; i++) {
        const Verdicts possible = inquiry->possible[inquiry->starts[i]];
        if (possible & (possible - 1))
            inquiry->starts[kept++] = inquiry->starts[i];
    }
    inquiry->start_count = kept;
}

bool inquiry_doubts(const Inquiry *inquiry, Verdict verdict) {
    for (uint32_t i = 0; i < inquiry->start_count; i++)
        if (inquiry_allows(inquiry, inquiry->starts[i], verdict))
            return true;
    return false;
}
