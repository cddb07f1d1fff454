/* Powerball's descriptor, and the choice of solver. */
#include "contest.h"
#include "moves.h"
#include "options.h"
#include "parse.h"
#include "solution.h"

static bool find_verdict(EngineJob *job, const Puzzle *puzzle, Solution *solution) {
    if (job->request->explain)
        return pursuit_best_play(job, puzzle, &solution->play);
    if (solution->starts)
        solution->play.verdict = (Verdict)solution->starts[cell_index(puzzle, puzzle->contestant)];
    else if (puzzle->width <= CONTEST_SIDE && puzzle->height <= CONTEST_SIDE)
        solution->play.verdict = contest_verdict(puzzle, widest_vectors());
    else
        return pursuit_verdict(job, puzzle, &solution->play.verdict);
    return true;
}

static EngineOutcome solve(EngineJob *job, const void *data, void *solution) {
    const Puzzle *puzzle = data;
    if (shows_starts(job->request)) {
        int8_t *starts = engine_alloc(job, (size_t)puzzle->width, (size_t)puzzle->height);
        if (!starts || !pursuit_starts(job, puzzle, starts))
            return ENGINE_GAVE_UP;
        ((Solution *)solution)->starts = starts;
    }
    return find_verdict(job, puzzle, solution) ? ENGINE_SOLVED : ENGINE_GAVE_UP;
}

static const EngineOption options[] = {
    [OPTION_BASKET] = {"basket", "The basket, on a .map file", .kind = ENGINE_OPTION_POINT},
    [OPTION_CONTESTANT] = {"contestant", "The contestant's start, on a .map file",
                           .kind = ENGINE_OPTION_POINT},
    [OPTION_GLADIATOR] = {"gladiator", "The gladiator's start, on a .map file",
                          .kind = ENGINE_OPTION_POINT},
    [OPTION_SHOW] = {"show",
                     "starts: the verdict for every cell that the contestant could start on",
                     ENGINE_OPTION_CHOICE, "verdict|starts"},
};

const EnginePlugin engine_plugin = {
    ENGINE_PLUGIN_HEADER,
    .name = "powerball",
    .summary = "Can the contestant reach the basket before the gladiator catches up?",
    .version = "1.0",
    .input_format =
        "Rows of '.' (open), 'X' (wall) and one '*' (the basket), then\n"
        "'contX contY gladX gladY': x is the column, and 0,0 the top left.\n"
        "Or rows with C and G drawn in, text pasted from TopCoder, or a Moving AI map.\n"
        "The answer is 1 (the contestant scores), -1 (is caught) or 0 (neither).",
    .sample = ".*.\n...\n.X.\n...\n1 3 1 1\n",
    .sample_answer = "0",
    .puzzle_size = sizeof(Puzzle),
    .solution_size = sizeof(Solution),
    .vtable = {.parse = powerball_parse, .solve = solve, .render = powerball_render},
    .options = options,
    .option_count = ENGINE_COUNT(options),
    .capabilities = &(const EngineCapability){ENGINE_MOVES, ENGINE_MOVES_VERSION, &powerball_moves},
    .capability_count = 1,
};
