/* The pieces of SVG that every part of a picture uses: its colours and its text. */
#ifndef CORE_SVG_MARKUP_H
#define CORE_SVG_MARKUP_H

#include "output/look.h"

#include <glib.h>

#define INK "#1f2933"
#define FAINT_INK "#66727f"

typedef struct Paint {
    const char *fill;
    const char *ink;  /* of the glyph on it, or NULL to show none */
    const char *line; /* of a path in this role */
    bool is_area;     /* fills its cell, rather than standing on it */
} Paint;

const Paint *svg_paint(EngineRole role);

/* A look's fill; pieces differ by character, so that the eye can follow each. */
const char *svg_fill(const Look *look);

/* Adds `pattern` with each '%' replaced by the next number. Pictures are mostly numbers, and this
 * is several times as fast as printf. */
#define SVG_ADD(out, pattern, ...)                                                                 \
    svg_add_numbers(out, pattern, (const int[]){__VA_ARGS__},                                      \
                    ENGINE_COUNT(((const int[]){__VA_ARGS__})))
void svg_add_numbers(GString *out, const char *pattern, const int *numbers, size_t count);

/* Adds ` name="value"`, for a value of our own. */
void svg_add_attribute(GString *out, const char *name, const char *value);

/* A text element. `attributes` is empty or starts with a space; `text` may be anyone's. */
void svg_add_text(GString *out, int x, int y, const char *attributes, const char *text);

/* An estimate that errs on the wide side, since the reader's font is unknown. */
int svg_text_width(const char *text, int font_size);

#endif
