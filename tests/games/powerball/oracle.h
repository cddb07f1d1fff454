/* What a Powerball solver is held against: the baseline's answers, and the rules. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "arenas.h"
#include "powerball/pursuit/pursuit.h"

typedef struct Answer {
    Verdict verdict;
    size_t plies;
} Answer;

/* The baseline's answer to each Puzzle of the array. Needs tests_init. Free it with g_free. */
Answer *oracle_answers(const GPtrArray *puzzles);

/* The same if the gladiator were to move first. */
Answer *oracle_answers_gladiator_first(const GPtrArray *puzzles);

/* Adds a puzzle with other starts on the same cells to an array that frees it with g_free. */
void oracle_add_position(GPtrArray *puzzles, const Puzzle *arena, EnginePoint contestant,
                         EnginePoint gladiator);

/* What is wrong, unless every move is legal and the line ends as its verdict says; then NULL. */
const char *oracle_line_fault(const Puzzle *puzzle, const BestPlay *play);

#endif
