#include "output/svg/arrows.h"

#include "base/text.h"
#include "output/svg/markup.h"
#include "output/svg/shapes.h"

enum { PIXELS_BETWEEN_HEADS = 30 };

void svg_add_arrowheads(GString *out) {
    text_add(out, "<defs>\n");
    for (int role = 0; role < ROLE_COUNT; role++) {
        SVG_ADD(out,
                "<marker id=\"head%\" viewBox=\"0 0 10 10\" refX=\"7\" refY=\"5\" "
                "markerWidth=\"4\" markerHeight=\"4\" orient=\"auto\"><path d=\"M0 0l10 5L0 10z\"",
                role);
        svg_add_attribute(out, "fill", svg_paint((EngineRole)role)->line);
        text_add(out, "/></marker>\n");
    }
    text_add(out, "</defs>\n");
}

/* Lines are two pixels wide at any scale. */
static void open_group(GString *out, EngineRole role, int pixels) {
    const int tenths = 10 * 2 * CELL / pixels;
    SVG_ADD(out, "<g fill=\"none\" stroke-width=\"%.%\" marker-end=\"url(#head%)\"", tenths / 10,
            tenths % 10, (int)role);
    svg_add_attribute(out, "stroke", svg_paint(role)->line);
    text_add(out, ">\n");
}

/* A chain of arrows, each of enough steps to be seen. Standing still draws nothing, and the last
 * step stops short, so that its head shows beside whatever stands there. */
static void add_path(GString *out, const EnginePath *path, int pixels, int offset) {
    enum { LAST_STEP_SHORTFALL = 6 };
    const int steps_per_arrow = (PIXELS_BETWEEN_HEADS + pixels - 1) / pixels;
    const size_t arrival = path_arrival(path);
    int steps = 0;
    open_group(out, path->role, pixels);
    for (size_t i = 1; i <= arrival; i++) {
        const EnginePoint from = path->points[i - 1], to = path->points[i];
        const int across = to.x - from.x, down = to.y - from.y;
        const int shortfall = i == arrival ? LAST_STEP_SHORTFALL : 0;
        const int span = MAX(abs(across), abs(down));
        if (span == 0)
            continue;
        if (steps == 0)
            SVG_ADD(out, "<path d=\"M% %", from.x * CELL + CELL / 2 + offset,
                    from.y * CELL + CELL / 2 - offset / 2);
        SVG_ADD(out, "l% %", across * CELL - across * shortfall / span,
                down * CELL - down * shortfall / span);
        steps = (steps + 1) % steps_per_arrow;
        text_add(out, steps == 0 || i == arrival ? "\"/>\n" : "");
    }
    text_add(out, "</g>\n");
}

/* Paths are set a little apart, so that one that chases another does not hide it. */
void svg_add_paths(GString *out, const EngineGrid *grid, int pixels) {
    const int spread = grid->path_count > 1 ? MAX(3, 2 * CELL / pixels) : 0;
    for (size_t i = 0; i < grid->path_count; i++)
        add_path(out, &grid->paths[i], pixels, i % 2 ? spread : -spread);
}

void svg_add_sample_arrow(GString *out, EngineRole role) {
    open_group(out, role, CELL);
    SVG_ADD(out, "<path d=\"M1 %h%\"/></g>\n", CELL / 2, CELL - 4);
}
