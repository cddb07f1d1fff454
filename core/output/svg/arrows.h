/* A grid's paths, drawn as arrows in the units of shapes.h. */
#ifndef CORE_SVG_ARROWS_H
#define CORE_SVG_ARROWS_H

#include <engine/grid.h>

#include <glib.h>

/* The arrowheads that the others refer to, once for a document. */
void svg_add_arrowheads(GString *out);

void svg_add_paths(GString *out, const EngineGrid *grid, int pixels);

/* One cell wide, at the origin. */
void svg_add_sample_arrow(GString *out, EngineRole role);

#endif
