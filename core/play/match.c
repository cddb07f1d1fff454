#include "play/match.h"

#include <stdio.h>

static const void *state_at(const Match *match, guint index) {
    return nth_state(match->rules.moves, match->history->data, index);
}

static const void *present(const Match *match) {
    return state_at(match, match->history->len - 1);
}

static const void *successor(const Match *match, size_t move) {
    return nth_state(match->rules.moves, match->next, move);
}

static void list_moves(Match *match) {
    const EngineMoves *moves = match->rules.moves;
    match->next_count = 0;
    if (!is_over(moves->status(match->rules.puzzle, present(match))))
        match->next_count = moves->successors(match->rules.puzzle, present(match), match->next);
}

void match_init(Match *match, Plan *plan, const Task *task) {
    const EngineMoves *moves = plan->plugin.moves;
    match->rules = (Rules){moves, task->puzzle};
    match->task = task;
    job_init(&match->job, &plan->budget, &plan->request, moves);
    scene_init(&match->scene, &plan->plugin, &plan->request, &plan->style);
    match->history = g_array_set_size(g_array_new(FALSE, TRUE, (guint)moves->state_size), 1);
    match->next = g_malloc0_n(moves->max_moves, moves->state_size);
    moves->start(task->puzzle, match->history->data);
    list_moves(match);
}

void match_clear(Match *match) {
    scene_clear(&match->scene);
    g_array_free(match->history, TRUE);
    g_free(match->next);
}

EngineStatus match_status(const Match *match) {
    const EngineStatus status = match->rules.moves->status(match->rules.puzzle, present(match));
    return is_over(status) || match->next_count > 0 ? status : ENGINE_DRAWN;
}

Name match_move_name(const Match *match, size_t move) {
    return name_of_move(match->rules, present(match), successor(match, move));
}

void match_move(Match *match, size_t move) {
    g_array_append_vals(match->history, successor(match, move), 1);
    list_moves(match);
}

bool match_undo(Match *match, EngineStatus side) {
    for (guint index = match->history->len - 1; index-- > 0;)
        if (match->rules.moves->status(match->rules.puzzle, state_at(match, index)) == side) {
            g_array_set_size(match->history, index + 1);
            list_moves(match);
            return true;
        }
    return false;
}

const char *match_advise(Match *match, Advice *advice) {
    const EngineMoves *moves = match->rules.moves;
    EnginePlay play = {0};
    job_start(&match->job);
    const EngineOutcome outcome =
        search_from(&match->job.base, match->rules, present(match), &play);
    *advice = (Advice){.result = play.result, .distance = play.move_count};
    for (size_t move = 0; play.move_count > 0 && move < match->next_count; move++)
        if (memcmp(successor(match, move), nth_state(moves, play.states, 1), moves->state_size) ==
            0)
            advice->move = move;
    job_finish(&match->job);
    return outcome == ENGINE_SOLVED ? NULL : job_reason(&match->job, outcome);
}

const char *match_show(Match *match) {
    g_autoptr(GString) out = g_string_new("\n");
    scene_begin(&match->scene, match->task, out);
    engine_answer(&match->scene.base, "in play");
    draw_state(&match->scene.base, match->rules, present(match), NULL, 0);
    const char *refusal = scene_end(&match->scene);
    puts(out->str);
    return refusal;
}
