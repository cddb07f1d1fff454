#include "output/svg/shapes.h"

#include "base/text.h"
#include "output/svg/arrows.h"
#include "output/svg/markup.h"

enum { HALF = CELL / 2, LINED_PIXELS = 6, LANDMARK_PIXELS = 22, MAX_LANDMARKS = 4 };

typedef struct Drawing {
    GString *out;
    const EngineGrid *grid;
    int width, height, pixels;
    Looks looks;
    size_t counts[CELL_KINDS];
} Drawing;

static bool holds(const Drawing *drawing, int x, int y, char cell) {
    return x >= 0 && y >= 0 && x < drawing->width && y < drawing->height &&
           drawing->grid->cells[(size_t)y * (size_t)drawing->width + (size_t)x] == cell;
}

/* Where pieces are too small to tell apart they become areas, but the few that stand alone are
 * landmarks, and are enlarged instead. */
static bool is_area(const Drawing *drawing, const Look *look) {
    return svg_paint(look->role)->is_area ||
           (drawing->pixels < LEGIBLE_PIXELS &&
            drawing->counts[(unsigned char)look->cell] > MAX_LANDMARKS);
}

static void add_glyph(GString *out, const Look *look, int x, int y, int size) {
    const char *ink = svg_paint(look->role)->ink;
    if (!ink)
        return;
    char attributes[64] = " fill=\"";
    g_strlcat(attributes, ink, sizeof attributes);
    g_strlcat(attributes, "\"", sizeof attributes);
    const int font_size = size * (look->columns > 1 ? 9 : 11) / MAX(CELL, look->columns * 7);
    if (font_size != 11)
        g_snprintf(strchr(attributes, '\0'), 32, " font-size=\"%d\"", font_size);
    /* An asterisk sits above the middle of its line, so a star stands in for it. */
    svg_add_text(out, x, y + font_size * 4 / 11, attributes,
                 strcmp(look->glyph, "*") == 0 ? "\u2605" : look->glyph);
}

/* Each run of cells in a row is one stroke, a few bytes long. */
static void add_area(const Drawing *drawing, const Look *look) {
    GString *out = drawing->out;
    SVG_ADD(out, "<path transform=\"scale(%)translate(0 .5)\" shape-rendering=\"crispEdges\"",
            CELL);
    svg_add_attribute(out, "stroke", svg_fill(look));
    text_add(out, " d=\"");
    for (int y = 0; y < drawing->height; y++) {
        const char *row = drawing->grid->cells + (size_t)y * (size_t)drawing->width;
        for (int x = 0, pen = -1; x < drawing->width; x++) {
            if (row[x] != look->cell)
                continue;
            const int start = x;
            while (x < drawing->width && row[x] == look->cell)
                x++;
            if (pen < 0)
                SVG_ADD(out, "\nM% %h%", start, y, x - start);
            else
                SVG_ADD(out, "m% 0h%", start - pen, x - start);
            pen = x;
        }
    }
    text_add(out, "\"/>\n");
}

static void add_lines(const Drawing *drawing, int step, const char *stroke) {
    GString *out = drawing->out;
    text_add(out, "<path");
    text_add(out, stroke);
    text_add(out, " d=\"");
    for (int x = step; x < drawing->width; x += step)
        SVG_ADD(out, "M% 0v%", x * CELL, drawing->height * CELL);
    for (int y = step; y < drawing->height; y += step)
        SVG_ADD(out, "M0 %h%", y * CELL, drawing->width * CELL);
    text_add(out, "\"/>\n");
}

static void add_disc(GString *out, const Look *look, int x, int y, int size) {
    SVG_ADD(out, "<circle cx=\"%\" cy=\"%\" r=\"%\"", x, y, size * 2 / 5);
    svg_add_attribute(out, "fill", svg_fill(look));
    if (size > CELL)
        SVG_ADD(out, " stroke=\"#fff\" stroke-width=\"%\"", size / 16);
    text_add(out, "/>");
    add_glyph(out, look, x, y, size);
}

/* The rectangle of the piece that has this cell as its top left corner, or else its first row. */
static EnginePoint extent_of_piece(const Drawing *drawing, int x, int y, char cell) {
    EnginePoint extent = {1, 1};
    while (holds(drawing, x + extent.x, y, cell))
        extent.x++;
    while (holds(drawing, x, y + extent.y, cell) &&
           holds(drawing, x + extent.x - 1, y + extent.y, cell))
        extent.y++;
    return extent;
}

/* A small rectangle in the middle of the cell, stretched to each like neighbour on the right and
 * below. The thick round stroke around them all makes one rounded shape. */
static void paint_joints(const Drawing *drawing, const Look *look, int x, int y) {
    enum { INSET = 5, CORE = CELL - 2 * INSET };
    const char cell = look->cell;
    const bool right = holds(drawing, x + 1, y, cell), below = holds(drawing, x, y + 1, cell);
    const bool block = right && below && holds(drawing, x + 1, y + 1, cell);
    const int across = CORE + (right ? CELL : 0), down = CORE + (below ? CELL : 0);
    if (block || !right || !below) {
        SVG_ADD(drawing->out, "M% %h%v%h-%z", x * CELL + INSET, y * CELL + INSET, across, down,
                across);
        return;
    }
    SVG_ADD(drawing->out, "M% %h%v%h-%v%h-%z", x * CELL + INSET, y * CELL + INSET, across, CORE,
            CELL, CELL, CORE);
}

typedef void (*CellPainter)(const Drawing *drawing, const Look *look, int x, int y);

static void for_each_cell(const Drawing *drawing, const Look *look, CellPainter paint) {
    const char *cells = drawing->grid->cells, *end = cells + grid_area(drawing->grid);
    for (const char *at = cells; (at = memchr(at, look->cell, (size_t)(end - at))); at++)
        paint(drawing, look, (int)(at - cells) % drawing->width,
              (int)(at - cells) / drawing->width);
}

static void paint_piece_label(const Drawing *drawing, const Look *look, int x, int y) {
    if (holds(drawing, x - 1, y, look->cell) || holds(drawing, x, y - 1, look->cell))
        return;
    const EnginePoint extent = extent_of_piece(drawing, x, y, look->cell);
    add_glyph(drawing->out, look, x * CELL + extent.x * HALF, y * CELL + extent.y * HALF, CELL);
}

static void paint_disc(const Drawing *drawing, const Look *look, int x, int y) {
    const int size =
        drawing->pixels < LEGIBLE_PIXELS ? CELL * LANDMARK_PIXELS / drawing->pixels : CELL;
    add_disc(drawing->out, look, x * CELL + HALF, y * CELL + HALF, size);
}

static void paint_glyph(const Drawing *drawing, const Look *look, int x, int y) {
    add_glyph(drawing->out, look, x * CELL + HALF, y * CELL + HALF, CELL);
}

static void add_pieces(const Drawing *drawing, const Look *look) {
    if (is_area(drawing, look)) {
        if (drawing->pixels >= LEGIBLE_PIXELS && svg_paint(look->role)->ink)
            for_each_cell(drawing, look, paint_glyph);
    } else if (drawing->grid->flags & ENGINE_GRID_JOINED) {
        text_add(drawing->out, "<path stroke-width=\"7\"");
        svg_add_attribute(drawing->out, "fill", svg_fill(look));
        svg_add_attribute(drawing->out, "stroke", svg_fill(look));
        text_add(drawing->out, " d=\"");
        for_each_cell(drawing, look, paint_joints);
        text_add(drawing->out, "\"/>");
        for_each_cell(drawing, look, paint_piece_label);
    } else {
        for_each_cell(drawing, look, paint_disc);
    }
}

static void add_background(GString *out, int width, int height, const char *fill) {
    SVG_ADD(out, "<rect width=\"%\" height=\"%\"", width * CELL, height * CELL);
    svg_add_attribute(out, "fill", fill);
    text_add(out, " stroke=\"#9aa5b1\" stroke-width=\".7\"/>\n");
}

void svg_add_shapes(GString *out, const EngineGrid *grid, int pixels) {
    Drawing drawing = {out, grid, (int)grid->width, (int)grid->height, .pixels = pixels};
    looks_init(&drawing.looks, grid);
    for (size_t i = 0; i < grid_area(grid); i++)
        drawing.counts[(unsigned char)grid->cells[i]]++;

    add_background(out, drawing.width, drawing.height, svg_paint(ENGINE_ROLE_EMPTY)->fill);
    for (size_t cell = 0; cell < CELL_KINDS; cell++) {
        const Look *look = &drawing.looks.of[cell];
        if (drawing.counts[cell] && look->role != ENGINE_ROLE_EMPTY && is_area(&drawing, look))
            add_area(&drawing, look);
    }
    if (pixels >= LINED_PIXELS)
        add_lines(&drawing, 1, " stroke=\"#9aa5b1\" stroke-opacity=\".4\" stroke-width=\".6\"");
    if (grid->row_clues || grid->column_clues)
        add_lines(&drawing, 5, " stroke=\"#7b8794\"");
    svg_add_paths(out, grid, pixels);
    for (size_t cell = 0; cell < CELL_KINDS; cell++)
        if (drawing.counts[cell])
            add_pieces(&drawing, &drawing.looks.of[cell]);
}

void svg_add_swatch(GString *out, const Look *look) {
    if (!look->cell) {
        svg_add_sample_arrow(out, look->role);
    } else if (svg_paint(look->role)->is_area) {
        add_background(out, 1, 1, svg_fill(look));
        add_glyph(out, look, HALF, HALF, CELL);
    } else {
        add_disc(out, look, HALF, HALF, CELL);
    }
}
