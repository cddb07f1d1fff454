#include "run/run.h"

#include "base/crash.h"
#include "run/progress.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { TICK_MICROSECONDS = 100 * 1000 };

/* A worker that has crashed, or ignores its deadline, still holds the answers before that puzzle.
 * They go out in their turn as the run's last. */
static void rescue_if_stuck(Worker *worker) {
    Parcel *parcel = &worker->parcel;
    if (atomic_exchange(&worker->halted, false))
        g_string_truncate(parcel->out, parcel->whole_length);
    else if (!answerer_abandon_if_overdue(&worker->answerer, parcel))
        return;
    parcel->ends_run = true;
    gate_exchange(&worker->crew->gate, &worker->pass, GATE_OUTSIDE);
    outbox_deliver(&worker->crew->outbox, parcel);
}

static void await_news(Crew *crew) {
    const int64_t until = g_get_real_time() + TICK_MICROSECONDS;
    sem_timedwait(&crew->news, &(struct timespec){.tv_sec = until / G_USEC_PER_SEC,
                                                  .tv_nsec = until % G_USEC_PER_SEC * 1000});
}

/* `finished` is read first, since a worker counts the one that it starts before it finishes. A
 * worker can only finish once the feed is done, so no other is started after that. */
static bool all_finished(const Crew *crew) {
    const size_t finished = crew->finished;
    return finished == crew->started;
}

static void watch(Crew *crew, bool on_terminal) {
    Progress progress = {.working_since = g_get_monotonic_time()};
    for (await_news(crew); !crew->outbox.closed && !all_finished(crew); await_news(crew)) {
        for (size_t i = 0; i < crew->started; i++)
            rescue_if_stuck(crew->workers[i]);
        if (crew->outbox.closed)
            break;
        if (on_terminal)
            progress_update(&progress, crew);
    }
}

/* A closed pipe is how `head` says "enough": the status tells of it, with no message. */
static Status close_sink(Sink *sink, bool keep, bool quiet_if_unread) {
    g_autoptr(GError) error = NULL;
    if (sink_close(sink, keep, &error))
        return STATUS_OK;
    if (!quiet_if_unread || sink->error_number != EPIPE)
        complain("%s", error->message);
    return STATUS_TROUBLE;
}

static Status close_output(Outbox *outbox) {
    const Status halted = crash_status();
    Status status = status_worse(outbox->status, halted);
    if (outbox->echo)
        status = status_worse(status, close_sink(outbox->echo, true, false));
    const bool is_file = outbox->sink->temporary;
    const bool keep =
        !halted && outbox->answered > 0 && status != STATUS_TROUBLE && status != STATUS_CRASH;
    const Status closing = close_sink(outbox->sink, keep, !outbox->echo);
    if (is_file && (!keep || closing))
        complain("%s is left as it was", outbox->sink->name);
    return status_worse(status, closing);
}

/* Under a cap on address space, malloc's 64 MiB reserve for each thread would use it up. */
static void prepare_process(void) {
    struct rlimit address_space;
    if (getrlimit(RLIMIT_AS, &address_space) == 0 && address_space.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* A lone puzzle with no deadline and no progress to show leaves nothing to watch for, and a thread
 * would take longer to start than most puzzles take to solve. */
static void answer_all(Crew *crew) {
    const bool on_terminal = isatty(STDERR_FILENO);
    Worker *first = worker_first(crew);
    if (first->has_last_batch && !on_terminal && !crew->plan->budget.microseconds)
        worker_work(first);
    else if (worker_launch(first))
        watch(crew, on_terminal);
    else {
        complain("cannot start a thread");
        first->parcel.status = STATUS_TROUBLE;
        first->parcel.ends_run = true;
        outbox_deliver(&crew->outbox, &first->parcel);
    }
}

static Status run_crew(Crew *crew) {
    answer_all(crew);
    const bool cut_short = crew->outbox.closed;
    outbox_close(&crew->outbox);
    const Status status = close_output(&crew->outbox);
    for (size_t i = 0; i < crew->started; i++)
        (cut_short ? worker_abandon : worker_free)(crew->workers[i]);
    if (cut_short)
        _exit((int)status);
    return status;
}

Status run_puzzles(Plan *plan, const char *const *paths, const char *output_path, size_t jobs) {
    g_autoptr(GError) error = NULL;
    Sink sink, echo;
    prepare_process();
    if (!sink_open(&sink, output_path, paths, plan->style.format == &svg_format, &error)) {
        complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    plan->style.name_sources = paths[1] != NULL;
    plan->style.echo_answers = sink.stream != stdout;
    if (plan->style.echo_answers)
        sink_open(&echo, NULL, (const char *const[]){NULL}, false, NULL);

    Crew crew = {.plan = plan,
                 .size = jobs,
                 .feed_lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP,
                 .gate = GATE_INITIALIZER};
    sem_init(&crew.news, 0, 0);
    feed_init(&crew.feed, plan->plugin.game, &plan->request, paths);
    outbox_init(&crew.outbox, &sink, plan->style.echo_answers ? &echo : NULL);
    const Status status = run_crew(&crew);
    feed_clear(&crew.feed);
    return status;
}
