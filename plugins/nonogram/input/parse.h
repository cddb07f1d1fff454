/* Finds the next puzzle in the input, in either format. */
#ifndef NONOGRAM_PARSE_H
#define NONOGRAM_PARSE_H

#include "../puzzle.h"

EngineParsed nonogram_parse(EngineInput *input, Nonogram *puzzle);

#endif
