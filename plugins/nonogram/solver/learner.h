/* Turns a dead end into a clause that keeps the search from coming back to it.
 *
 * Each function returns a clause, valid until the next call, that the board denies. Its first
 * literal is its only one of the present level, and its second has the next highest level. */
#ifndef NONOGRAM_LEARNER_H
#define NONOGRAM_LEARNER_H

#include "agenda.h"
#include "clauses.h"

typedef struct Learner {
    const Board *board;
    const Clauses *clauses;
    Agenda *agenda;
    Clause *lesson;
    bool *blamed;     /* by cell; all false between calls */
    bool *level_seen; /* by level; all false between calls */
    Literal line_reasons[MAX_SIDE];
} Learner;

bool learner_init(Learner *learner, EngineJob *job, const Board *board, const Clauses *clauses,
                  Agenda *agenda);

/* A consequence of the clues, from a conflict above level 0. Rewards the cells involved. */
const Clause *learner_analyse(Learner *learner, Cause conflict);

/* "Not all of these guesses again": rules out the solution on the board and no other, since the
 * guesses force the rest of it. There must have been a guess. */
const Clause *learner_exclude_guesses(Learner *learner);

#endif
