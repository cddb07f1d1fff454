#include "solve.h"

#include "search.h"

enum { LINES_PER_POLL = 1024 };

static bool record_grid(EngineJob *job, const Board *board, NonogramSolution *solution) {
    char *grid = engine_alloc(job, board->cell_count + 1, sizeof(char));
    if (!grid)
        return false;
    for (uint32_t cell = 0; cell < board->cell_count; cell++)
        grid[cell] = board->colours[cell] == BLACK ? '1' : '0';
    solution->grids[solution->count++] = grid;
    return true;
}

static EngineOutcome search_grids(EngineJob *job, Board *board, uint32_t wanted,
                                  NonogramSolution *solution) {
    Search search;
    if (!search_init(&search, job, board))
        return ENGINE_GAVE_UP;
    while (solution->count < wanted) {
        const SearchResult result = search_next(&search);
        solution->conflicts = search.conflicts;
        if (result == SEARCH_EXHAUSTED)
            break;
        if (result == SEARCH_GAVE_UP || !record_grid(job, board, solution))
            return ENGINE_GAVE_UP;
    }
    return ENGINE_SOLVED;
}

EngineOutcome nonogram_solve(EngineJob *job, const Nonogram *puzzle, bool check_unique,
                             NonogramSolution *solution) {
    if (!clues_are_plausible(puzzle))
        return ENGINE_SOLVED;
    Board board;
    if (!board_init(&board, job, puzzle))
        return ENGINE_GAVE_UP;
    for (uint32_t examined = 1; board_has_queued_line(&board); examined++) {
        const Cause conflict = board_examine_line(&board);
        if (conflict.kind != NO_CAUSE) {
            solution->lines_clash = true;
            solution->broken_line = conflict.index;
            return ENGINE_SOLVED;
        }
        if (examined % LINES_PER_POLL == 0 && engine_stopped(job))
            return ENGINE_GAVE_UP;
    }
    solution->by_lines = board.painted;
    /* Most published puzzles end here, unique by construction, and never pay for a search. */
    if (board.painted == board.cell_count)
        return record_grid(job, &board, solution) ? ENGINE_SOLVED : ENGINE_GAVE_UP;
    return search_grids(job, &board, check_unique ? 2 : 1, solution);
}
