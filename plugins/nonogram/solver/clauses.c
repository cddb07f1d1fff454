#include "clauses.h"

enum { HEADER_WORDS = sizeof(Clause) / sizeof(uint32_t), MIN_CAPACITY = 16 };

/* A clause needs a look only when one of its two watched literals is denied. */
typedef struct Watch {
    uint32_t clause;
    Literal witness; /* another of its literals: while that holds, the clause is not even read */
} Watch;

struct WatchList {
    Watch *watches;
    uint32_t count, capacity;
};

bool clauses_init(Clauses *clauses, EngineJob *job, const Board *board) {
    *clauses = (Clauses){
        .job = job, .watches = engine_alloc(job, (size_t)board->cell_count * 2, sizeof(WatchList))};
    return clauses->watches != NULL;
}

/* Returns the array with room for at least `needed` items, or NULL. */
static void *grow(Clauses *clauses, void *array, uint32_t *capacity, uint32_t needed, size_t size) {
    const uint64_t wanted = (uint64_t)needed * 3 / 2 + MIN_CAPACITY;
    void *grown = wanted <= INT32_MAX ? engine_resize(clauses->job, array, wanted, size) : NULL;
    if (grown)
        *capacity = (uint32_t)wanted;
    else
        clauses->out_of_memory = true;
    return grown;
}

static inline void add_watch(Clauses *clauses, Literal literal, Watch watch) {
    WatchList *list = &clauses->watches[literal];
    if (list->count == list->capacity) {
        Watch *grown = grow(clauses, list->watches, &list->capacity, list->count + 1, sizeof watch);
        if (!grown)
            return;
        list->watches = grown;
    }
    list->watches[list->count++] = watch;
}

static uint32_t words_of(const Clause *clause) {
    return HEADER_WORDS + clause->size;
}

/* There must be room. `clause` may lie further on in the store itself. */
static void append(Clauses *clauses, const Clause *clause) {
    const uint32_t index = clauses->word_count;
    Clause *stored = clauses_at(clauses, index);
    memmove(stored, clause, words_of(clause) * sizeof(uint32_t));
    clauses->word_count += words_of(stored);
    clauses->count++;
    add_watch(clauses, stored->literals[0], (Watch){index, stored->literals[1]});
    add_watch(clauses, stored->literals[1], (Watch){index, stored->literals[0]});
}

void clauses_assert(Clauses *clauses, Board *board, const Clause *clause) {
    const uint32_t needed = clauses->word_count + words_of(clause);
    if (needed > clauses->word_capacity) {
        uint32_t *grown =
            grow(clauses, clauses->words, &clauses->word_capacity, needed, sizeof *grown);
        if (!grown)
            return;
        clauses->words = grown;
    }
    board_paint(board, clause->literals[0], (Cause){BY_CLAUSE, clauses->word_count});
    /* A single literal is painted at level 0, for good. */
    if (clause->size > 1)
        append(clauses, clause);
}

/* Puts the watched literal other than `denied` first, and makes it the witness. Unless that holds,
 * hands the watch over to a literal that is not denied. Returns whether it did. */
static bool move_watch(Clauses *clauses, const Board *board, Literal denied, Watch *watch) {
    Clause *clause = clauses_at(clauses, watch->clause);
    Literal *literals = clause->literals;
    literals[0] = watch->witness = literals[0] ^ literals[1] ^ denied;
    literals[1] = denied;
    if (board_holds(board, watch->witness))
        return false;
    for (uint32_t i = 2; i < clause->size; i++) {
        if (!board_denies(board, literals[i])) {
            literals[1] = literals[i];
            literals[i] = denied;
            add_watch(clauses, literals[1], *watch);
            return true;
        }
    }
    return false;
}

static Cause visit_watches(Clauses *clauses, Board *board, Literal denied) {
    WatchList *list = &clauses->watches[denied];
    Watch *watches = list->watches;
    Cause conflict = {NO_CAUSE, 0};
    uint32_t kept = 0;
    for (uint32_t i = 0, count = list->count; i < count; i++) {
        Watch watch = watches[i];
        if (!board_holds(board, watch.witness) && conflict.kind == NO_CAUSE) {
            if (move_watch(clauses, board, denied, &watch))
                continue;
            if (board_denies(board, watch.witness))
                conflict = (Cause){BY_CLAUSE, watch.clause};
            else if (!board_holds(board, watch.witness))
                board_paint(board, watch.witness, (Cause){BY_CLAUSE, watch.clause});
        }
        watches[kept++] = watch;
    }
    list->count = kept;
    return conflict;
}

Cause clauses_propagate(Clauses *clauses, Board *board) {
    Cause conflict = {NO_CAUSE, 0};
    while (conflict.kind == NO_CAUSE && clauses->checked < board->painted)
        conflict = visit_watches(clauses, board, negation_of(board->trail[clauses->checked++]));
    return conflict;
}

/* Turns a count of the clauses of each glue into how many of them to drop: half of all, the
 * highest glue first. */
static void choose_drops(const Clauses *clauses, uint32_t *by_glue) {
    uint32_t wanted = clauses->count / 2;
    for (uint32_t glue = MAX_GLUE; glue > GLUE_PERMANENT; glue--) {
        if (by_glue[glue] > wanted)
            by_glue[glue] = wanted;
        wanted -= by_glue[glue];
    }
    by_glue[GLUE_PERMANENT] = 0;
}

void clauses_forget(Clauses *clauses, const Board *board) {
    const uint32_t end = clauses->word_count;
    uint32_t drops[MAX_GLUE + 1] = {0};
    for (uint32_t index = 0; index < end; index += words_of(clauses_at(clauses, index)))
        drops[clauses_at(clauses, index)->glue]++;
    choose_drops(clauses, drops);

    for (Literal literal = 0; literal < board->cell_count * 2; literal++)
        clauses->watches[literal].count = 0;
    clauses->word_count = clauses->count = 0;
    for (uint32_t index = 0; index < end;) {
        const Clause *clause = clauses_at(clauses, index);
        index += words_of(clause);
        if (drops[clause->glue] > 0)
            drops[clause->glue]--;
        else
            append(clauses, clause);
    }
}
