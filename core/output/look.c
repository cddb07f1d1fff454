#include "output/look.h"

#include "base/text.h"

static Look plain_look(char cell, EngineRole role) {
    return (Look){.cell = cell, .role = (uint8_t)role, .columns = 1, .glyph = {cell}};
}

Look look_of_symbol(const EngineSymbol *symbol) {
    Look look = plain_look(symbol->cell, symbol->role);
    if (!symbol->glyph)
        return look;
    g_autoptr(Text) clean = text_new("");
    text_add_clean(clean, symbol->glyph);
    /* Cleaning may lengthen the glyph, which then keeps the characters that fit. */
    const char *end = NULL;
    g_utf8_validate_len(clean->str, MIN(clean->len, ENGINE_MAX_GLYPH_BYTES), &end);
    g_strlcpy(look.glyph, clean->str, (size_t)(end - clean->str) + 1);
    look.columns = (uint8_t)text_columns(look.glyph, strlen(look.glyph));
    return look;
}

void looks_init(Looks *looks, const EngineGrid *grid) {
    for (int cell = ' '; cell <= '~'; cell++)
        looks->of[cell] = plain_look((char)cell, ENGINE_ROLE_PIECE);
    for (size_t i = 0; i < grid->symbol_count; i++)
        looks->of[(unsigned char)grid->symbols[i].cell] = look_of_symbol(&grid->symbols[i]);
}

size_t path_arrival(const EnginePath *path) {
    size_t last = path->count > 0 ? path->count - 1 : 0;
    while (last > 0 && path->points[last].x == path->points[last - 1].x &&
           path->points[last].y == path->points[last - 1].y)
        last--;
    return last;
}

size_t clues_depth(const EngineClue *clues, size_t count) {
    size_t depth = 0;
    for (size_t i = 0; clues && i < count; i++)
        depth = MAX(depth, clues[i].count);
    return depth;
}

size_t clues_digits(const EngineClue *clues, size_t count) {
    uint32_t largest = 0;
    for (size_t i = 0; clues && i < count; i++)
        for (size_t k = 0; k < clues[i].count; k++)
            largest = MAX(largest, clues[i].numbers[k]);
    return digit_count(largest);
}
