/* Random Powerball puzzles, for tests and benchmarks. */
#ifndef TESTS_ARENAS_H
#define TESTS_ARENAS_H

#include "powerball/puzzle.h"

#include <glib.h>

/* An arena of walls with no basket and no players yet. Its cells are in `*cells`, to be edited.
 * Free the puzzle, cells and all, with g_free. */
Puzzle *arena_new(int32_t width, int32_t height, char **cells);

/* Each cell is a wall with chance `walls`, but for the basket and the players' cells. The arena
 * needs three cells or more. Free it with g_free. */
Puzzle *arena_random(GRand *random, int32_t width, int32_t height, double walls);

/* Appends the rows and the coordinates, as both the baseline and the engine read them. */
void arena_append(GString *text, const Puzzle *puzzle);

/* Appends `count` square arenas with 0 to 55% walls. */
void arena_append_random(GString *text, GRand *random, int32_t side, int count);

#endif
