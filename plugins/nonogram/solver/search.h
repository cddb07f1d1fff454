/* Finishes a board on which line logic is stuck: guesses, learns from conflicts, and restarts. */
#ifndef NONOGRAM_SEARCH_H
#define NONOGRAM_SEARCH_H

#include "learner.h"

typedef enum SearchResult { SEARCH_FOUND, SEARCH_EXHAUSTED, SEARCH_GAVE_UP } SearchResult;

typedef struct Search {
    EngineJob *job;
    Board *board;
    Clauses clauses;
    Beliefs beliefs;
    Agenda agenda;
    Learner learner;
    uint64_t conflicts, restarts;
    uint64_t next_restart;  /* in conflicts */
    uint32_t stale_guesses; /* made since the beliefs were revised */
    uint32_t clause_limit;
} Search;

/* False past the memory limit. The search must stay where it is from here on. */
bool search_init(Search *search, EngineJob *job, Board *board);

/* Leaves on the board a solution that no earlier call has found. */
SearchResult search_next(Search *search);

#endif
