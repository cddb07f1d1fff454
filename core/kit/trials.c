#include "kit/trials.h"

#include "input/feed.h"
#include "kit/inspection.h"
#include "run/answer_text.h"

#include <jansson.h>
#include <pthread.h>

enum { THREADS = 4, THREAD_MICROSECONDS = 100 * 1000, CANCEL_MICROSECONDS = 500 * 1000 };

/* How to run the sample. Zeros give the one-line answer, with no limits. */
typedef struct Way {
    const Format *format;
    bool explain;
    size_t bytes_cut;
    int64_t microseconds;
    size_t memory_bytes;
} Way;

static Parcel answer_sample(const Subject *subject, Way way) {
    Plan plan = {.plugin = subject->plugin,
                 .request.values = subject->values,
                 .style.echo_answers = true,
                 .budget = {.microseconds = way.microseconds, .bytes = way.memory_bytes}};
    plan_output(&plan, way.format ? way.format : &text_format, !way.format, way.explain);
    const char *sample = subject->plugin.game->sample;
    Parcel parcel;
    parcel_init(&parcel);
    answer_text(&plan, sample, strlen(sample) - way.bytes_cut, &parcel);
    return parcel;
}

static bool fail_with_diagnostic(const Parcel *parcel, GError **error) {
    return fail_with(error, "%.*s", (int)strcspn(parcel->errors->str, "\n"), parcel->errors->str);
}

static bool has_sample_answer(const Subject *subject, const Parcel *parcel, GError **error) {
    const char *expected = subject->plugin.game->sample_answer;
    if (parcel->status != STATUS_OK)
        return fail_with_diagnostic(parcel, error);
    if (parcel->answered != 1)
        return fail_with(error, "the sample holds %zu puzzles, not one", parcel->answered);
    g_autofree char *answer = g_strndup(parcel->answers->str, parcel->answers->len - 1);
    return strcmp(answer, expected) == 0 ||
           fail_with(error, "the answer is '%s', but sample_answer is '%s'", answer, expected);
}

static bool try_descriptor(const Subject *subject, GError **error) {
    const EnginePlugin *game = subject->plugin.game;
    if (strcmp(game->name, subject->name) != 0)
        return fail_with(error, "its name is '%s', but its file is %s.so", game->name,
                         subject->name);
    if (!*game->summary || strchr(game->summary, '\n'))
        return fail_with(error, "its summary is not one line");
    if (!game->input_format || !game->sample || !game->sample_answer)
        return fail_with(error, "it lacks one of input_format, sample and sample_answer");
    return true;
}

static bool try_sample(const Subject *subject, GError **error) {
    g_auto(Parcel) parcel = answer_sample(subject, (Way){0});
    return has_sample_answer(subject, &parcel, error);
}

static bool try_scene_way(const Subject *subject, Way way, GError **error) {
    g_auto(Parcel) parcel = answer_sample(subject, way);
    if (!has_sample_answer(subject, &parcel, error))
        return false;
    if (way.format != &json_format)
        return true;
    json_error_t fault;
    json_auto_t *object = json_loads(parcel.out->str, JSON_REJECT_DUPLICATES, &fault);
    return object || fail_with(error, "%s", fault.text);
}

static bool try_scene(const Subject *subject, GError **error) {
    const Format *const formats[] = {&text_format, &json_format, &svg_format};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(formats); i++) {
        const Way way = {.format = formats[i / 2], .explain = i % 2};
        if (!try_scene_way(subject, way, error)) {
            g_prefix_error(error, "with --format %s%s: ", way.format->name,
                           way.explain ? " --explain" : "");
            return false;
        }
    }
    return true;
}

static const Way fullest_way = {.format = &json_format, .explain = true};

typedef struct Repetition {
    const Subject *subject;
    const GString *expected;
    atomic_bool differed;
} Repetition;

static void repeat_once(Repetition *repetition) {
    g_auto(Parcel) parcel = answer_sample(repetition->subject, fullest_way);
    if (!g_string_equal(parcel.out, repetition->expected))
        repetition->differed = true;
}

static bool try_twice(const Subject *subject, GError **error) {
    g_auto(Parcel) first = answer_sample(subject, fullest_way);
    Repetition repetition = {subject, first.out, false};
    repeat_once(&repetition);
    return !repetition.differed || fail_with(error, "a second run gives other output");
}

static void *repeat_for_a_while(void *repetition) {
    const int64_t end = g_get_monotonic_time() + THREAD_MICROSECONDS;
    do
        repeat_once(repetition);
    while (g_get_monotonic_time() < end);
    return NULL;
}

static bool try_threads(const Subject *subject, GError **error) {
    g_auto(Parcel) first = answer_sample(subject, fullest_way);
    Repetition repetition = {subject, first.out, false};
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, repeat_for_a_while, &repetition) != 0)
            return fail_with(error, "no thread can be started to try it");
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    return !repetition.differed || fail_with(error, "runs at the same time give other output");
}

static bool try_truncations(const Subject *subject, GError **error) {
    const size_t length = strlen(subject->plugin.game->sample);
    for (size_t cut = 1; cut <= length; cut++) {
        g_auto(Parcel) parcel = answer_sample(subject, (Way){&text_format, .bytes_cut = cut});
        if (parcel.status == STATUS_CRASH || strstr(parcel.errors->str, CONTRACT_FAULT)) {
            fail_with_diagnostic(&parcel, error);
            g_prefix_error(error, "with the sample cut to %zu bytes: ", length - cut);
            return false;
        }
    }
    return true;
}

/* A game may finish so small a job regardless, but then it must be right. */
static bool try_limit(const Subject *subject, Way way, const char *limit, GError **error) {
    const int64_t start = g_get_monotonic_time();
    g_auto(Parcel) parcel = answer_sample(subject, way);
    if (way.microseconds && g_get_monotonic_time() - start > CANCEL_MICROSECONDS)
        return fail_with(error, "it works on for over half a second after it is stopped");
    if (parcel.status == STATUS_LIMIT || has_sample_answer(subject, &parcel, error))
        return true;
    g_prefix_error(error, "when out of %s: ", limit);
    return false;
}

static bool try_cancellation(const Subject *subject, GError **error) {
    return try_limit(subject, (Way){.microseconds = -1}, "time", error) &&
           try_limit(subject, (Way){.memory_bytes = 1}, "memory", error);
}

const Trial trials[] = {
    {"descriptor", try_descriptor, .is_essential = true},
    {"sizes", try_sizes, .is_essential = true},
    {"sample", try_sample, .is_essential = true},
    {"scene", .run = try_scene},
    {"repeat", try_twice, .advice = "Keep nothing between calls, and read no unset memory."},
    {"threads", try_threads, .advice = "Keep no mutable globals or statics."},
    {"truncation", try_truncations,
     .advice =
         "A line's text is NULL at the end of the input; report a cut puzzle with engine_fail."},
    {"cancellation", try_cancellation,
     .advice = "Return ENGINE_GAVE_UP when engine_stopped is true or engine_alloc gives NULL."},
    {"rules", try_rules, .needs_moves = true},
    {0},
};
