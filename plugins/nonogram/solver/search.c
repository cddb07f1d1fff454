#include "search.h"

enum {
    RESTART_UNIT = 100, /* conflicts */
    RESTART_SWEEPS = 10,
    /* Beliefs also follow the guesses down, at intervals that keep their share of the work even. */
    DESCENT_SWEEPS = 2,
    CELLS_PER_STALE_GUESS = 10,
    FIRST_CLAUSE_LIMIT = 2000,
    CLAUSE_LIMIT_STEP = 300,
};

bool search_init(Search *search, EngineJob *job, Board *board) {
    *search = (Search){.job = job, .board = board, .clause_limit = FIRST_CLAUSE_LIMIT};
    return clauses_init(&search->clauses, job, board) &&
           beliefs_init(&search->beliefs, job, board) && agenda_init(&search->agenda, job, board) &&
           learner_init(&search->learner, job, board, &search->clauses, &search->agenda);
}

/* Paints all that clauses and lines force, the cheaper clauses first. Returns a conflict. */
static Cause propagate(Search *search) {
    for (;;) {
        Cause conflict = clauses_propagate(&search->clauses, search->board);
        if (conflict.kind != NO_CAUSE || !board_has_queued_line(search->board))
            return conflict;
        conflict = board_examine_line(search->board);
        if (conflict.kind != NO_CAUSE)
            return conflict;
    }
}

static void retreat(Search *search, uint32_t level) {
    Board *board = search->board;
    const uint32_t painted = board->painted;
    board_retreat(board, level);
    for (uint32_t time = board->painted; time < painted; time++)
        agenda_restore(&search->agenda, cell_of(board->trail[time]));
    search->clauses.checked = board->painted;
}

/* Goes back to the first level at which the lesson forces a cell. */
static void apply(Search *search, const Clause *lesson) {
    retreat(search, lesson->size > 1 ? board_level_of(search->board, lesson->literals[1]) : 0);
    clauses_assert(&search->clauses, search->board, lesson);
}

/* Luby's sequence 1 1 2 1 1 2 4 ..., from index 1. Its terms grow without bound, so some run is
 * long enough to finish, whatever was forgotten before it. */
static uint64_t luby(uint64_t index) {
    for (;;) {
        uint64_t term = 1;
        while (2 * term - 1 < index)
            term *= 2;
        if (2 * term - 1 == index)
            return term;
        index -= term - 1;
    }
}

static void revise_beliefs(Search *search, uint32_t sweeps) {
    for (uint32_t sweep = 0; sweep < sweeps && !engine_stopped(search->job); sweep++)
        beliefs_sweep(&search->beliefs, search->board);
    agenda_rank(&search->agenda, search->board, &search->beliefs);
    search->stale_guesses = 0;
}

static void restart(Search *search) {
    retreat(search, 0);
    if (search->clauses.count > search->clause_limit) {
        clauses_forget(&search->clauses, search->board);
        search->clause_limit += CLAUSE_LIMIT_STEP;
    }
    revise_beliefs(search, RESTART_SWEEPS);
    search->next_restart = search->conflicts + RESTART_UNIT * luby(++search->restarts);
}

static void guess(Search *search) {
    if (search->conflicts >= search->next_restart)
        restart(search);
    else if (++search->stale_guesses > search->board->cell_count / CELLS_PER_STALE_GUESS)
        revise_beliefs(search, DESCENT_SWEEPS);
    search->board->level++;
    board_paint(search->board, agenda_next(&search->agenda, search->board), (Cause){NO_CAUSE, 0});
}

SearchResult search_next(Search *search) {
    const Board *board = search->board;
    if (board->painted == board->cell_count) {
        if (board->level == 0)
            return SEARCH_EXHAUSTED;
        apply(search, learner_exclude_guesses(&search->learner));
    }
    for (;;) {
        const Cause conflict = propagate(search);
        if (search->clauses.out_of_memory || engine_stopped(search->job))
            return SEARCH_GAVE_UP;
        if (conflict.kind != NO_CAUSE) {
            if (board->level == 0)
                return SEARCH_EXHAUSTED;
            engine_progress(search->job, ++search->conflicts, "conflicts");
            apply(search, learner_analyse(&search->learner, conflict));
        } else if (board->painted == board->cell_count) {
            return SEARCH_FOUND;
        } else {
            guess(search);
        }
    }
}
