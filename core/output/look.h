/* How each character of a checked grid is shown. */
#ifndef CORE_LOOK_H
#define CORE_LOOK_H

#include <engine/grid.h>

enum { ROLE_COUNT = ENGINE_ROLE_NEUTRAL + 1, CELL_KINDS = 128 };

typedef struct Look {
    char cell;
    uint8_t role;                           /* an EngineRole */
    uint8_t columns;                        /* of the glyph, on a terminal */
    char glyph[ENGINE_MAX_GLYPH_BYTES + 1]; /* cleaned */
} Look;

typedef struct Looks {
    Look of[CELL_KINDS];
} Looks;

Look look_of_symbol(const EngineSymbol *symbol);
void looks_init(Looks *looks, const EngineGrid *grid);

static inline const Look *look_up(const Looks *looks, char cell) {
    return &looks->of[(unsigned char)cell];
}

static inline size_t grid_area(const EngineGrid *grid) {
    return (size_t)grid->width * grid->height;
}

/* The index of the point at which a path last moves; 0 if it never does. */
size_t path_arrival(const EnginePath *path);

/* The most numbers in any of `count` clues, which may be NULL. */
size_t clues_depth(const EngineClue *clues, size_t count);

/* The most digits in any of their numbers. */
size_t clues_digits(const EngineClue *clues, size_t count);

#endif
