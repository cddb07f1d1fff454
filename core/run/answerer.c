#include "run/answerer.h"

#include "base/crash.h"
#include "base/text.h"

enum { GRACE_MICROSECONDS = G_USEC_PER_SEC, MAX_QUOTED_ANSWER = 60 };

void answerer_init(Answerer *answerer, Plan *plan) {
    answerer->plan = plan;
    job_init(&answerer->job, &plan->budget, &plan->request, plan->plugin.moves);
    scene_init(&answerer->scene, &plan->plugin, &plan->request, &plan->style);
    answerer->solution = g_malloc(plan->plugin.game->solution_size);
    atomic_init(&answerer->watched_deadline, 0);
}

void answerer_clear(Answerer *answerer) {
    scene_clear(&answerer->scene);
    g_free(answerer->solution);
}

static void add_diagnostic(const Page *page, Parcel *parcel, Status status, const char *word,
                           const char *message) {
    page_add_source(page, parcel->errors);
    text_add_format(parcel->errors, " %s: ", word);
    text_add_clean(parcel->errors, message);
    text_add_char(parcel->errors, '\n');
    parcel->status = status_worse(parcel->status, status);
}

static void add_unanswered(Page *page, Parcel *parcel, const char *word, const char *message) {
    page->style->format->unanswered(page, word, message);
    if (page->style->echo_answers)
        page_add_answer_line(page, parcel->answers, word);
}

static void add_failure(Page *page, Parcel *parcel, Status status, const char *message) {
    const char *word = status == STATUS_LIMIT ? WORD_FOR_LIMIT : WORD_FOR_INVALID;
    add_unanswered(page, parcel, word, message);
    add_diagnostic(page, parcel, status, word, message);
}

static void add_input_fault(Page *page, Parcel *parcel) {
    add_unanswered(page, parcel, WORD_FOR_INVALID, page->task->message);
    text_add(parcel->errors, page->task->diagnostic);
    parcel->status = status_worse(parcel->status, page->task->fault);
}

static const char *ellipsis(const char *answer) {
    return strlen(answer) > MAX_QUOTED_ANSWER ? "..." : "";
}

static void verify(const Page *page, Parcel *parcel) {
    const char *stated = page->task->stated_answer, *answer = page->answer->str;
    if (!stated || strcmp(stated, answer) == 0)
        return;
    g_autofree char *message =
        g_strdup_printf("the input states %.*s%s, but the answer is %.*s%s", MAX_QUOTED_ANSWER,
                        stated, ellipsis(stated), MAX_QUOTED_ANSWER, answer, ellipsis(answer));
    add_diagnostic(page, parcel, STATUS_INVALID, "mismatch", message);
}

static void render(Answerer *answerer, const Task *task, Parcel *parcel) {
    const EnginePlugin *game = answerer->plan->plugin.game;
    Page *page = &answerer->scene.page;
    activity.doing = "rendering";
    game->vtable.render(&answerer->scene.base, task->puzzle, answerer->solution);
    const char *refusal = scene_end(&answerer->scene);
    if (refusal) {
        g_autofree char *message =
            g_strdup_printf("the plugin %s made a bad scene call: %s", game->name, refusal);
        add_failure(page, parcel, STATUS_CRASH, message);
        return;
    }
    parcel->answered++;
    if (page->style->echo_answers)
        page_add_answer_line(page, parcel->answers, page->answer->str);
    verify(page, parcel);
}

/* Whoever takes the watched deadline away, this thread or the watcher, reports on the puzzle. */
static EngineOutcome solve(Answerer *answerer, const Task *task) {
    const EnginePlugin *game = answerer->plan->plugin.game;
    memset(answerer->solution, 0, game->solution_size);
    job_start(&answerer->job);
    const int64_t deadline = answerer->job.deadline;
    if (deadline)
        answerer->watched_deadline = deadline;
    const EngineOutcome outcome =
        game->vtable.solve(&answerer->job.base, task->puzzle, answerer->solution);
    if (deadline && atomic_exchange(&answerer->watched_deadline, 0) == 0)
        sleep_forever();
    return outcome;
}

bool answerer_run(Answerer *answerer, const Task *task, bool alone, Parcel *parcel) {
    const EngineVtable *vtable = &answerer->plan->plugin.game->vtable;
    Job *job = &answerer->job;
    scene_begin(&answerer->scene, task, parcel->out);
    if (task->fault) {
        add_input_fault(&answerer->scene.page, parcel);
        parcel->whole_length = parcel->out->len;
        return true;
    }

    crash_note("solving", task->source.file, task->source.line);
    const EngineOutcome outcome = solve(answerer, task);
    const bool finished = alone || !job->crowded;
    if (finished && outcome == ENGINE_SOLVED)
        render(answerer, task, parcel);
    else if (finished)
        add_failure(&answerer->scene.page, parcel,
                    outcome == ENGINE_REJECTED ? STATUS_INVALID : STATUS_LIMIT,
                    job_reason(job, outcome));
    parcel->whole_length = parcel->out->len;

    activity.doing = "freeing";
    if (vtable->free_solution)
        vtable->free_solution(answerer->solution);
    if (vtable->free_puzzle && finished)
        vtable->free_puzzle(task->puzzle);
    crash_note(NULL, NULL, 0);
    job_finish(job);
    return finished;
}

bool answerer_abandon_if_overdue(Answerer *answerer, Parcel *parcel) {
    int64_t deadline = answerer->watched_deadline;
    if (!deadline || g_get_monotonic_time() < deadline + GRACE_MICROSECONDS ||
        !atomic_compare_exchange_strong(&answerer->watched_deadline, &deadline, 0))
        return false;
    g_autofree char *message =
        g_strdup_printf("the plugin %s ignores the time limit, so the run ends here",
                        answerer->plan->plugin.game->name);
    add_failure(&answerer->scene.page, parcel, STATUS_LIMIT, message);
    return true;
}
