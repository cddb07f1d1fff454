#include "input/input.h"

#include "base/crash.h"
#include "input/board.h"
#include "input/diagnostic.h"
#include "input/title.h"

#include <string.h>

enum { MAX_TITLE_CHARACTERS = 200 };

static EngineLine read_any(EngineInput *base) {
    Reader *reader = &((Input *)base)->reader;
    if (reader->next == reader->end && !reader_refill(reader))
        return (EngineLine){0};
    const Line *line = reader_line(reader, reader->next++);
    return (EngineLine){line->text, line->length};
}

static size_t tell(EngineInput *base) {
    return ((Input *)base)->reader.next;
}

static void seek(EngineInput *base, size_t place) {
    Reader *reader = &((Input *)base)->reader;
    reader->next = CLAMP(place, reader->puzzle_start, reader->end);
}

static void begin(EngineInput *base) {
    ((Input *)base)->body_start = tell(base);
}

static void set_title(EngineInput *base, const char *text, size_t length) {
    Input *input = (Input *)base;
    g_autofree char *title = g_utf8_make_valid(text, (gssize)length);
    if (g_utf8_strlen(title, -1) > MAX_TITLE_CHARACTERS)
        *g_utf8_offset_to_pointer(title, MAX_TITLE_CHARACTERS) = '\0';
    input->task->source.title = pool_copy(input->pool, title, strlen(title));
}

static bool take_title(EngineInput *base, const char *alphabet) {
    const size_t place = tell(base);
    const EngineLine line = engine_read(base);
    if (line.text && !is_mostly_cells(line.text, alphabet)) {
        const EngineLine below = engine_peek(base);
        if (below.text && !matches_row(line.text, below.text, alphabet)) {
            set_title(base, line.text, line.length);
            begin(base);
            return true;
        }
    }
    seek(base, place);
    return false;
}

static void state_answer(EngineInput *base, const char *text, size_t length) {
    Input *input = (Input *)base;
    if (base->request->verify)
        input->task->stated_answer = pool_copy(input->pool, text, length);
}

/* The line that `at` points into, or else the last one read that is not blank; 0 if none. */
static size_t find_line(const Reader *reader, const char *at) {
    size_t last_read = 0;
    for (size_t number = reader->puzzle_start; number < reader->end; number++) {
        const Line *line = reader_line(reader, number);
        if ((uintptr_t)at - (uintptr_t)line->text <= line->length)
            return number;
        if (number < reader->next && line->length > 0)
            last_read = number;
    }
    return last_read;
}

G_GNUC_PRINTF(3, 0)
static void fail(EngineInput *base, const char *at, const char *format, va_list arguments) {
    Input *input = (Input *)base;
    if (input->task->fault)
        return;
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    const size_t number = find_line(&input->reader, at);
    if (number == 0) {
        diagnose(input->task, input->pool, input->reader.puzzle_start, 1, message);
        return;
    }
    const Line *line = reader_line(&input->reader, number);
    const size_t offset = MIN((uintptr_t)at - (uintptr_t)line->text, line->length);
    diagnose_in_line(input->task, input->pool, number, line, offset, message);
}

static void *store(EngineInput *base, size_t size) {
    return pool_alloc(((Input *)base)->pool, size);
}

static void *file_state(EngineInput *base, size_t size) {
    Input *input = (Input *)base;
    if (!input->file_state || size > input->file_state_size) {
        input->file_state = realloc_or_halt(input->file_state, MAX(size, 1));
        memset((char *)input->file_state + input->file_state_size, 0,
               size - input->file_state_size);
        input->file_state_size = size;
    }
    return input->file_state;
}

void input_init(Input *input, const EngineRequest *request) {
    static const EngineInputCalls calls = {read_any,   tell,       seek,         begin,
                                           take_title, set_title,  state_answer, fail,
                                           store,      file_state, read_board};
    *input = (Input){.base = {&calls, request}};
}

void input_clear(Input *input) {
    reader_clear(&input->reader);
    g_free(input->file_state);
}

void input_start_puzzle(Input *input, Task *task, Pool *pool) {
    reader_start_puzzle(&input->reader);
    input->task = task;
    input->pool = pool;
    input->body_start = input->reader.next;
}

size_t input_puzzle_line(const Input *input) {
    size_t number = input->body_start;
    while (number < input->reader.next && reader_line(&input->reader, number)->length == 0)
        number++;
    return number;
}
