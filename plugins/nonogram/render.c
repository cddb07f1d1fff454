#include "render.h"

enum { ONLY_HERE = '@', ONLY_THERE = 'o' };

/* A single solution uses only the first two. */
static const EngineSymbol SYMBOLS[] = {
    {'1', ENGINE_ROLE_FILLED, NULL, "#"},
    {'0', ENGINE_ROLE_EMPTY, NULL, "."},
    {ONLY_HERE, ENGINE_ROLE_BAD, "filled in this solution only", NULL},
    {ONLY_THERE, ENGINE_ROLE_MARK, "filled in the other solution only", NULL},
};

static bool wants_clues(const EngineScene *scene) {
    return scene->request->explain || scene->request->picture;
}

static void draw(EngineScene *scene, const Nonogram *puzzle, EngineGrid grid) {
    grid.width = puzzle->width;
    grid.height = puzzle->height;
    if (wants_clues(scene)) {
        grid.row_clues = puzzle->rows;
        grid.column_clues = puzzle->columns;
    }
    engine_draw(scene, &grid);
}

static void draw_picture(EngineScene *scene, const Nonogram *puzzle, const char *cells) {
    draw(scene, puzzle, (EngineGrid){.cells = cells, .symbols = SYMBOLS, .symbol_count = 2});
}

static void draw_against(EngineScene *scene, const Nonogram *puzzle, const char *caption,
                         const char *own, const char *other) {
    const size_t cell_count = (size_t)puzzle->width * puzzle->height;
    char *cells = memcpy(engine_scratch(scene, cell_count), own, cell_count);
    for (size_t cell = 0; cell < cell_count; cell++)
        if (own[cell] != other[cell])
            cells[cell] = own[cell] == '1' ? ONLY_HERE : ONLY_THERE;
    draw(scene, puzzle,
         (EngineGrid){.cells = cells,
                      .symbols = SYMBOLS,
                      .symbol_count = ENGINE_COUNT(SYMBOLS),
                      .caption = caption});
}

static void report_two_solutions(EngineScene *scene, const Nonogram *puzzle,
                                 const char *const *grids) {
    uint32_t differences = 0;
    for (size_t cell = 0; grids[0][cell]; cell++)
        differences += grids[0][cell] != grids[1][cell];
    engine_say(scene, "The solution is not unique: these two differ in %u cells.", differences);
    draw_against(scene, puzzle, "One solution", grids[0], grids[1]);
    draw_against(scene, puzzle, "Another solution", grids[1], grids[0]);
}

static bool say_overlong(EngineScene *scene, const char *name, const EngineClue *clues,
                         uint32_t count, uint32_t length) {
    const uint32_t line = first_overlong(clues, count, length);
    if (line < count)
        engine_say(scene, "The clue of %s %u needs %u cells, but the %s has %u.", name, line + 1,
                   clue_span(&clues[line]), name, length);
    return line < count;
}

static void say_why_unsolvable(EngineScene *scene, const Nonogram *puzzle,
                               const NonogramSolution *solution) {
    const uint32_t width = puzzle->width, height = puzzle->height, line = solution->broken_line;
    const bool overlong = say_overlong(scene, "row", puzzle->rows, height, width) ||
                          say_overlong(scene, "column", puzzle->columns, width, height);
    if (!totals_agree(puzzle))
        engine_say(scene, "The totals differ: the rows fill %u cells and the columns fill %u.",
                   clue_total(puzzle->rows, height), clue_total(puzzle->columns, width));
    else if (solution->lines_clash)
        engine_say(scene, "What the other clues force leaves no way to fill %s %u.",
                   line < height ? "row" : "column", (line < height ? line : line - height) + 1);
    else if (!overlong)
        engine_say(scene, "A search shows that no grid fits all the clues.");
}

static void report_unsolvable(EngineScene *scene, const Nonogram *puzzle,
                              const NonogramSolution *solution) {
    engine_say(scene, "unsolvable");
    say_why_unsolvable(scene, puzzle, solution);
    if (wants_clues(scene)) {
        const size_t cell_count = (size_t)puzzle->width * puzzle->height;
        const char white = '0';
        draw_picture(scene, puzzle, memset(engine_scratch(scene, cell_count), white, cell_count));
    }
}

static void say_method(EngineScene *scene, const Nonogram *puzzle,
                       const NonogramSolution *solution) {
    const uint32_t cell_count = puzzle->width * puzzle->height;
    if (solution->by_lines == cell_count)
        engine_say(scene, "Line logic settles every cell, with no guess.");
    else
        engine_say(scene, "Line logic settles %u of the %u cells; the rest took a search.",
                   solution->by_lines, cell_count);
}

static bool checked_uniqueness(const EngineScene *scene) {
    return scene->request->values[OPTION_UNIQUE].number != 0;
}

static void give_facts(EngineScene *scene, const Nonogram *puzzle,
                       const NonogramSolution *solution) {
    engine_fact_number(scene, "width", puzzle->width);
    engine_fact_number(scene, "height", puzzle->height);
    engine_fact_number(scene, "row_total", clue_total(puzzle->rows, puzzle->height));
    engine_fact_number(scene, "column_total", clue_total(puzzle->columns, puzzle->width));
    engine_fact_bool(scene, "solvable", solution->count > 0);
    if (solution->count == 0)
        return;
    engine_fact_bool(scene, "line_solvable", solution->by_lines == puzzle->width * puzzle->height);
    if (checked_uniqueness(scene))
        engine_fact_bool(scene, "unique", solution->count == 1);
    if (solution->count == 2)
        engine_fact_text(scene, "other_answer", solution->grids[1]);
}

static void report_solved(EngineScene *scene, const Nonogram *puzzle,
                          const NonogramSolution *solution) {
    if (solution->count == 2) {
        report_two_solutions(scene, puzzle, solution->grids);
    } else {
        if (checked_uniqueness(scene))
            engine_say(scene, "The solution is unique.");
        draw_picture(scene, puzzle, solution->grids[0]);
    }
    if (scene->request->explain)
        say_method(scene, puzzle, solution);
}

void nonogram_render(EngineScene *scene, const Nonogram *puzzle, const NonogramSolution *solution) {
    engine_answer(scene, solution->count > 0 ? solution->grids[0] : "unsolvable");
    if (scene->request->facts)
        give_facts(scene, puzzle, solution);
    if (!scene->request->report)
        return;
    if (solution->count > 0)
        report_solved(scene, puzzle, solution);
    else
        report_unsolvable(scene, puzzle, solution);
}
