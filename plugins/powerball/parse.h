#ifndef POWERBALL_PARSE_H
#define POWERBALL_PARSE_H

#include <engine/plugin.h>

/* Reads one Puzzle: a new arena with its players, or new players for the arena before. */
EngineParsed powerball_parse(EngineInput *input, void *puzzle);

#endif
