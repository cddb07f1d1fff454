#include "run/answer_text.h"

#include "input/feed.h"
#include "run/answerer.h"

void answer_text(Plan *plan, const char *text, size_t length, Parcel *parcel) {
    Feed feed;
    Answerer answerer;
    Pool pool = {0};
    feed_init_text(&feed, plan->plugin.game, &plan->request, text, length);
    answerer_init(&answerer, plan);
    for (Task task; feed_next(&feed, &pool, (WaitHook){0}, &task); pool_reset(&pool))
        answerer_run(&answerer, &task, true, parcel);
    pool_clear(&pool);
    answerer_clear(&answerer);
    feed_clear(&feed);
}
