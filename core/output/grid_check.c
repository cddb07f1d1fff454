#include "output/grid_check.h"

#include "base/text.h"
#include "output/look.h"

static bool is_role(EngineRole role) {
    return (unsigned)role < ROLE_COUNT;
}

static const char *check_symbols(const EngineGrid *grid) {
    if (grid->symbol_count > CELL_KINDS || (grid->symbol_count > 0 && !grid->symbols))
        return "a grid's symbols do not match its symbol_count";
    for (size_t i = 0; i < grid->symbol_count; i++) {
        const EngineSymbol *symbol = &grid->symbols[i];
        if (!is_printable_ascii(symbol->cell) || !is_role(symbol->role))
            return "a symbol needs a printable ASCII cell and a known role";
        if (symbol->glyph && (!*symbol->glyph || strlen(symbol->glyph) > ENGINE_MAX_GLYPH_BYTES))
            return "a glyph must have 1 to 15 bytes";
    }
    return NULL;
}

static const char *check_paths(const EngineGrid *grid) {
    if (grid->path_count > 0 && !grid->paths)
        return "a grid's paths do not match its path_count";
    for (size_t i = 0; i < grid->path_count; i++) {
        const EnginePath *path = &grid->paths[i];
        if (!is_role(path->role) || (path->count > 0 && !path->points))
            return "a path needs its points and a known role";
        for (size_t k = 0; k < path->count; k++)
            if ((uint32_t)path->points[k].x >= grid->width ||
                (uint32_t)path->points[k].y >= grid->height)
                return "a path leaves its grid";
    }
    return NULL;
}

static bool clues_are_whole(const EngineClue *clues, size_t count) {
    for (size_t i = 0; clues && i < count; i++)
        if (clues[i].count > ENGINE_MAX_GRID_SIDE || (clues[i].count > 0 && !clues[i].numbers))
            return false;
    return true;
}

static void make_printable(EngineGrid *grid, Pool *pool) {
    const size_t area = grid_area(grid);
    size_t first = 0;
    while (first < area && is_printable_ascii(grid->cells[first]))
        first++;
    if (first == area)
        return;
    char *cells = pool_copy(pool, grid->cells, area);
    for (size_t i = first; i < area; i++)
        if (!is_printable_ascii(cells[i]))
            cells[i] = '?';
    grid->cells = cells;
}

const char *grid_check(EngineGrid *grid, Pool *pool) {
    if (grid->width - 1 >= ENGINE_MAX_GRID_SIDE || grid->height - 1 >= ENGINE_MAX_GRID_SIDE)
        return "a grid's width and height must be from 1 to 4096";
    if (!grid->cells)
        return "a grid has no cells";
    if (!clues_are_whole(grid->row_clues, grid->height) ||
        !clues_are_whole(grid->column_clues, grid->width))
        return "a clue needs its numbers, 4096 at most";
    make_printable(grid, pool);
    const char *fault = check_symbols(grid);
    return fault ? fault : check_paths(grid);
}
