/* What is drawn inside a grid's border. A cell is CELL units wide, and the caller scales. */
#ifndef CORE_SVG_SHAPES_H
#define CORE_SVG_SHAPES_H

#include "output/look.h"

#include <glib.h>

enum { CELL = 20, LEGIBLE_PIXELS = 12 };

/* The cells, their lines, the paths and the pieces, for a grid shown at `pixels` to a cell. */
void svg_add_shapes(GString *out, const EngineGrid *grid, int pixels);

/* One cell at the origin, for a legend. A look with no cell is a path's arrow. */
void svg_add_swatch(GString *out, const Look *look);

#endif
