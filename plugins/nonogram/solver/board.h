/* The grid being solved: each cell's colour, and when and why it was painted. */
#ifndef NONOGRAM_BOARD_H
#define NONOGRAM_BOARD_H

#include "line.h"

typedef enum CauseKind { NO_CAUSE, BY_LINE, BY_CLAUSE } CauseKind;

/* What forced a cell, or what cannot be satisfied. A guess has no cause. */
typedef struct Cause {
    CauseKind kind;
    uint32_t index;
} Cause;

typedef struct Origin {
    uint32_t level; /* the guesses in force; what is painted at level 0 is certain */
    uint32_t time;  /* the place on the trail */
    Cause cause;
} Origin;

enum { QUEUE_SIZE = 512 };
_Static_assert(QUEUE_SIZE > 2 * MAX_SIDE, "the queue holds every line, with a slot to spare");

/* The lines that have changed since they were last examined, oldest first. */
typedef struct LineQueue {
    uint32_t head, tail; /* taken modulo QUEUE_SIZE */
    uint16_t lines[QUEUE_SIZE];
    bool waiting[QUEUE_SIZE];
} LineQueue;

typedef struct Board {
    uint32_t width, height, cell_count;
    Line *lines; /* the rows, then the columns */
    Colour *colours;
    Origin *origins; /* meaningful for painted cells */
    Literal *trail;  /* the painted cells, in order */
    uint32_t painted;
    uint32_t level;
    LineQueue queue;
} Board;

/* An unpainted board with every line queued. The clues must fit. False past the memory limit. */
bool board_init(Board *board, EngineJob *job, const Nonogram *puzzle);

static inline bool board_holds(const Board *board, Literal literal) {
    return board->colours[cell_of(literal)] == colour_of(literal);
}

static inline bool board_denies(const Board *board, Literal literal) {
    return board_holds(board, negation_of(literal));
}

static inline uint32_t board_level_of(const Board *board, Literal literal) {
    return board->origins[cell_of(literal)].level;
}

static inline bool board_has_queued_line(const Board *board) {
    return board->queue.head != board->queue.tail;
}

/* Paints an unknown cell at the present level and queues its row and column. */
void board_paint(Board *board, Literal literal, Cause cause);

/* Paints all that the oldest queued line forces. Returns that line if it has no arrangement. */
Cause board_examine_line(Board *board);

/* Erases all above `level`, at which no line may have been left queued. The erased literals stay
 * readable past the end of the trail. */
void board_retreat(Board *board, uint32_t level);

#endif
