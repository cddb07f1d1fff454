/* What the search has learnt: clauses, each a set of literals of which one must hold. */
#ifndef NONOGRAM_CLAUSES_H
#define NONOGRAM_CLAUSES_H

#include "board.h"

enum { GLUE_PERMANENT = 0, MAX_GLUE = 63 };

typedef struct Clause {
    uint32_t size;
    uint32_t glue;      /* the levels that it spanned when learnt; fewer is more useful */
    Literal literals[]; /* the first two are watched */
} Clause;

typedef struct WatchList WatchList;

typedef struct Clauses {
    EngineJob *job;
    uint32_t *words; /* the clauses end to end, oldest first; a clause's index is its offset */
    uint32_t word_count, word_capacity;
    uint32_t count;
    WatchList *watches; /* by literal */
    uint32_t checked;   /* how much of the trail has been propagated */
    bool out_of_memory; /* once set, clauses may have been lost */
} Clauses;

bool clauses_init(Clauses *clauses, EngineJob *job, const Board *board);

static inline Clause *clauses_at(const Clauses *clauses, uint32_t index) {
    return (Clause *)&clauses->words[index];
}

/* Stores a clause and paints its first literal. The board denies all the others, of which the
 * second has the highest level. */
void clauses_assert(Clauses *clauses, Board *board, const Clause *clause);

/* Paints all that the clauses force. Returns a clause that the board denies, if it meets one. */
Cause clauses_propagate(Clauses *clauses, Board *board);

/* Drops the less useful half. Only at level 0, where no cause is ever looked up again. */
void clauses_forget(Clauses *clauses, const Board *board);

#endif
