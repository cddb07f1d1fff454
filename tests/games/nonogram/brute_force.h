/* The slow, plain solver that the plugin is held against. */
#ifndef TESTS_NONOGRAM_BRUTE_FORCE_H
#define TESTS_NONOGRAM_BRUTE_FORCE_H

#include "nonogram/puzzle.h"

enum { BRUTE_FORCE_MAX_SIDE = 10 };

uint32_t nonogram_count_solutions(const Nonogram *puzzle);

#endif
