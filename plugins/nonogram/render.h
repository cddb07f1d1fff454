/* Describes a solved puzzle to the host. */
#ifndef NONOGRAM_RENDER_H
#define NONOGRAM_RENDER_H

#include "solver/solve.h"

void nonogram_render(EngineScene *scene, const Nonogram *puzzle, const NonogramSolution *solution);

#endif
