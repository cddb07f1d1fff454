/* What `solve` finds and `render` shows. */
#ifndef POWERBALL_SOLUTION_H
#define POWERBALL_SOLUTION_H

#include "pursuit/pursuit.h"

typedef struct Solution {
    BestPlay play;        /* only its verdict, unless the request is to explain */
    const int8_t *starts; /* for show=starts, as pursuit_starts gives them; or NULL */
} Solution;

static inline const char *verdict_answer(Verdict verdict) {
    static const char *const answers[] = {"-1", "0", "1"};
    return answers[verdict - CAUGHT];
}

void powerball_render(EngineScene *scene, const void *puzzle, const void *solved);

/* Describes the arena with the gladiator on it. Returns its cells, for the caller to add to. */
char *describe_arena(EngineScene *scene, const Puzzle *puzzle, EnginePoint gladiator,
                     EngineGrid *grid);

#endif
