#include "kit/inspection.h"

#include "base/crash.h"
#include "input/feed.h"
#include "run/job.h"
#include "search/play_scene.h"

enum { MARGIN = 64 * 1024 };

/* The parsed sample, with a zeroed margin after the puzzle. The end of the process frees it. */
typedef struct Specimen {
    EnginePlugin game;
    EngineRequest request;
    Budget budget;
    Pool pool;
    Feed feed;
    Task task;
    Job job;
} Specimen;

static Specimen *parse_sample(const Subject *subject) {
    Specimen *specimen = g_new0(Specimen, 1);
    EnginePlugin *game = &specimen->game;
    *game = *subject->plugin.game;
    game->puzzle_size += MARGIN;
    specimen->request.values = subject->values;
    feed_init_text(&specimen->feed, game, &specimen->request, game->sample, strlen(game->sample));
    feed_next(&specimen->feed, &specimen->pool, (WaitHook){0}, &specimen->task);
    job_init(&specimen->job, &specimen->budget, &specimen->request, subject->plugin.moves);
    crash_note("solving", NULL, 0);
    return specimen;
}

static bool margin_is_clear(const char *block, size_t size, const char *field, GError **error) {
    for (size_t end = size + MARGIN; end > size; end--)
        if (block[end - 1])
            return fail_with(error, "%s is %zu, but at least %zu bytes are written", field, size,
                             end);
    return true;
}

bool try_sizes(const Subject *subject, GError **error) {
    const EnginePlugin *game = subject->plugin.game;
    Specimen *specimen = parse_sample(subject);
    const void *puzzle = specimen->task.puzzle;
    if (!puzzle)
        return fail_with(error, "the sample is refused: %s", specimen->task.message);
    void *solution = pool_alloc(&specimen->pool, game->solution_size + MARGIN);
    game->vtable.solve(&specimen->job.base, puzzle, solution);
    return margin_is_clear(puzzle, game->puzzle_size, "puzzle_size", error) &&
           margin_is_clear(solution, game->solution_size, "solution_size", error);
}

static bool names_differ(Rules rules, const void *state, GError **error) {
    g_autofree void *next = g_malloc0_n(rules.moves->max_moves, rules.moves->state_size);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const size_t count = rules.moves->successors(rules.puzzle, state, next);
    for (size_t i = 0; i < count; i++) {
        const Name name = name_of_move(rules, state, nth_state(rules.moves, next, i));
        if (!*name.text)
            return fail_with(error, "the function name leaves a move with no name");
        if (!g_hash_table_add(names, g_strdup(name.text)))
            return fail_with(error, "the name '%s' is given to two moves from one state",
                             name.text);
    }
    return true;
}

bool try_rules(const Subject *subject, GError **error) {
    Specimen *specimen = parse_sample(subject);
    const Rules rules = {subject->plugin.moves, specimen->task.puzzle};
    EnginePlay play = {0};
    const EngineOutcome outcome = engine_search(&specimen->job.base, rules.puzzle, &play);
    if (outcome != ENGINE_SOLVED)
        return fail_with(error, "%s", job_reason(&specimen->job, outcome));
    const Name answer = answer_of_play(rules, &play);
    if (strcmp(answer.text, specimen->game.sample_answer) != 0)
        return fail_with(error, "the rules give '%s', but solve gives '%s'", answer.text,
                         specimen->game.sample_answer);
    for (size_t i = 0; i < play.move_count; i++)
        if (!names_differ(rules, nth_state(rules.moves, play.states, i), error))
            return false;
    return true;
}
