#include "input/feed.h"

#include "base/crash.h"
#include "input/diagnostic.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#define REST_SKIPPED "the rest of this file is skipped"

void feed_init(Feed *feed, const EnginePlugin *game, const EngineRequest *request,
               const char *const *paths) {
    *feed =
        (Feed){.game = game, .request = request, .paths = paths, .names = g_string_chunk_new(1024)};
}

/* `fd` is negative, with errno set, if the file could not be opened. */
static void start_file(Feed *feed, const char *name, int fd) {
    const int error_number = fd < 0 ? errno : 0;
    g_autofree char *valid_name = g_utf8_make_valid(name, -1);
    feed->name = g_string_chunk_insert(feed->names, valid_name);
    feed->file_has_task = false;
    input_init(&feed->input, feed->request);
    reader_init(&feed->input.reader, fd, feed->game->max_text_mib);
    feed->input.reader.error_number = error_number;
    feed->input.reader.exhausted = fd < 0;
}

void feed_init_text(Feed *feed, const EnginePlugin *game, const EngineRequest *request,
                    const char *text, size_t length) {
    static const char *const no_paths[] = {NULL};
    feed_init(feed, game, request, no_paths);
    int fd = memfd_create("sample", MFD_CLOEXEC);
    if (fd >= 0 && pwrite(fd, text, length, 0) != (ssize_t)length) {
        close(fd);
        fd = -1;
    }
    start_file(feed, "sample", fd);
}

static void open_file(Feed *feed) {
    const char *path = *feed->paths++;
    if (strcmp(path, "-") == 0)
        start_file(feed, "<stdin>", fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
    else
        start_file(feed, path, open(path, O_RDONLY | O_CLOEXEC));
}

static void close_file(Feed *feed) {
    if (feed->input.reader.fd >= 0)
        close(feed->input.reader.fd);
    input_clear(&feed->input);
    feed->name = NULL;
}

void feed_clear(Feed *feed) {
    if (feed->name)
        close_file(feed);
    g_string_chunk_free(feed->names);
}

/* Turns what `parse` must not do into faults, so that no input is dropped or read forever. */
static EngineParsed hold_to_contract(Input *input, EngineParsed parsed) {
    EngineInput *base = &input->base;
    const bool advanced = input->reader.next > input->reader.puzzle_start;
    if (input->task->fault)
        return parsed == ENGINE_SKIPPED && advanced ? ENGINE_SKIPPED : ENGINE_INVALID;
    if (parsed == ENGINE_END) {
        const EngineLine unread = engine_peek(base);
        return unread.text ? engine_fail(base, unread.text, "expected a puzzle") : ENGINE_END;
    }
    if (parsed != ENGINE_PARSED)
        return engine_fail(base, NULL, CONTRACT_FAULT "refuses this without calling engine_fail");
    return advanced
               ? ENGINE_PARSED
               : engine_fail(base, NULL, CONTRACT_FAULT "gives a puzzle without reading a line");
}

/* To the game, a fault in the text looked like the end of the file, so its result is void. */
static bool report_reader_fault(const Reader *reader, Pool *pool, Task *task) {
    if (reader->overran && reader->error_number)
        diagnose_unreadable(task, pool, reader->error_number);
    else if (reader->overran && reader->fault) {
        diagnose(task, pool, reader->end, reader->fault_column, reader->fault);
        diagnose_note(task, pool, REST_SKIPPED);
    } else
        return false;
    return true;
}

/* Says yes rather than wait for a pipe. */
static bool may_have_more(Input *input) {
    return input->reader.may_wait || engine_peek(&input->base).text || input->reader.fault;
}

bool feed_may_have_more(Feed *feed) {
    return *feed->paths || (feed->name && may_have_more(&feed->input));
}

/* The lines passed over might have held another puzzle, so the user is told how far they go. */
static void note_resumption(const Input *input, Pool *pool, Task *task) {
    const size_t last_skipped = input->reader.next - 1;
    if (last_skipped > task->source.line) {
        g_autofree char *note = g_strdup_printf("reading resumes after line %zu", last_skipped);
        diagnose_note(task, pool, note);
    }
}

static EngineParsed parse(Feed *feed, Pool *pool, Task *task) {
    Input *input = &feed->input;
    void *puzzle = pool_alloc(pool, feed->game->puzzle_size);
    input_start_puzzle(input, task, pool);
    crash_note("reading", feed->name, input->reader.next);
    EngineParsed parsed = feed->game->vtable.parse(&input->base, puzzle);
    crash_note(NULL, NULL, 0);

    parsed = hold_to_contract(input, parsed);
    if (report_reader_fault(&input->reader, pool, task))
        parsed = ENGINE_INVALID;
    else if (parsed == ENGINE_INVALID && may_have_more(input))
        diagnose_note(task, pool, REST_SKIPPED);
    else if (parsed == ENGINE_SKIPPED)
        note_resumption(input, pool, task);

    if (parsed == ENGINE_PARSED) {
        task->puzzle = puzzle;
        task->source.line = input_puzzle_line(input);
    } else if (feed->game->vtable.free_puzzle) {
        feed->game->vtable.free_puzzle(puzzle);
    }
    return parsed;
}

bool feed_next(Feed *feed, Pool *pool, WaitHook before_wait, Task *task) {
    if (feed_is_done(feed))
        return false;
    if (!feed->name)
        open_file(feed);
    feed->input.reader.before_wait = before_wait;
    *task = (Task){.source = {.file = feed->name, .line = feed->input.reader.next},
                   .follows_another = feed->run_has_puzzle};

    const EngineParsed parsed = parse(feed, pool, task);
    if (parsed == ENGINE_END && !feed->file_has_task)
        diagnose(task, pool, 1, 1, "this file holds no puzzle");
    feed->file_has_task = true;
    feed->run_has_puzzle |= parsed == ENGINE_PARSED;
    if (parsed == ENGINE_END || parsed == ENGINE_INVALID)
        close_file(feed);
    return task->puzzle || task->fault;
}
