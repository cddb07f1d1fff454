#include "run/progress.h"

#include "base/text.h"

static const Job *first_busy_job(const Crew *crew) {
    for (size_t i = 0; i < crew->started; i++)
        if (crew->workers[i]->busy)
            return &crew->workers[i]->answerer.job;
    return NULL;
}

void progress_update(Progress *progress, Crew *crew) {
    const Job *job = first_busy_job(crew);
    const size_t answered = crew->outbox.answered;
    const int64_t now = g_get_monotonic_time();
    if (!job && answered == progress->answered)
        progress->working_since = 0;
    else if (!progress->working_since)
        progress->working_since = now;
    progress->answered = answered;

    g_autoptr(Text) line = text_new("");
    if (progress->working_since && now - progress->working_since >= G_USEC_PER_SEC) {
        const char *unit = job ? job->progress_unit : NULL;
        g_string_printf(line, "Solving for %jd s: %zu answered",
                        (intmax_t)((now - progress->working_since) / G_USEC_PER_SEC), answered);
        if (unit)
            g_string_append_printf(line, ", %ju %.20s", (uintmax_t)job->progress, unit);
    }
    outbox_show_progress(&crew->outbox, line->str);
}
