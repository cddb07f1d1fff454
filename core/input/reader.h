/* Turns a file's bytes into clean lines, numbered from 1. It keeps every line from the start of
 * the current puzzle on, and no earlier one, so a batch of any length streams. */
#ifndef CORE_READER_H
#define CORE_READER_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_LINE_MIB = 256, MAX_PUZZLE_LINES = 1000000, DEFAULT_PUZZLE_MIB = 64 };

typedef struct Line {
    const char *text; /* trimmed and NUL-terminated */
    uint32_t length;
    uint32_t indent; /* the spaces before `text` */
} Line;

typedef struct Chunk Chunk;

/* Called before a read that will have to wait. */
typedef struct WaitHook {
    void (*call)(void *data);
    void *data;
} WaitHook;

typedef struct Reader {
    int fd;
    bool may_wait; /* it is no regular file, and its writer is still there */
    WaitHook before_wait;
    size_t max_puzzle_mib;

    Line *lines; /* lines[0] is number `first`, and `end` is the first that is not split off yet */
    size_t line_capacity;
    size_t first, end;
    size_t puzzle_start, next;
    size_t puzzle_bytes;

    Chunk *chunk;  /* the newest, which links to the older ones that still hold lines */
    size_t filled; /* in it, bytes from `line_start` to `scanned` hold no line end */
    size_t line_start, scanned;
    bool unusual; /* those bytes are not all printable ASCII */
    bool after_return;

    bool exhausted;
    int error_number; /* of a failed read */
    char *fault;      /* what is wrong with line `end`, at `fault_column` */
    size_t fault_column;
    bool overran; /* a line past the last was asked for */
} Reader;

void reader_init(Reader *reader, int fd, size_t max_puzzle_mib);
void reader_clear(Reader *reader);

/* Lets go of the lines before the next one. */
void reader_start_puzzle(Reader *reader);

/* Reads until there is a next line. False at the end, which `fault` or `error_number` may cause. */
bool reader_refill(Reader *reader);

/* Any line from `puzzle_start` up to `end`. The pointer lasts until the next refill. */
static inline const Line *reader_line(const Reader *reader, size_t number) {
    return &reader->lines[number - reader->first];
}

#endif
