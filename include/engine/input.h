/* What `parse` reads from. It pulls lines; the host opens, decodes and waits for them. */
#ifndef ENGINE_INPUT_H
#define ENGINE_INPUT_H

#include <engine/request.h>

#include <stdarg.h>

typedef enum EngineParsed {
    ENGINE_PARSED,  /* one whole puzzle was read */
    ENGINE_END,     /* no puzzle is left */
    ENGINE_INVALID, /* after engine_fail: the host skips the rest of the file */
    ENGINE_SKIPPED, /* after engine_fail and reading on to a certain boundary: parsing resumes */
} EngineParsed;

/* Valid UTF-8, NUL-terminated, with no blanks at either end and every other blank a plain space.
 * `text` is NULL at the end of the input. A line stays valid until `parse` returns. */
typedef struct EngineLine {
    const char *text;
    size_t length;
} EngineLine;

typedef struct EngineInput EngineInput;
typedef struct EngineBoard EngineBoard;
typedef struct EngineBoardFormat EngineBoardFormat;

/* Call these through the functions below and in board.h. */
typedef struct EngineInputCalls {
    EngineLine (*read_any)(EngineInput *input);
    size_t (*tell)(EngineInput *input);
    void (*seek)(EngineInput *input, size_t place);
    void (*begin)(EngineInput *input);
    bool (*take_title)(EngineInput *input, const char *alphabet);
    void (*set_title)(EngineInput *input, const char *text, size_t length);
    void (*state_answer)(EngineInput *input, const char *text, size_t length);
    void (*fail)(EngineInput *input, const char *at, const char *format, va_list arguments);
    void *(*store)(EngineInput *input, size_t size);
    void *(*file_state)(EngineInput *input, size_t size);
    EngineParsed (*read_board)(EngineInput *input, const EngineBoardFormat *format,
                               EngineBoard *board);
} EngineInputCalls;

struct EngineInput {
    const EngineInputCalls *host;
    const EngineRequest *request;
};

/* The next line, even a blank one. Reading waits for a pipe, so read no further than you must. */
static inline EngineLine engine_read_any(EngineInput *input) {
    return input->host->read_any(input);
}

/* The next line that is not blank. */
static inline EngineLine engine_read(EngineInput *input) {
    EngineLine line = engine_read_any(input);
    while (line.text && line.length == 0)
        line = engine_read_any(input);
    return line;
}

/* The next line's number. To look ahead, read on and seek back to it within the same `parse`. */
static inline size_t engine_tell(EngineInput *input) {
    return input->host->tell(input);
}

static inline void engine_seek(EngineInput *input, size_t place) {
    input->host->seek(input, place);
}

/* The line that engine_read would give, left unread. */
static inline EngineLine engine_peek(EngineInput *input) {
    const size_t place = engine_tell(input);
    const EngineLine line = engine_read(input);
    engine_seek(input, place);
    return line;
}

/* Says that the lines read so far were no part of this puzzle, whose line number is the next. */
static inline void engine_begin(EngineInput *input) {
    input->host->begin(input);
}

/* Reads the next line as the puzzle's title unless it could be a mistyped first row: one made
 * mostly of `alphabet`, one word as wide as the line below, or one that holds a row that wide. */
static inline bool engine_take_title(EngineInput *input, const char *alphabet) {
    return input->host->take_title(input, alphabet);
}

/* For formats that have a field for the title. The text is copied. */
static inline void engine_set_title(EngineInput *input, const char *text, size_t length) {
    input->host->set_title(input, text, length);
}

/* The one-line answer that the input claims, for `--verify`. The text is copied. */
static inline void engine_state_answer(EngineInput *input, const char *text, size_t length) {
    input->host->state_answer(input, text, length);
}

/* Reports what is wrong and what was expected. `at` points into any line read by this `parse`;
 * NULL means the end of the last one. The first fault of a puzzle is the one reported. */
ENGINE_PRINTF(3, 4)
static inline EngineParsed engine_fail(EngineInput *input, const char *at, const char *format,
                                       ...) {
    va_list arguments;
    va_start(arguments, format);
    input->host->fail(input, at, format, arguments);
    va_end(arguments);
    return ENGINE_INVALID;
}

/* Zeroed memory for this puzzle, freed by the host after `render`. Never NULL, so check a size
 * that comes from the input against the game's limits first. */
static inline void *engine_store(EngineInput *input, size_t size) {
    return input->host->store(input, size);
}

/* The one block that lasts from puzzle to puzzle within a file, grown with zeros to at least
 * `size` bytes. Growing moves it. A puzzle must not point into it. Never NULL. */
static inline void *engine_file_state(EngineInput *input, size_t size) {
    return input->host->file_state(input, size);
}

#endif
