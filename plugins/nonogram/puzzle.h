/* A black-and-white nonogram as it was read. */
#ifndef NONOGRAM_PUZZLE_H
#define NONOGRAM_PUZZLE_H

#include <engine/plugin.h>

enum { MAX_SIDE = 250, MAX_BLOCKS = (MAX_SIDE + 1) / 2 };

/* The options, in the descriptor's order. */
enum { OPTION_UNIQUE, OPTION_SIZE };

typedef struct Nonogram {
    uint32_t width, height;
    const EngineClue *rows, *columns; /* every number is 1 to MAX_SIDE */
} Nonogram;

/* The cells that `count` clues fill. */
static inline uint32_t clue_total(const EngineClue *clues, uint32_t count) {
    uint32_t total = 0;
    for (uint32_t line = 0; line < count; line++)
        for (size_t block = 0; block < clues[line].count; block++)
            total += clues[line].numbers[block];
    return total;
}

/* The shortest line that holds the blocks with a gap between each two. */
static inline uint32_t clue_span(const EngineClue *clue) {
    return clue->count ? clue_total(clue, 1) + (uint32_t)clue->count - 1 : 0;
}

/* The first clue that needs more than `length` cells, or `count` if all fit. */
static inline uint32_t first_overlong(const EngineClue *clues, uint32_t count, uint32_t length) {
    uint32_t line = 0;
    while (line < count && clue_span(&clues[line]) <= length)
        line++;
    return line;
}

static inline bool totals_agree(const Nonogram *puzzle) {
    return clue_total(puzzle->rows, puzzle->height) == clue_total(puzzle->columns, puzzle->width);
}

/* The totals agree and every clue fits its line. */
static inline bool clues_are_plausible(const Nonogram *puzzle) {
    return totals_agree(puzzle) &&
           first_overlong(puzzle->rows, puzzle->height, puzzle->width) == puzzle->height &&
           first_overlong(puzzle->columns, puzzle->width, puzzle->height) == puzzle->width;
}

#endif
