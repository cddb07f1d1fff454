#include "output/svg/figure.h"

#include "base/text.h"
#include "output/svg/markup.h"
#include "output/svg/shapes.h"

enum { GRID_PIXELS = 720, FRAME_PIXELS = 132, LARGEST_CELL = 36, LARGEST_CLUED_CELL = 22 };
enum { SMALLEST_CLUED_CELL = 15, CAPTION_FONT = 13, CAPTION_HEIGHT = 22 };
enum { NUMBER_WIDTH = 7, NUMBER_HEIGHT = 14, NUMBER_GAP = 5 };

static bool has_clues(const EngineGrid *grid) {
    return grid->row_clues || grid->column_clues;
}

static bool has_coordinates(const EngineGrid *grid) {
    return !(grid->flags & ENGINE_GRID_FRAME);
}

/* Puzzles with clues are counted from 1, as on paper. */
static uint32_t first_coordinate(const EngineGrid *grid) {
    return has_clues(grid) ? 1 : 0;
}

static int cell_pixels(const EngineGrid *grid) {
    const int side = (int)MAX(grid->width, grid->height);
    const int pixels = (GRID_PIXELS + side - 1) / side;
    if (has_clues(grid))
        return CLAMP(pixels,
                     MAX(SMALLEST_CLUED_CELL,
                         (int)clues_digits(grid->column_clues, grid->width) * NUMBER_WIDTH),
                     LARGEST_CLUED_CELL);
    if (grid->flags & ENGINE_GRID_FRAME)
        return MIN(MAX(FRAME_PIXELS / side, MIN(pixels, LEGIBLE_PIXELS)), LARGEST_CELL);
    return MIN(pixels, LARGEST_CELL);
}

static int row_clue_pitch(const EngineGrid *grid) {
    return (int)clues_digits(grid->row_clues, grid->height) * NUMBER_WIDTH + 3;
}

/* Coordinates go left and above, or right and below where clues have those places. */
Figure figure_measure(const EngineGrid *grid) {
    Figure figure = {.grid = grid, .cell = cell_pixels(grid)};
    const uint32_t last_row = first_coordinate(grid) + grid->height - 1;
    EnginePoint numbers = {0}, clues = {0};
    if (has_coordinates(grid))
        numbers = (EnginePoint){(int)digit_count(last_row) * NUMBER_WIDTH + NUMBER_GAP,
                                NUMBER_HEIGHT + 2};
    if (has_clues(grid))
        clues = (EnginePoint){
            (int)clues_depth(grid->row_clues, grid->height) * row_clue_pitch(grid) + NUMBER_GAP,
            (int)clues_depth(grid->column_clues, grid->width) * NUMBER_HEIGHT + 2};
    const int caption_height = grid->caption ? CAPTION_HEIGHT : 0;
    figure.left = has_clues(grid) ? clues.x : numbers.x;
    figure.top = caption_height + (has_clues(grid) ? clues.y : numbers.y);
    figure.width = clues.x + numbers.x + (int)grid->width * figure.cell;
    figure.height = caption_height + clues.y + numbers.y + (int)grid->height * figure.cell;
    if (grid->caption)
        figure.width = MAX(figure.width, figure.left + svg_text_width(grid->caption, CAPTION_FONT));
    return figure;
}

static void add_number(GString *out, int x, int y, uint32_t number) {
    SVG_ADD(out, "<text x=\"%\" y=\"%\">", x, y);
    text_add_number(out, number);
    text_add(out, "</text>");
}

/* The middle of a cell along either axis. */
static int middle_of(const Figure *figure, uint32_t index) {
    return (int)index * figure->cell + figure->cell / 2;
}

/* Where there is no room for all, the multiples of a round step are shown. */
static void add_coordinates(GString *out, const Figure *figure) {
    static const uint32_t steps[] = {1, 5, 10, 20, 50};
    const EngineGrid *grid = figure->grid;
    const uint32_t room = (uint32_t)(digit_count(grid->width - 1) + 1) * NUMBER_WIDTH;
    size_t choice = has_clues(grid) ? 1 : 0;
    while (steps[choice] * (uint32_t)figure->cell < room && choice + 1 < G_N_ELEMENTS(steps))
        choice++;

    const uint32_t step = steps[choice], base = first_coordinate(grid), first = base * (step - 1);
    const int bottom = (int)grid->height * figure->cell, right = (int)grid->width * figure->cell;
    text_add(out, "<g font-size=\"10\" fill=\"" FAINT_INK "\"><g text-anchor=\"middle\">");
    for (uint32_t x = first; x < grid->width; x += step)
        add_number(out, middle_of(figure, x), has_clues(grid) ? bottom + 13 : -NUMBER_GAP,
                   x + base);
    text_add(out, has_clues(grid) ? "</g>\n<g>" : "</g>\n<g text-anchor=\"end\">");
    for (uint32_t y = first; y < grid->height; y += step)
        add_number(out, has_clues(grid) ? right + NUMBER_GAP : -NUMBER_GAP,
                   middle_of(figure, y) + 4, y + base);
    text_add(out, "</g></g>\n");
}

static void add_clues(GString *out, const Figure *figure) {
    const EngineGrid *grid = figure->grid;
    const int pitch = row_clue_pitch(grid);
    text_add(out, "<g font-size=\"10\" text-anchor=\"middle\">");
    for (uint32_t x = 0; grid->column_clues && x < grid->width; x++) {
        const EngineClue *clue = &grid->column_clues[x];
        for (size_t i = 0; i < clue->count; i++)
            add_number(out, middle_of(figure, x),
                       -NUMBER_GAP - (int)(clue->count - 1 - i) * NUMBER_HEIGHT, clue->numbers[i]);
    }
    for (uint32_t y = 0; grid->row_clues && y < grid->height; y++) {
        const EngineClue *clue = &grid->row_clues[y];
        for (size_t i = 0; i < clue->count; i++)
            add_number(out, -3 - pitch / 2 - (int)(clue->count - 1 - i) * pitch,
                       middle_of(figure, y) + 4, clue->numbers[i]);
    }
    text_add(out, "</g>\n");
}

void figure_open_cells(GString *out, int x, int y, int pixels) {
    const int percent = pixels * 100 / CELL;
    SVG_ADD(out,
            "<g transform=\"translate(% %)scale(%.%%)\" font-size=\"11\" font-weight=\"600\" "
            "text-anchor=\"middle\" stroke-linejoin=\"round\">\n",
            x, y, percent / 100, percent / 10 % 10, percent % 10);
}

void figure_add(GString *out, const Figure *figure, int x, int y) {
    const EngineGrid *grid = figure->grid;
    SVG_ADD(out, "<g transform=\"translate(% %)\">\n", x + figure->left, y + figure->top);
    if (grid->caption)
        svg_add_text(out, 0, CAPTION_FONT + 2 - figure->top, " font-size=\"13\"", grid->caption);
    if (has_coordinates(grid))
        add_coordinates(out, figure);
    if (has_clues(grid))
        add_clues(out, figure);
    figure_open_cells(out, 0, 0, figure->cell);
    svg_add_shapes(out, grid, figure->cell);
    text_add(out, "</g></g>\n");
}
