/* The nonogram plugin's descriptor. */
#include "input/parse.h"
#include "render.h"

static EngineParsed parse(EngineInput *input, void *puzzle) {
    return nonogram_parse(input, puzzle);
}

static EngineOutcome solve(EngineJob *job, const void *puzzle, void *solution) {
    return nonogram_solve(job, puzzle, job->request->values[OPTION_UNIQUE].number != 0, solution);
}

static void render(EngineScene *scene, const void *puzzle, const void *solution) {
    nonogram_render(scene, puzzle, solution);
}

static const EngineOption OPTIONS[] = {
    [OPTION_UNIQUE] = {"unique", "also decide whether the solution is the only one",
                       ENGINE_OPTION_CHOICE, "false|true"},
    [OPTION_SIZE] = {"size", "the side of tournament puzzles, if it is not 25",
                     ENGINE_OPTION_NUMBER, NULL},
};

const EnginePlugin engine_plugin = {
    ENGINE_PLUGIN_HEADER,
    .name = "nonogram",
    .summary = "Paint a grid from the run lengths of its rows and columns",
    .version = "1.0",
    .input_format =
        "A .non file: 'width N' and 'height N' (up to 250), then 'rows' and 'columns', each\n"
        "followed by one clue a line, such as 3,1,2, or 0 for an empty line. A line of ====\n"
        "parts puzzles. Or a tournament file: '$1', then 25 column clues and 25 row clues.",
    .sample = "width 5\nheight 4\nrows\n1,1\n5\n3\n1\ncolumns\n1\n3\n3\n3\n1\n",
    .sample_answer = "01010111110111000100",
    .puzzle_size = sizeof(Nonogram),
    .solution_size = sizeof(NonogramSolution),
    .vtable = {.parse = parse, .solve = solve, .render = render},
    .options = OPTIONS,
    .option_count = ENGINE_COUNT(OPTIONS),
    .max_text_mib = 4,
};
