/* The meanings of the symbols and paths that a puzzle's grids really show, each once. */
#ifndef CORE_LEGEND_H
#define CORE_LEGEND_H

#include "output/look.h"

enum { MAX_LEGEND_ENTRIES = 32, MEANING_SIZE = 96 };

typedef struct LegendEntry {
    Look look; /* a path has only a role */
    char meaning[MEANING_SIZE];
} LegendEntry;

typedef struct Legend {
    LegendEntry entries[MAX_LEGEND_ENTRIES];
    size_t count;
} Legend;

void legend_add_symbols(Legend *legend, const EngineGrid *grid);
void legend_add_paths(Legend *legend, const EngineGrid *grid);

#endif
