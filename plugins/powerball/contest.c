#include "contest.h"

#include <endian.h>

/* Cell x,y is number y * STRIDE + x. The spare column keeps a sideways step from wrapping round. */
enum { STRIDE = CONTEST_SIDE + 1, HALF_ROWS = CONTEST_SIDE / 2, HALF = HALF_ROWS * STRIDE };

/* A set of cells: the top five rows, and the bottom five. Bits above HALF mean nothing. */
typedef struct Cells {
    uint64_t top, bottom;
} Cells;

/* Everything is inlined into `solve`, which is then compiled once for each kind of vector. */
#define INLINE __attribute__((always_inline)) static inline

INLINE uint64_t number_of(EnginePoint point) {
    return (uint64_t)point.y * STRIDE + (uint64_t)point.x;
}

INLINE Cells only(uint64_t cell) {
    return (Cells){(uint64_t)(cell < HALF) << cell % 64, (uint64_t)(cell >= HALF)
                                                             << (cell - HALF) % 64};
}

INLINE Cells within(Cells cells, Cells bounds) {
    return (Cells){cells.top & bounds.top, cells.bottom & bounds.bottom};
}

INLINE Cells without(Cells cells, Cells others) {
    return (Cells){cells.top & ~others.top, cells.bottom & ~others.bottom};
}

INLINE bool any(Cells cells) {
    return cells.top | cells.bottom;
}

/* The cells at most one step away, walls included. */
INLINE Cells around(Cells cells) {
    const uint64_t top = cells.top | cells.top << 1 | cells.top >> 1;
    const uint64_t bottom = cells.bottom | cells.bottom << 1 | cells.bottom >> 1;
    return (Cells){top | top << STRIDE | top >> STRIDE | bottom << (HALF - STRIDE),
                   bottom | bottom << STRIDE | bottom >> STRIDE | top >> (HALF - STRIDE)};
}

/* A bit for each of eight cells that is OPEN. The product moves each byte's bit to the top byte. */
INLINE uint64_t open_among_eight(const char *cells) {
    _Static_assert((OPEN & 4) && !(WALL & 4) && !(BASKET & 4), "bit 2 tells an open cell");
    uint64_t word = 0;
    memcpy(&word, cells, sizeof word);
    return (le64toh(word) >> 2 & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

INLINE Cells open_cells(const Puzzle *puzzle) {
    uint64_t halves[2] = {0};
    const char *row = puzzle->cells;
    for (int y = 0; y < puzzle->height; y++, row += puzzle->width) {
        const uint64_t open = open_among_eight(row) | open_among_eight(row + 8) << 8;
        halves[y / HALF_ROWS] |= (open & ((1U << puzzle->width) - 1)) << y % HALF_ROWS * STRIDE;
    }
    return (Cells){halves[0], halves[1]};
}

typedef struct Contest {
    Cells open;
    Cells goal; /* beside the basket: the contestant, to move from there, scores */
    uint64_t contestant, gladiator;
} Contest;

/* A route that is always outside every cell that the gladiator could have reached cannot be cut
 * off. One that is not shortest gains nothing, so the front never turns back. */
INLINE bool wins_race(const Contest *contest) {
    Cells front = only(contest->contestant), unvisited = contest->open;
    Cells threatened = only(contest->gladiator);
    while (any(front) && !any(within(front, contest->goal))) {
        unvisited = without(unvisited, front);
        threatened = within(around(threatened), contest->open);
        front = without(within(around(front), unvisited), threatened);
    }
    return any(front);
}

/* One set of contestant cells for each gladiator cell, as arrays of words so that loops over them
 * become vector code. A margin stands for the cells off the arena. */
enum { LANES = 8, SLOTS = 14 * LANES, MARGIN = 2 * LANES };

typedef struct Table {
    _Alignas(64) uint64_t top[MARGIN + SLOTS + MARGIN];
    uint64_t bottom[MARGIN + SLOTS + MARGIN];
} Table;

static const uint64_t EVERY_CELL = (UINT64_C(1) << HALF) - 1;

/* What holds for a gladiator cell whatever the rest of the game. */
typedef struct Bounds {
    Table possible; /* the open cells but his own */
    Table certain; /* those of them in the goal; every cell where he cannot be, to AND as nothing */
} Bounds;

INLINE void fill_margins(Table *table) {
    for (int i = 0; i < MARGIN; i++) {
        table->top[i] = table->top[MARGIN + SLOTS + i] = EVERY_CELL;
        table->bottom[i] = table->bottom[MARGIN + SLOTS + i] = EVERY_CELL;
    }
}

INLINE void set_bounds(Bounds *bounds, const Contest *contest) {
    for (uint64_t slot = 0; slot < SLOTS; slot++) {
        const Cells own = only(slot), possible = without(contest->open, own);
        const uint64_t closed = any(within(own, contest->open)) ? 0 : EVERY_CELL;
        bounds->possible.top[MARGIN + slot] = possible.top;
        bounds->possible.bottom[MARGIN + slot] = possible.bottom;
        bounds->certain.top[MARGIN + slot] = (possible.top & contest->goal.top) | closed;
        bounds->certain.bottom[MARGIN + slot] = (possible.bottom & contest->goal.bottom) | closed;
    }
}

INLINE uint64_t and_of_three(const uint64_t *words, int middle, int distance) {
    return words[middle - distance] & words[middle] & words[middle + distance];
}

/* One round of play, backwards: a cell is good if it has a step to one that stays good after any
 * reply. Returns the sum of the words, which a table that only grows or only shrinks keeps only if
 * it has not changed. */
INLINE uint64_t play_round(Table *restrict good, Table *restrict by_row,
                           const Bounds *restrict bounds) {
    for (int i = MARGIN; i < MARGIN + SLOTS; i++) {
        by_row->top[i] = and_of_three(good->top, i, 1);
        by_row->bottom[i] = and_of_three(good->bottom, i, 1);
    }
    uint64_t sum = 0;
    for (int i = MARGIN; i < MARGIN + SLOTS; i++) {
        const Cells steps = around(
            (Cells){and_of_three(by_row->top, i, STRIDE), and_of_three(by_row->bottom, i, STRIDE)});
        good->top[i] = (steps.top & bounds->possible.top[i]) | bounds->certain.top[i];
        good->bottom[i] = (steps.bottom & bounds->possible.bottom[i]) | bounds->certain.bottom[i];
        sum += good->top[i] + good->bottom[i];
    }
    return sum;
}

/* Whether the start is good once the table, begun as full or as empty as it can be, stops changing.
 * It changes one way only, so the first change at the start is final. */
INLINE bool settles_as_good(const Contest *contest, const Bounds *bounds, bool was_good) {
    Table good, by_row;
    fill_margins(&good);
    fill_margins(&by_row);
    const uint64_t hope = was_good ? EVERY_CELL : 0;
    for (int i = MARGIN; i < MARGIN + SLOTS; i++) {
        good.top[i] = bounds->certain.top[i] | (bounds->possible.top[i] & hope);
        good.bottom[i] = bounds->certain.bottom[i] | (bounds->possible.bottom[i] & hope);
    }
    const uint64_t slot = MARGIN + contest->gladiator;
    for (uint64_t sum = 0, before = 1; sum != before;) {
        before = sum;
        sum = play_round(&good, &by_row, bounds);
        if (any(within((Cells){good.top[slot], good.bottom[slot]}, only(contest->contestant))) !=
            was_good)
            return !was_good;
    }
    return was_good;
}

/* Growing from the goal gives the cells that score. Shrinking from everything gives those that are
 * never caught. Both are exact, as the least and the greatest fixed point of a round. */
INLINE Verdict solve(const Puzzle *puzzle) {
    const Cells open = open_cells(puzzle);
    const Contest contest = {open, within(around(only(number_of(puzzle->basket))), open),
                             number_of(puzzle->contestant), number_of(puzzle->gladiator)};
    if (wins_race(&contest))
        return SCORES;
    Bounds bounds;
    set_bounds(&bounds, &contest);
    if (settles_as_good(&contest, &bounds, false))
        return SCORES;
    return settles_as_good(&contest, &bounds, true) ? DRAW : CAUGHT;
}

#ifdef __x86_64__
__attribute__((target("avx512f,avx512dq,bmi2"))) static Verdict
solve_with_avx512(const Puzzle *puzzle) {
    return solve(puzzle);
}

__attribute__((target("avx2,bmi2"))) static Verdict solve_with_avx2(const Puzzle *puzzle) {
    return solve(puzzle);
}
#endif

Vectors widest_vectors(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return __builtin_cpu_supports("avx512dq") ? VECTORS_AVX512 : VECTORS_AVX2;
#endif
    return VECTORS_BASELINE;
}

Verdict contest_verdict(const Puzzle *puzzle, Vectors vectors) {
    switch (vectors) {
#ifdef __x86_64__
    case VECTORS_AVX512:
        return solve_with_avx512(puzzle);
    case VECTORS_AVX2:
        return solve_with_avx2(puzzle);
#endif
    default:
        return solve(puzzle);
    }
}
