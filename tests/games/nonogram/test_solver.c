/* The solver, called directly: against brute force, at full size, and at its limits. */
#include "brute_force.h"
#include "generate.h"
#include "sheet.h"

#include "nonogram/solver/search.h"
#include "nonogram/solver/solve.h"
#include "support/solo_job.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EngineJob, solo_job_free)

/* Half have two rows exchanged, which keeps the totals equal but often leaves no solution. */
static Sheet *small_sheet(GRand *random, int least_side, int most_side) {
    const int width = g_rand_int_range(random, least_side, most_side + 1);
    const int height = g_rand_int_range(random, least_side, most_side + 1);
    Sheet *sheet =
        nonogram_random_sheet(random, width, height, g_rand_double_range(random, 0.2, 0.6));
    if (g_rand_boolean(random)) {
        EngineClue *other = &sheet->rows[g_rand_int_range(random, 0, height)];
        const EngineClue first = sheet->rows[0];
        sheet->rows[0] = *other;
        *other = first;
    }
    return sheet;
}

static Sheet *dominoes(int steps) {
    g_autoptr(GString) text = g_string_new(NULL);
    nonogram_append_dominoes(text, steps);
    g_autoptr(GPtrArray) sheets = nonogram_read_sheets(text->str);
    return g_ptr_array_steal_index(sheets, 0);
}

static NonogramSolution solve_checked(EngineJob *job, const Sheet *sheet, bool check_unique) {
    NonogramSolution solution = {0};
    g_assert_cmpint(nonogram_solve(job, &sheet->puzzle, check_unique, &solution), ==,
                    ENGINE_SOLVED);
    for (uint32_t i = 0; i < solution.count; i++)
        g_assert_true(nonogram_grid_fits(&sheet->puzzle, solution.grids[i]));
    if (solution.count == 2)
        g_assert_cmpstr(solution.grids[0], !=, solution.grids[1]);
    return solution;
}

static void test_matches_brute_force(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint32_t searched[3] = {0}; /* by the number of solutions */
    for (int round = 0; round < 6000; round++) {
        g_autoptr(Sheet) sheet = small_sheet(random, round % 7 + 1, 9);
        g_autoptr(EngineJob) job = solo_job_new(0, 0);
        const uint32_t count = nonogram_count_solutions(&sheet->puzzle);
        const NonogramSolution first = solve_checked(job, sheet, false);
        const NonogramSolution both = solve_checked(job, sheet, true);
        g_assert_cmpuint(first.count, ==, MIN(count, 1));
        g_assert_cmpuint(both.count, ==, MIN(count, 2));
        g_assert_cmpstr(first.grids[0], ==, both.grids[0]);
        searched[both.count] += both.conflicts > 0;
    }
    for (size_t count = 0; count < G_N_ELEMENTS(searched); count++)
        g_assert_cmpuint(searched[count], >, 10);
}

/* Runs the search to its end. */
static uint32_t count_by_search(EngineJob *job, const Sheet *sheet, Board *board, Search *search) {
    g_assert_true(board_init(board, job, &sheet->puzzle));
    g_assert_true(search_init(search, job, board));
    uint32_t count = 0;
    while (search_next(search) == SEARCH_FOUND)
        count++;
    return count;
}

/* One unsound clause would lose a solution, which a search for the first two may never miss. */
static void test_finds_every_solution_once(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    uint32_t restarted = 0;
    for (int round = 0; round < 300; round++) {
        g_autoptr(Sheet) sheet = small_sheet(random, 9, BRUTE_FORCE_MAX_SIDE);
        const uint32_t count = nonogram_count_solutions(&sheet->puzzle);
        if (count > 2000) /* listing them takes quadratic time */
            continue;
        g_autoptr(EngineJob) job = solo_job_new(0, 0);
        Board board;
        Search search;
        g_assert_cmpuint(count_by_search(job, sheet, &board, &search), ==, count);
        restarted += search.restarts > 1;
    }
    g_assert_cmpuint(restarted, >, 0);
}

static void test_forgets_clauses_but_no_solution_found(void) {
    g_autoptr(Sheet) sheet = dominoes(10);
    g_autoptr(EngineJob) job = solo_job_new(0, 0);
    Board board;
    Search search;
    g_assert_cmpuint(count_by_search(job, sheet, &board, &search), ==, 1);
    g_assert_cmpuint(search.clauses.count, <, search.conflicts / 2);
}

static void test_solves_large_puzzles(void) {
    static const struct {
        int width, height;
        double density;
        bool by_lines_alone;
    } CASES[] = {{MAX_SIDE, MAX_SIDE, 0.9, true}, {MAX_SIDE, 1, 0.5, true},
                 {1, MAX_SIDE, 1, true},          {MAX_SIDE, MAX_SIDE, 0, true},
                 {MAX_SIDE, 4, 0.4, false},       {4, MAX_SIDE, 0.4, false},
                 {120, 120, 0.65, false},         {25, 25, 0.35, false}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const int width = CASES[i].width, height = CASES[i].height;
        g_autoptr(Sheet) sheet = nonogram_random_sheet(random, width, height, CASES[i].density);
        g_autoptr(EngineJob) job = solo_job_new(0, 0);
        const NonogramSolution solution = solve_checked(job, sheet, true);
        g_assert_cmpuint(solution.count, >, 0);
        g_assert_cmpint((int)solution.by_lines == width * height, ==, CASES[i].by_lines_alone);
    }
}

/* Beliefs cannot make an answer wrong, so only the size of the search shows that they work. */
static void test_beliefs_keep_the_search_short(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    uint64_t conflicts = 0;
    for (int round = 0; round < 10; round++) {
        g_autoptr(Sheet) sheet = nonogram_random_sheet(random, 40, 40, 0.5);
        g_autoptr(EngineJob) job = solo_job_new(0, 0);
        const NonogramSolution solution = solve_checked(job, sheet, false);
        g_assert_cmpuint(solution.by_lines, <, 800);
        conflicts += solution.conflicts;
    }
    g_assert_cmpuint(conflicts, <, 2000);
}

/* One black cell to a line: any black guess is right, and white ones lead to pigeonholes. */
static void test_sparse_grids_need_no_backtracking(void) {
    g_autofree char *grid = g_strnfill((gsize)MAX_SIDE * MAX_SIDE, '0');
    for (size_t i = 0; i < MAX_SIDE; i++)
        grid[i * MAX_SIDE + i] = '1';
    g_autoptr(Sheet) sheet = nonogram_sheet_of(grid, MAX_SIDE, MAX_SIDE);
    g_autoptr(EngineJob) job = solo_job_new(0, 0);
    const NonogramSolution solution = solve_checked(job, sheet, true);
    g_assert_cmpuint(solution.count, ==, 2);
    g_assert_cmpuint(solution.conflicts, ==, 0);
}

static void test_gives_up_wherever_memory_ends(void) {
    g_autoptr(Sheet) sheet = dominoes(5);
    EngineOutcome outcome = ENGINE_GAVE_UP;
    size_t bytes = 0;
    while (outcome == ENGINE_GAVE_UP) {
        bytes += 100;
        g_autoptr(EngineJob) job = solo_job_new(bytes, 0);
        NonogramSolution solution = {0};
        outcome = nonogram_solve(job, &sheet->puzzle, true, &solution);
        g_assert_true(outcome == ENGINE_GAVE_UP || solution.count == 1);
    }
    g_assert_cmpuint(bytes, >, 10000);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nonogram/solver/matches-brute-force", test_matches_brute_force);
    g_test_add_func("/nonogram/solver/finds-every-solution-once", test_finds_every_solution_once);
    g_test_add_func("/nonogram/solver/forgets-clauses", test_forgets_clauses_but_no_solution_found);
    g_test_add_func("/nonogram/solver/large-puzzles", test_solves_large_puzzles);
    g_test_add_func("/nonogram/solver/beliefs", test_beliefs_keep_the_search_short);
    g_test_add_func("/nonogram/solver/sparse", test_sparse_grids_need_no_backtracking);
    g_test_add_func("/nonogram/solver/memory-limit", test_gives_up_wherever_memory_ends);
    return g_test_run();
}
