#include "input/title.h"

#include <glib.h>
#include <string.h>

size_t row_width(const char *text) {
    size_t width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        width += *at != ' ';
    return width;
}

/* How many cells a character stands for. Editors turn three dots into an ellipsis. */
static size_t cells_in(const char *at, const char *alphabet) {
    if (g_str_has_prefix(at, "\u2026"))
        return strchr(alphabet, '.') ? 3 : 0;
    return strchr(alphabet, *at) ? 1 : 0;
}

/* Half counts as most: a row of two cells may have one of them mistyped. */
bool is_mostly_cells(const char *text, const char *alphabet) {
    size_t inside = 0, outside = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const size_t cells = cells_in(at, alphabet);
        inside += cells;
        outside += *at != ' ' && cells == 0;
    }
    return inside >= outside;
}

/* Whether `width` cells stand together, and are no part of a word: "Arena: ..X". */
static bool holds_row(const char *text, const char *alphabet, size_t width) {
    size_t run = 0;
    bool in_word = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const size_t cells = cells_in(at, alphabet);
        if (cells > 0) {
            run += in_word ? 0 : cells;
            continue;
        }
        in_word = g_unichar_isalnum(g_utf8_get_char(at));
        if (run >= width && !in_word)
            return true;
        run = *at == ' ' ? run : 0;
    }
    return run >= width;
}

bool matches_row(const char *text, const char *below, const char *alphabet) {
    const size_t width = row_width(below);
    return (!strchr(text, ' ') && row_width(text) == width) ||
           (width > 1 && holds_row(text, alphabet, width));
}
