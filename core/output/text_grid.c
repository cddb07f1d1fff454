#include "output/text_grid.h"

#include "base/text.h"

#define RESET "\033[0m"
#define DIM "\033[2m"

/* The terminal's own sixteen colours, which its theme keeps readable on its background. */
static const char *const escapes[ROLE_COUNT] = {
    [ENGINE_ROLE_PIECE] = "\033[36m",    [ENGINE_ROLE_EMPTY] = DIM,
    [ENGINE_ROLE_WALL] = "\033[1m",      [ENGINE_ROLE_FILLED] = "\033[7m",
    [ENGINE_ROLE_GOAL] = "\033[1;7;33m", [ENGINE_ROLE_FIRST] = "\033[1;7;34m",
    [ENGINE_ROLE_MARK] = "\033[35m",     [ENGINE_ROLE_SECOND] = "\033[1;7;31m",
    [ENGINE_ROLE_GOOD] = "\033[34m",     [ENGINE_ROLE_BAD] = "\033[31m",
    [ENGINE_ROLE_NEUTRAL] = "\033[33m",
};

typedef struct Layout {
    const EngineGrid *grid;
    Looks looks;
    bool color, coordinates;
    size_t gap;    /* between cells */
    size_t cell;   /* a cell's columns */
    size_t margin; /* the columns left of the cells */
} Layout;

void text_add_glyph(GString *out, const Look *look, bool color) {
    text_add(out, color ? escapes[look->role] : "");
    text_add(out, look->glyph);
    text_add(out, color ? RESET : "");
}

static void end_line(GString *out) {
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        out->len--;
    text_add_char(out, '\n');
}

static void add_padded_number(GString *out, uint32_t number, size_t columns) {
    text_add_spaces(out, columns - digit_count(number));
    text_add_number(out, number);
}

static void add_column_clues(GString *out, const Layout *layout) {
    const EngineGrid *grid = layout->grid;
    for (size_t height = clues_depth(grid->column_clues, grid->width); height > 0; height--) {
        text_add_spaces(out, layout->margin);
        for (uint32_t x = 0; x < grid->width; x++) {
            const EngineClue *clue = &grid->column_clues[x];
            if (height <= clue->count)
                add_padded_number(out, clue->numbers[clue->count - height], layout->cell);
            text_add_spaces(out, layout->gap + (height <= clue->count ? 0 : layout->cell));
        }
        end_line(out);
    }
}

/* A column's number reads downwards; its higher digits show only where the lower ones are 0. */
static void add_column_numbers(GString *out, const Layout *layout) {
    uint32_t unit = 1;
    while (unit * 10 < layout->grid->width)
        unit *= 10;
    for (; unit > 0; unit /= 10) {
        text_add_spaces(out, layout->margin);
        for (uint32_t x = 0; x < layout->grid->width; x++) {
            const bool shown = unit == 1 || (x >= unit && x % 10 == 0);
            if (shown)
                add_padded_number(out, x / unit % 10, layout->cell);
            text_add_spaces(out, layout->gap + (shown ? 0 : layout->cell));
        }
        end_line(out);
    }
}

static size_t clue_columns(const EngineClue *clue) {
    size_t columns = 0;
    for (size_t i = 0; i < clue->count; i++)
        columns += digit_count(clue->numbers[i]) + 1;
    return columns;
}

static void add_row_margin(GString *out, const Layout *layout, uint32_t y) {
    if (layout->grid->row_clues) {
        const EngineClue *clue = &layout->grid->row_clues[y];
        text_add_spaces(out, layout->margin - clue_columns(clue) - 1);
        for (size_t i = 0; i < clue->count; i++) {
            text_add_number(out, clue->numbers[i]);
            text_add_char(out, ' ');
        }
        text_add_char(out, ' ');
    } else if (layout->coordinates) {
        add_padded_number(out, y, layout->margin - 1);
        text_add_char(out, ' ');
    }
}

/* A run of one character shares one colour code. */
static void add_cells(GString *out, const Layout *layout, const char *row) {
    const uint32_t width = layout->grid->width;
    for (uint32_t x = 0; x < width; x++) {
        const Look *look = look_up(&layout->looks, row[x]);
        const size_t spaces = (x > 0 ? layout->gap : 0) + layout->cell - look->columns;
        if (spaces > 0)
            text_add_spaces(out, spaces);
        if (layout->color && (x == 0 || row[x - 1] != row[x]))
            text_add(out, escapes[look->role]);
        if (look->glyph[1])
            text_add(out, look->glyph);
        else
            text_add_char(out, look->glyph[0]);
        if (layout->color && (x + 1 == width || row[x + 1] != row[x]))
            text_add(out, RESET);
    }
}

static void lay_out(Layout *layout) {
    const EngineGrid *grid = layout->grid;
    looks_init(&layout->looks, grid);
    layout->gap = (grid->flags & ENGINE_GRID_SPACED) || grid->column_clues ? 1 : 0;
    layout->cell = clues_digits(grid->column_clues, grid->width);
    for (size_t i = 0; i < grid->symbol_count; i++)
        layout->cell = MAX(layout->cell, look_up(&layout->looks, grid->symbols[i].cell)->columns);
    layout->margin = layout->coordinates ? digit_count(grid->height - 1) + 1 : 0;
    for (uint32_t y = 0; grid->row_clues && y < grid->height; y++)
        layout->margin = MAX(layout->margin, clue_columns(&grid->row_clues[y]) + 1);
}

static void add_laid_out(GString *out, const EngineGrid *grid, bool color) {
    Layout layout = {
        .grid = grid, .color = color, .coordinates = grid->flags & ENGINE_GRID_COORDINATES};
    lay_out(&layout);
    if (grid->column_clues)
        add_column_clues(out, &layout);
    else if (layout.coordinates)
        add_column_numbers(out, &layout);
    for (uint32_t y = 0; y < grid->height; y++) {
        add_row_margin(out, &layout, y);
        add_cells(out, &layout, grid->cells + (size_t)y * grid->width);
        text_add_char(out, '\n');
    }
}

/* With no margins, colours or glyphs, the cells are the text. */
static void add_plain(GString *out, const EngineGrid *grid) {
    const size_t width = grid->width;
    const bool spaced = grid->flags & ENGINE_GRID_SPACED;
    const size_t line_length = spaced ? 2 * width : width + 1;
    const char *row = grid->cells;
    char *line = text_extend(out, line_length * grid->height);
    for (uint32_t rows_left = grid->height; rows_left > 0; rows_left--) {
        if (spaced)
            for (size_t x = 0; x < width; x++) {
                line[2 * x] = row[x];
                line[2 * x + 1] = ' ';
            }
        else
            memcpy(line, row, width);
        row += width;
        line += line_length;
        line[-1] = '\n';
    }
}

void text_add_grid(GString *out, const EngineGrid *grid, bool color) {
    bool plain = !color && !grid->row_clues && !grid->column_clues &&
                 !(grid->flags & ENGINE_GRID_COORDINATES);
    for (size_t i = 0; i < grid->symbol_count; i++)
        plain = plain && !grid->symbols[i].glyph;
    if (plain)
        add_plain(out, grid);
    else
        add_laid_out(out, grid, color);
}

void text_add_rows(GString *out, const EngineGrid *grid) {
    EngineGrid bare = *grid;
    bare.row_clues = bare.column_clues = NULL;
    bare.flags &= ENGINE_GRID_SPACED;
    text_add_grid(out, &bare, false);
}
