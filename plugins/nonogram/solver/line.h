/* The logic of one row or column.
 *
 * A clue is an automaton with one state for each black cell and one for each gap: 2,1 has the
 * states `. # # . # .`. Reading a cell moves to the next state, or stays in a gap. The states that
 * a partly known line can be in are a set of bits, so one shift and two masks read a cell. */
#ifndef NONOGRAM_LINE_H
#define NONOGRAM_LINE_H

#include "../puzzle.h"
#include "cell.h"

enum { MAX_STATES = MAX_SIDE + 2, WORD_BITS = 64 };
enum { STATE_WORDS = (MAX_STATES + WORD_BITS - 1) / WORD_BITS };

typedef struct Line {
    uint32_t first_cell, stride, length;
    uint32_t state_count;
    uint64_t accepts[UNKNOWN + 1][STATE_WORDS]; /* by colour: the states that can read it */
} Line;

/* The clue must fit in `length` cells. */
Line line_make(const EngineClue *clue, uint32_t first_cell, uint32_t stride, uint32_t length);

static inline uint32_t line_cell(const Line *line, uint32_t place) {
    return line->first_cell + place * line->stride;
}

static inline bool line_is_gap(const Line *line, uint32_t state) {
    return line->accepts[WHITE][state / WORD_BITS] >> state % WORD_BITS & 1U;
}

typedef struct Deductions {
    uint32_t count;
    Literal literals[MAX_SIDE + 1];
} Deductions;

/* Finds every unknown cell that has one colour in all arrangements of the blocks. Returns false
 * if there is no arrangement. `grid` holds the colours of the whole puzzle. */
bool line_deduce(const Line *line, const Colour *grid, Deductions *found);

/* Colours along a line that no arrangement fits. */
typedef struct Contradiction {
    Colour colours[MAX_SIDE];
    bool given[MAX_SIDE]; /* may be relied on at no cost */
} Contradiction;

/* Lists a minimal set of known places that, with the given ones, still fit no arrangement.
 * `places` has room for the line's length. Returns how many. */
uint32_t line_blame(const Line *line, const Contradiction *contradiction, uint32_t *places);

#endif
