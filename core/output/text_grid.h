/* A grid as lines of text. */
#ifndef CORE_TEXT_GRID_H
#define CORE_TEXT_GRID_H

#include "output/look.h"

#include <glib.h>

/* The rows with their margins: clues or coordinates, if the grid has them. */
void text_add_grid(GString *out, const EngineGrid *grid, bool color);

/* The rows alone, each ended by a newline. */
void text_add_rows(GString *out, const EngineGrid *grid);

void text_add_glyph(GString *out, const Look *look, bool color);

#endif
