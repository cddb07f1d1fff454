#include "line.h"

/* Functions that take `words` are inlined where it is a constant, so that a set of states lives in
 * as few registers as the clue needs. */
#define SPECIALISED static inline __attribute__((always_inline))
#define FOR_EACH_WORD(word, words)                                                                 \
    _Pragma("GCC unroll 4") for (uint32_t word = 0; (word) < (words); (word)++)

typedef uint64_t States[STATE_WORDS];

static void add_state(States states, uint32_t state) {
    states[state / WORD_BITS] |= UINT64_C(1) << state % WORD_BITS;
}

Line line_make(const EngineClue *clue, uint32_t first_cell, uint32_t stride, uint32_t length) {
    Line line = {.first_cell = first_cell, .stride = stride, .length = length};
    add_state(line.accepts[WHITE], line.state_count++);
    for (size_t block = 0; block < clue->count; block++) {
        for (uint32_t cell = 0; cell < clue->numbers[block]; cell++)
            add_state(line.accepts[BLACK], line.state_count++);
        add_state(line.accepts[WHITE], line.state_count++);
    }
    for (uint32_t word = 0; word < STATE_WORDS; word++)
        line.accepts[UNKNOWN][word] = line.accepts[WHITE][word] | line.accepts[BLACK][word];
    return line;
}

SPECIALISED void copy(States to, const States from, uint32_t words) {
    FOR_EACH_WORD(word, words) {
        to[word] = from[word];
    }
}

SPECIALISED void keep_only(States states, const States kept, uint32_t words) {
    FOR_EACH_WORD(word, words) {
        states[word] &= kept[word];
    }
}

SPECIALISED bool overlap(const States some, const States others, uint32_t words) {
    uint64_t common = 0;
    FOR_EACH_WORD(word, words) {
        common |= some[word] & others[word];
    }
    return common != 0;
}

/* To the states of the next cell, whatever its colour. */
SPECIALISED void step_forward(const Line *line, States states, uint32_t words) {
    uint64_t carry = 0;
    FOR_EACH_WORD(word, words) {
        const uint64_t bits = states[word];
        states[word] = bits << 1 | carry | (bits & line->accepts[WHITE][word]);
        carry = bits >> (WORD_BITS - 1);
    }
}

SPECIALISED void step_back(const Line *line, States states, uint32_t words) {
    FOR_EACH_WORD(word, words) {
        const uint64_t carry = word + 1 < words ? states[word + 1] << (WORD_BITS - 1) : 0;
        states[word] = states[word] >> 1 | carry | (states[word] & line->accepts[WHITE][word]);
    }
}

/* The states of a line's last cell: those one step before the last gap. */
SPECIALISED void final_states(const Line *line, States states, uint32_t words) {
    const uint32_t last = line->state_count - 1;
    FOR_EACH_WORD(word, words) {
        states[word] = (uint64_t)(word == last / WORD_BITS) << last % WORD_BITS;
    }
    step_back(line, states, words);
}

/* A state lies on an arrangement exactly if it is reached from both ends of the line. */
SPECIALISED bool deduce(const Line *line, const Colour *grid, Deductions *found, uint32_t words) {
    States reached[MAX_SIDE];
    States states = {1};
    for (uint32_t place = 0; place < line->length; place++) {
        step_forward(line, states, words);
        keep_only(states, line->accepts[grid[line_cell(line, place)]], words);
        copy(reached[place], states, words);
    }
    States live;
    final_states(line, live, words);
    if (!overlap(live, states, words))
        return false;

    size_t count = 0;
    Literal *restrict literals = found->literals;
    for (uint32_t place = line->length; place-- > 0;) {
        keep_only(live, reached[place], words);
        const bool white = overlap(live, line->accepts[WHITE], words);
        const bool black = overlap(live, line->accepts[BLACK], words);
        const uint32_t cell = line_cell(line, place);
        /* Written always and counted sometimes: a branch here could not be predicted. */
        literals[count] = literal_of(cell, black);
        count += (size_t)(grid[cell] == UNKNOWN) & (size_t)(white != black);
        step_back(line, live, words);
    }
    found->count = (uint32_t)count;
    return true;
}

/* Forgets colours from left to right. Invariant: no state that the remembered colours reach can
 * finish the line under all the colours still ahead. A colour stays if that would break. */
SPECIALISED uint32_t blame(const Line *line, const Contradiction *contradiction,
                           uint32_t *restrict places, uint32_t words) {
    States finishing[MAX_SIDE];
    States live;
    final_states(line, live, words);
    for (uint32_t place = line->length; place-- > 0;) {
        copy(finishing[place], live, words);
        keep_only(live, line->accepts[contradiction->colours[place]], words);
        step_back(line, live, words);
    }

    uint32_t count = 0;
    States states = {1};
    for (uint32_t place = 0; place < line->length; place++) {
        step_forward(line, states, words);
        const bool given = contradiction->given[place];
        const bool needed = overlap(states, finishing[place], words);
        const Colour colour = contradiction->colours[place];
        keep_only(states, line->accepts[(given | needed) ? colour : UNKNOWN], words);
        places[count] = place;
        count += (uint32_t)needed & (uint32_t)!given;
    }
    return count;
}

bool line_deduce(const Line *line, const Colour *grid, Deductions *found) {
    if (line->state_count <= WORD_BITS)
        return deduce(line, grid, found, 1);
    if (line->state_count <= 2 * WORD_BITS)
        return deduce(line, grid, found, 2);
    return deduce(line, grid, found, STATE_WORDS);
}

uint32_t line_blame(const Line *line, const Contradiction *contradiction, uint32_t *places) {
    if (line->state_count <= WORD_BITS)
        return blame(line, contradiction, places, 1);
    return blame(line, contradiction, places, STATE_WORDS);
}
