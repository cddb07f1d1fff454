/* The solver for arenas of up to 10 x 10, where a set of cells fits in 128 bits. */
#ifndef POWERBALL_CONTEST_H
#define POWERBALL_CONTEST_H

#include "puzzle.h"

typedef enum Vectors { VECTORS_BASELINE, VECTORS_AVX2, VECTORS_AVX512 } Vectors;

/* The best that this processor has. It has the earlier ones too. */
Vectors widest_vectors(void);

Verdict contest_verdict(const Puzzle *puzzle, Vectors vectors);

#endif
