/* One grid with all that surrounds it: its caption, and its clues and coordinates. In pixels. */
#ifndef CORE_SVG_FIGURE_H
#define CORE_SVG_FIGURE_H

#include <engine/grid.h>

#include <glib.h>

typedef struct Figure {
    const EngineGrid *grid;
    int cell;
    int left, top; /* where the cells start */
    int width, height;
} Figure;

Figure figure_measure(const EngineGrid *grid);
void figure_add(GString *out, const Figure *figure, int x, int y);

/* Opens a group at x,y in which the units of shapes.h come out at `pixels` to a cell. */
void figure_open_cells(GString *out, int x, int y, int pixels);

#endif
