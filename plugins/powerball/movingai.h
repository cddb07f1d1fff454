/* Moving AI .map files, whose three positions come from --set. */
#ifndef POWERBALL_MOVINGAI_H
#define POWERBALL_MOVINGAI_H

#include "arena.h"

bool starts_map(const char *text);

/* Reads a map from its first line on. */
EngineParsed parse_map(EngineInput *input, Arena *arena, Puzzle *puzzle);

#endif
