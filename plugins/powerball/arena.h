/* The arena being read. It is the file's state, since later lines may start more puzzles on it. */
#ifndef POWERBALL_ARENA_H
#define POWERBALL_ARENA_H

#include "puzzle.h"

/* A cell that may stand only once. */
typedef struct Landmark {
    bool seen;
    EnginePoint point;
} Landmark;

typedef struct Arena {
    bool is_whole; /* it was read to its end with no fault */
    int32_t width, height;
    Landmark basket, contestant, gladiator;
    size_t capacity;
    char cells[];
} Arena;

/* The file's arena. It moves when it grows, so the functions that grow it return it again. */
Arena *arena_of(EngineInput *input);
Arena *arena_reserve(EngineInput *input, Arena *arena, size_t cell_count);

/* Empties it for a new one. */
void arena_restart(Arena *arena);

/* MAX_ARENA_SIDE, or CONTEST_SIDE under --strict. */
int32_t arena_max_side(const EngineInput *input);

/* Adds the row that runs from `text` to `end`, ignoring spaces. NULL after reporting a fault. */
Arena *arena_add_row(EngineInput *input, Arena *arena, const char *text, const char *end);

/* Whether `character` is '.', 'X', 'x', '*', 'C' or 'G'. */
bool is_cell_character(char character);

static inline bool arena_is_drawing(const Arena *arena) {
    return arena->contestant.seen || arena->gladiator.seen;
}

/* Where in the input each position was given. */
typedef struct Placement {
    EnginePoint contestant, gladiator;
    const char *contestant_at, *gladiator_at;
} Placement;

/* Checks that `who` stands on an open cell, or reports at `at` why not. */
bool arena_admits(EngineInput *input, const Arena *arena, const char *who, EnginePoint point,
                  const char *at);

/* Fills in `puzzle` with a copy of the arena, or reports why the players cannot start there. */
bool arena_place(EngineInput *input, const Arena *arena, const Placement *placement,
                 Puzzle *puzzle);

#endif
