#include "learner.h"

static const uint32_t NO_CELL = UINT32_MAX;

/* Literals that the board denies. */
typedef struct Reasons {
    const Literal *literals;
    uint32_t count;
} Reasons;

bool learner_init(Learner *learner, EngineJob *job, const Board *board, const Clauses *clauses,
                  Agenda *agenda) {
    learner->board = board;
    learner->clauses = clauses;
    learner->agenda = agenda;
    learner->lesson = engine_alloc(job, 1, sizeof(Clause) + board->cell_count * sizeof(Literal));
    learner->blamed = engine_alloc(job, board->cell_count, sizeof(bool));
    learner->level_seen = engine_alloc(job, board->cell_count + 1, sizeof(bool));
    return learner->lesson && learner->blamed && learner->level_seen;
}

/* Lines keep no record of why they forced a cell, since few cells are ever asked about. This
 * recreates the line as it was then, with the cell flipped, and finds what that contradicts.
 * Cells that are certain, or blamed already, add nothing to the lesson and are taken as given. */
static Reasons ask_line(Learner *learner, const Line *line, uint32_t forced) {
    const Board *board = learner->board;
    const uint32_t time = forced == NO_CELL ? board->painted : board->origins[forced].time;
    Contradiction contradiction;
    for (uint32_t place = 0; place < line->length; place++) {
        const uint32_t cell = line_cell(line, place);
        const Origin *origin = &board->origins[cell];
        const Colour colour = board->colours[cell];
        contradiction.colours[place] = origin->time < time ? colour : UNKNOWN;
        contradiction.given[place] = learner->blamed[cell] | (origin->level == 0);
    }
    if (forced != NO_CELL) {
        const uint32_t place = (forced - line->first_cell) / line->stride;
        contradiction.colours[place] = !board->colours[forced];
        contradiction.given[place] = true;
    }
    uint32_t places[MAX_SIDE];
    const uint32_t count = line_blame(line, &contradiction, places);
    for (uint32_t i = 0; i < count; i++)
        learner->line_reasons[i] =
            literal_of(line_cell(line, places[i]), !contradiction.colours[places[i]]);
    return (Reasons){learner->line_reasons, count};
}

/* Why the cause forced a cell or, for NO_CELL, why it cannot be satisfied. */
static Reasons reasons_for(Learner *learner, Cause cause, uint32_t forced) {
    if (cause.kind == BY_LINE)
        return ask_line(learner, &learner->board->lines[cause.index], forced);
    const Clause *clause = clauses_at(learner->clauses, cause.index);
    const uint32_t own = forced != NO_CELL; /* the literal that a clause forced is its first */
    return (Reasons){&clause->literals[own], clause->size - own};
}

/* Adds the reasons from earlier levels to the lesson. Returns how many are of the present one. */
static uint32_t blame(Learner *learner, Reasons reasons) {
    uint32_t present = 0;
    for (uint32_t i = 0; i < reasons.count; i++) {
        const Literal literal = reasons.literals[i];
        const uint32_t level = board_level_of(learner->board, literal);
        if (learner->blamed[cell_of(literal)] || level == 0)
            continue;
        learner->blamed[cell_of(literal)] = true;
        agenda_reward(learner->agenda, cell_of(literal));
        if (level == learner->board->level)
            present++;
        else
            learner->lesson->literals[learner->lesson->size++] = literal;
    }
    return present;
}

/* Replaces the blamed cells of the present level by their reasons, latest first, until one is
 * left: the first unique implication point. */
static void trace_back(Learner *learner, Cause conflict) {
    const Board *board = learner->board;
    learner->lesson->size = 1;
    uint32_t pending = blame(learner, reasons_for(learner, conflict, NO_CELL));
    for (uint32_t time = board->painted; pending > 0;) {
        const Literal literal = board->trail[--time];
        const uint32_t cell = cell_of(literal);
        if (!learner->blamed[cell])
            continue;
        learner->blamed[cell] = false;
        learner->lesson->literals[0] = negation_of(literal);
        if (--pending > 0)
            pending += blame(learner, reasons_for(learner, board->origins[cell].cause, cell));
    }
    for (uint32_t i = 1; i < learner->lesson->size; i++)
        learner->blamed[cell_of(learner->lesson->literals[i])] = false;
}

/* Counts the lesson's levels, and moves a literal of the second highest to second place. */
static void grade(Learner *learner) {
    const Board *board = learner->board;
    Clause *lesson = learner->lesson;
    uint32_t levels = 1;
    for (uint32_t i = 1; i < lesson->size; i++) {
        const Literal literal = lesson->literals[i];
        const uint32_t level = board_level_of(board, literal);
        levels += !learner->level_seen[level];
        learner->level_seen[level] = true;
        if (level > board_level_of(board, lesson->literals[1])) {
            lesson->literals[i] = lesson->literals[1];
            lesson->literals[1] = literal;
        }
    }
    memset(learner->level_seen, false, board->level);
    lesson->glue = levels < MAX_GLUE ? levels : MAX_GLUE;
}

const Clause *learner_analyse(Learner *learner, Cause conflict) {
    trace_back(learner, conflict);
    grade(learner);
    agenda_age(learner->agenda);
    return learner->lesson;
}

const Clause *learner_exclude_guesses(Learner *learner) {
    const Board *board = learner->board;
    Clause *lesson = learner->lesson;
    lesson->size = 0;
    lesson->glue = GLUE_PERMANENT;
    for (uint32_t time = board->painted; time-- > 0;)
        if (board->origins[cell_of(board->trail[time])].cause.kind == NO_CAUSE)
            lesson->literals[lesson->size++] = negation_of(board->trail[time]);
    return lesson;
}
