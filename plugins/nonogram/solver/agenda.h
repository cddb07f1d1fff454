/* Which cell to guess next: one that took part in recent conflicts and is likely to be black.
 *
 * Every guess is black. Guessing white in a sparse grid settles little, and ends in more blocks
 * than places for them, which takes exponentially many clauses to refute. */
#ifndef NONOGRAM_AGENDA_H
#define NONOGRAM_AGENDA_H

#include "beliefs.h"

typedef struct Candidate Candidate;

typedef struct Agenda {
    Candidate *candidates; /* by cell */
    uint32_t cell_count;
    uint32_t *heap; /* from index 1: every unknown cell, and some painted ones */
    uint32_t heap_size;
    double reward; /* grows with each conflict, so that older ones count for less */
} Agenda;

bool agenda_init(Agenda *agenda, EngineJob *job, const Board *board);

/* Ranks the unknown cells afresh. Must come before the first guess. */
void agenda_rank(Agenda *agenda, const Board *board, const Beliefs *beliefs);

/* Notes that a cell took part in the present conflict. */
void agenda_reward(Agenda *agenda, uint32_t cell);

/* Ends the present conflict. */
void agenda_age(Agenda *agenda);

/* Takes back a cell that was erased. */
void agenda_restore(Agenda *agenda, uint32_t cell);

/* The best guess. The board must have an unknown cell. */
Literal agenda_next(Agenda *agenda, const Board *board);

#endif
