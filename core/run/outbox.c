#include "run/outbox.h"

/* Enough for other workers to go on through a slow puzzle, and a bound on a batch's memory. */
enum { MAX_EARLY_BYTES = 16 * 1024 * 1024 };

void outbox_init(Outbox *outbox, Sink *sink, Sink *echo) {
    *outbox = (Outbox){.lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP,
                       .advanced = PTHREAD_COND_INITIALIZER,
                       .sink = sink,
                       .echo = echo,
                       .early = g_array_new(FALSE, FALSE, sizeof(Parcel))};
}

static void replace_progress(Outbox *outbox, const char *text) {
    if (outbox->progress_columns > 0 || *text)
        fprintf(stderr, "%-*s\r", outbox->progress_columns, text);
    outbox->progress_columns = (int)strlen(text);
}

static void write_parcel(Outbox *outbox, const Parcel *parcel) {
    if (outbox->closed)
        return;
    replace_progress(outbox, "");
    const bool written = sink_write(outbox->sink, parcel->out) &&
                         (!outbox->echo || sink_write(outbox->echo, parcel->answers));
    fputs(parcel->errors->str, stderr);
    outbox->status = status_worse(outbox->status, written ? parcel->status : STATUS_TROUBLE);
    outbox->answered += parcel->answered;
    outbox->closed = !written || parcel->ends_run;
}

static size_t bytes_in(const Parcel *parcel) {
    return sizeof *parcel + parcel->out->allocated_len + parcel->answers->allocated_len +
           parcel->errors->allocated_len;
}

/* Tickets mostly arrive in order, so the place is sought from the end. */
static void keep_for_later(Outbox *outbox, Parcel *parcel) {
    guint place = outbox->early->len;
    while (place > 0 && g_array_index(outbox->early, Parcel, place - 1).ticket > parcel->ticket)
        place--;
    g_array_insert_vals(outbox->early, place, parcel, 1);
    outbox->early_bytes += bytes_in(parcel);
    parcel_init(parcel);
}

static void advance(Outbox *outbox) {
    guint written = 0;
    for (outbox->next_ticket++; written < outbox->early->len; outbox->next_ticket++, written++) {
        Parcel *parcel = &g_array_index(outbox->early, Parcel, written);
        if (parcel->ticket != outbox->next_ticket)
            break;
        write_parcel(outbox, parcel);
        outbox->early_bytes -= bytes_in(parcel);
        parcel_clear(parcel);
    }
    g_array_remove_range(outbox->early, 0, written);
    pthread_cond_broadcast(&outbox->advanced);
}

static bool is_early(const Outbox *outbox, const Parcel *parcel) {
    return parcel->ticket != outbox->next_ticket && !outbox->closed;
}

void outbox_deliver(Outbox *outbox, Parcel *parcel) {
    pthread_mutex_lock(&outbox->lock);
    while (is_early(outbox, parcel) && outbox->early_bytes > MAX_EARLY_BYTES && !parcel->ends_run)
        pthread_cond_wait(&outbox->advanced, &outbox->lock);
    if (is_early(outbox, parcel)) {
        keep_for_later(outbox, parcel);
    } else if (!outbox->closed) {
        write_parcel(outbox, parcel);
        advance(outbox);
    }
    pthread_mutex_unlock(&outbox->lock);
    parcel_empty(parcel);
}

void outbox_deliver_part(Outbox *outbox, Parcel *parcel) {
    pthread_mutex_lock(&outbox->lock);
    while (is_early(outbox, parcel))
        pthread_cond_wait(&outbox->advanced, &outbox->lock);
    write_parcel(outbox, parcel);
    pthread_mutex_unlock(&outbox->lock);
    parcel_empty(parcel);
}

void outbox_show_progress(Outbox *outbox, const char *text) {
    pthread_mutex_lock(&outbox->lock);
    replace_progress(outbox, text);
    pthread_mutex_unlock(&outbox->lock);
}

void outbox_close(Outbox *outbox) {
    pthread_mutex_lock(&outbox->lock);
    replace_progress(outbox, "");
    outbox->closed = true;
    for (guint i = 0; i < outbox->early->len; i++)
        parcel_clear(&g_array_index(outbox->early, Parcel, i));
    g_array_free(outbox->early, TRUE);
    pthread_mutex_unlock(&outbox->lock);
}
