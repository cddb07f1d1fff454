#include "output/legend.h"

#include <glib.h>
#include <string.h>

static bool is_wanted(const Legend *legend, char cell, const char *meaning) {
    if (!meaning || legend->count == MAX_LEGEND_ENTRIES)
        return false;
    for (size_t i = 0; i < legend->count; i++)
        if (legend->entries[i].look.cell == cell &&
            strncmp(legend->entries[i].meaning, meaning, MEANING_SIZE - 1) == 0)
            return false;
    return true;
}

static void add(Legend *legend, Look look, const char *meaning) {
    LegendEntry *entry = &legend->entries[legend->count++];
    entry->look = look;
    g_strlcpy(entry->meaning, meaning, MEANING_SIZE);
}

void legend_add_symbols(Legend *legend, const EngineGrid *grid) {
    for (size_t i = 0; i < grid->symbol_count; i++) {
        const EngineSymbol *symbol = &grid->symbols[i];
        if (is_wanted(legend, symbol->cell, symbol->meaning) &&
            memchr(grid->cells, symbol->cell, grid_area(grid)))
            add(legend, look_of_symbol(symbol), symbol->meaning);
    }
}

void legend_add_paths(Legend *legend, const EngineGrid *grid) {
    for (size_t i = 0; i < grid->path_count; i++) {
        const EnginePath *path = &grid->paths[i];
        if (path_arrival(path) > 0 && is_wanted(legend, '\0', path->meaning))
            add(legend, (Look){.role = (uint8_t)path->role}, path->meaning);
    }
}
