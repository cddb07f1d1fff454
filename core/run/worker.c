#include "run/worker.h"

#include "base/crash.h"

/* A batch is long enough to hide its locks and its write, and short enough to share work evenly. */
enum { BATCH_MICROSECONDS = 400, BATCH_BYTES = 1024 * 1024 };

static void pass_gate(Worker *worker, GatePass wanted) {
    gate_exchange(&worker->crew->gate, &worker->pass, wanted);
}

static void answer_task(Worker *worker, const Task *task) {
    Parcel *parcel = &worker->parcel;
    if (!answerer_run(&worker->answerer, task, false, parcel)) {
        pass_gate(worker, GATE_ALONE);
        answerer_run(&worker->answerer, task, true, parcel);
        pass_gate(worker, GATE_SHARED);
    }
    /* A message goes out at once, to stand next to its puzzle on a terminal. */
    const bool is_last = task == &worker->tasks[worker->task_count - 1];
    if (!is_last && (parcel->out->len > BATCH_BYTES || parcel->errors->len > 0)) {
        pass_gate(worker, GATE_OUTSIDE);
        outbox_deliver_part(&worker->crew->outbox, parcel);
        pass_gate(worker, GATE_SHARED);
    }
}

static void answer_batch(Worker *worker) {
    const size_t count = worker->task_count - worker->tasks_done;
    const int64_t start = g_get_monotonic_time();
    worker->busy = true;
    pass_gate(worker, GATE_SHARED);
    while (worker->tasks_done < worker->task_count && !worker->crew->outbox.closed)
        answer_task(worker, &worker->tasks[worker->tasks_done++]);
    pass_gate(worker, GATE_OUTSIDE);
    worker->busy = false;

    const size_t fitting =
        count * BATCH_MICROSECONDS / (size_t)(g_get_monotonic_time() - start + 1);
    if (count > 0)
        worker->batch_size = CLAMP(fitting, 1, MIN(4 * count, MAX_BATCH));
    outbox_deliver(&worker->crew->outbox, &worker->parcel);
}

/* The game is in the middle of a parse, waiting for a pipe whose writer may be waiting for the
 * answers so far. So they are given now, from inside that parse. */
static void answer_before_waiting(void *data) {
    Worker *worker = data;
    if (worker->tasks_done == worker->task_count)
        return;
    const Activity parsing = activity;
    answer_batch(worker);
    if (worker->crew->outbox.closed)
        sem_post(&worker->crew->news);
    worker->parcel.ticket = worker->crew->next_ticket++;
    activity = parsing;
}

/* A batch ends with its file, since opening the next one may block. */
static void parse_batch(Worker *worker) {
    Crew *crew = worker->crew;
    const WaitHook hook = {answer_before_waiting, worker};
    pool_reset(&worker->pool);
    worker->task_count = worker->tasks_done = 0;
    worker->parcel.ticket = crew->next_ticket++;
    while (worker->task_count < worker->batch_size && worker->pool.total < BATCH_BYTES &&
           feed_next(&crew->feed, &worker->pool, hook, &worker->tasks[worker->task_count]))
        worker->task_count++;
}

static bool start_helper(Crew *crew);

static bool take_batch(Worker *worker) {
    Crew *crew = worker->crew;
    pthread_mutex_lock(&crew->feed_lock);
    const bool has_work = !feed_is_done(&crew->feed) && !crew->outbox.closed;
    if (has_work)
        parse_batch(worker);
    worker->has_last_batch = !has_work || !feed_may_have_more(&crew->feed);
    if (!worker->has_last_batch && crew->started < crew->size && !start_helper(crew))
        crew->size = crew->started;
    pthread_mutex_unlock(&crew->feed_lock);
    return has_work;
}

void worker_work(Worker *worker) {
    for (bool has_work = worker->has_first_batch || take_batch(worker); has_work;
         has_work = take_batch(worker))
        answer_batch(worker);
}

static void work_watched(void *data) {
    Worker *worker = data;
    activity.rescuer = &worker->crew->news;
    activity.halted = &worker->halted;
    worker_work(worker);
}

static void *run_thread(void *data) {
    Crew *crew = ((Worker *)data)->crew;
    crash_guard(work_watched, data);
    crew->finished++;
    sem_post(&crew->news);
    return NULL;
}

bool worker_launch(Worker *worker) {
    worker->has_thread = pthread_create(&worker->thread, NULL, run_thread, worker) == 0;
    return worker->has_thread;
}

static Worker *worker_new(Crew *crew) {
    Worker *worker = g_new0(Worker, 1);
    worker->crew = crew;
    worker->tasks = g_new(Task, MAX_BATCH);
    worker->batch_size = 1;
    answerer_init(&worker->answerer, crew->plan);
    parcel_init(&worker->parcel);
    return worker;
}

void worker_free(Worker *worker) {
    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    answerer_clear(&worker->answerer);
    parcel_clear(&worker->parcel);
    pool_clear(&worker->pool);
    g_free(worker->tasks);
    g_free(worker);
}

void worker_abandon(Worker *worker) {
    if (worker->has_thread)
        pthread_detach(worker->thread);
}

static void enlist(Worker *worker) {
    worker->crew->workers[worker->crew->started] = worker;
    worker->crew->started++;
}

static bool start_helper(Crew *crew) {
    Worker *worker = worker_new(crew);
    if (!worker_launch(worker)) {
        worker_free(worker);
        return false;
    }
    enlist(worker);
    return true;
}

Worker *worker_first(Crew *crew) {
    Worker *worker = worker_new(crew);
    enlist(worker);
    worker->has_first_batch = take_batch(worker);
    return worker;
}
