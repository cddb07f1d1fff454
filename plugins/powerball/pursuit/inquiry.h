/* A question that the proofs answer between them: with the gladiator on one cell, what is the
 * verdict for each of some starts of the contestant? Each proof rules verdicts out. */
#ifndef POWERBALL_INQUIRY_H
#define POWERBALL_INQUIRY_H

#include "tiling.h"

/* A set of verdicts. */
typedef uint8_t Verdicts;
enum { MAY_BE_CAUGHT = 1, MAY_DRAW = 2, MAY_SCORE = 4, ANY_VERDICT = 7 };

typedef struct Inquiry {
    Board board;
    Cell gladiator;
    Player mover;
    Flood from_gladiator;
    Verdicts *possible; /* for each cell that was asked about */
    Cell *starts;       /* those with more than one verdict left */
    uint32_t start_count;
    Flood scratch[2]; /* free for any proof to use */

    /* Made on first use, and kept for later questions about the same game. */
    Cell *shadows;                 /* by escape.c */
    Tiling everything[2];          /* by analysis.c: all that each player can reach */
    struct Attractor *analyses[2]; /* by analysis.c: of the whole game, for each player's win */
} Inquiry;

/* The inquiry must not move afterwards. */
bool inquiry_init(Inquiry *inquiry, EngineJob *job, const Puzzle *puzzle);

/* Begins a question. Later ones must be about positions that can follow from the first. */
bool inquiry_begin(Inquiry *inquiry, Cell gladiator, Player mover);

/* Adds a start to the question, with the verdicts that it is known to be among. */
void inquiry_ask(Inquiry *inquiry, Cell start, Verdicts possible);

/* Adds every start that the contestant could have. */
void inquiry_ask_all(Inquiry *inquiry);

/* Narrows the verdicts of the starts that `flood` reached, and of the others. */
void inquiry_narrow(Inquiry *inquiry, const Flood *flood, Verdicts reached, Verdicts others);

/* Forgets the starts that have one verdict left. */
void inquiry_drop_decided(Inquiry *inquiry);

/* Whether some undecided start may still have this verdict. */
bool inquiry_doubts(const Inquiry *inquiry, Verdict verdict);

static inline Verdicts only(Verdict verdict) {
    return (Verdicts)(1 << (verdict - CAUGHT));
}

static inline Verdicts all_but(Verdict verdict) {
    return ANY_VERDICT ^ only(verdict);
}

static inline bool inquiry_allows(const Inquiry *inquiry, Cell start, Verdict verdict) {
    return inquiry->possible[start] & only(verdict);
}

/* The verdict of a start that is decided. */
static inline Verdict inquiry_verdict(const Inquiry *inquiry, Cell start) {
    return (Verdict)(__builtin_ctz(inquiry->possible[start]) + CAUGHT);
}

#endif
