/* Seeded random nonograms. */
#ifndef TESTS_NONOGRAM_GENERATE_H
#define TESTS_NONOGRAM_GENERATE_H

#include "sheet.h"

/* A string of 0 and 1 in which each cell is 1 with chance `density`. */
char *nonogram_random_grid(GRand *random, int width, int height, double density);

Sheet *nonogram_random_sheet(GRand *random, int width, int height, double density);

/* Appends the .non puzzle of a random grid, then a line of ====. */
void nonogram_append_random(GString *text, GRand *random, int width, int height, double density);

/* Appends puzzle `number` of a tournament file. */
void nonogram_append_tournament(GString *text, GRand *random, int number, int side, double density);

/* Appends a staircase of dominoes, 2 * steps + 1 cells square. It has one solution and gives line
 * logic no start, and the work to prove that grows exponentially. */
void nonogram_append_dominoes(GString *text, int steps);

#endif
