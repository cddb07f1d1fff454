#include "output/svg/markup.h"

#include "base/text.h"

/* Blue against orange, in different lightnesses, holds for colour-blind readers and in print. */
static const Paint paints[ROLE_COUNT] = {
    [ENGINE_ROLE_PIECE] = {NULL, INK, FAINT_INK, false},
    [ENGINE_ROLE_EMPTY] = {"#f8fafc", NULL, FAINT_INK, true},
    [ENGINE_ROLE_WALL] = {"#3e4c59", NULL, INK, true},
    [ENGINE_ROLE_FILLED] = {INK, NULL, INK, true},
    [ENGINE_ROLE_GOAL] = {"#f7c948", "#5c3d00", "#b7860b", false},
    [ENGINE_ROLE_FIRST] = {"#1565c0", "#fff", "#1565c0", false},
    [ENGINE_ROLE_SECOND] = {"#d2451e", "#fff", "#d2451e", false},
    [ENGINE_ROLE_MARK] = {"#dde3ea", "#52606d", FAINT_INK, false},
    [ENGINE_ROLE_GOOD] = {"#79b0ea", "#0b3a70", "#1565c0", true},
    [ENGINE_ROLE_BAD] = {"#f9bd94", "#8a2b0c", "#d2451e", true},
    [ENGINE_ROLE_NEUTRAL] = {"#eceff3", FAINT_INK, FAINT_INK, true},
};

const Paint *svg_paint(EngineRole role) {
    return &paints[role];
}

const char *svg_fill(const Look *look) {
    static const char *const pastels[] = {"#b5d8b0", "#f3d9a4", "#d3c0e8", "#f2b8b5",
                                          "#a9dbd9", "#dcc7ad", "#c3cbd6"};
    const char *fill = paints[look->role].fill;
    return fill ? fill : pastels[(size_t)look->cell % G_N_ELEMENTS(pastels)];
}

void svg_add_numbers(GString *out, const char *pattern, const int *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *mark = strchr(pattern, '%');
        text_add_bytes(out, pattern, (size_t)(mark - pattern));
        text_add_number(out, numbers[i]);
        pattern = mark + 1;
    }
    text_add(out, pattern);
}

void svg_add_attribute(GString *out, const char *name, const char *value) {
    text_add_char(out, ' ');
    text_add(out, name);
    text_add(out, "=\"");
    text_add(out, value);
    text_add_char(out, '"');
}

/* Cleaning comes first, since XML has no way to write a control character. */
void svg_add_text(GString *out, int x, int y, const char *attributes, const char *text) {
    SVG_ADD(out, "<text x=\"%\" y=\"%\"", x, y);
    text_add(out, attributes);
    text_add_char(out, '>');
    const size_t start = out->len;
    text_add_clean(out, text);
    if (strpbrk(out->str + start, "<>&")) {
        g_autofree char *escaped = g_markup_escape_text(out->str + start, -1);
        out->len = start;
        text_add(out, escaped);
    }
    text_add(out, "</text>\n");
}

int svg_text_width(const char *text, int font_size) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const size_t columns = text_columns(valid, strlen(valid));
    return (int)MIN(columns, 1000) * font_size * 58 / 100;
}
