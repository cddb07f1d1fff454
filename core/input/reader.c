#include "input/reader.h"

#include "base/crash.h"
#include "run/budget.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024, WORD = sizeof(uint64_t) };

struct Chunk {
    Chunk *older;
    size_t capacity;
    size_t first_line; /* the number of the line that starts it */
    char bytes[];      /* with WORD zeros after those that are filled */
};

void reader_init(Reader *reader, int fd, size_t max_puzzle_mib) {
    struct stat file;
    *reader = (Reader){
        .fd = fd,
        .may_wait = fstat(fd, &file) != 0 || !S_ISREG(file.st_mode),
        .max_puzzle_mib = max_puzzle_mib ? max_puzzle_mib : DEFAULT_PUZZLE_MIB,
        .first = 1,
        .end = 1,
        .puzzle_start = 1,
        .next = 1,
    };
}

static void free_chunks(Chunk **link) {
    while (*link) {
        Chunk *chunk = *link;
        *link = chunk->older;
        g_free(chunk);
    }
}

void reader_clear(Reader *reader) {
    free_chunks(&reader->chunk);
    g_free(reader->lines);
    g_free(reader->fault);
}

void reader_start_puzzle(Reader *reader) {
    reader->puzzle_start = reader->next;
    reader->puzzle_bytes = 0;
    reader->overran = false;
    for (Chunk *chunk = reader->chunk; chunk && chunk->older; chunk = chunk->older)
        if (chunk->first_line <= reader->puzzle_start)
            free_chunks(&chunk->older);
}

static void stop_at_fault(Reader *reader, size_t column, char *message) {
    reader->fault = message;
    reader->fault_column = column;
    reader->exhausted = true;
}

/* Makes every blank a plain space and drops what editors add unseen, in place. */
static char *normalise(char *start, const char *end) {
    enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B, DOS_END_OF_FILE = 0x1A };
    char *out = start;
    for (const char *at = start; at < end;) {
        const gunichar character = g_utf8_get_char(at);
        at = g_utf8_next_char(at);
        if (g_unichar_isspace(character))
            *out++ = ' ';
        else if (character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE &&
                 character != DOS_END_OF_FILE)
            out += g_unichar_to_utf8(character, out);
    }
    return out;
}

/* Returns the line's new end, or NULL at a fault. */
static char *clean_line(Reader *reader, char *start, const char *end) {
    const char *valid_end = NULL;
    if (g_utf8_validate_len(start, (size_t)(end - start), &valid_end))
        return normalise(start, end);
    stop_at_fault(reader, (size_t)g_utf8_strlen(start, valid_end - start) + 1,
                  g_strdup("this is not UTF-8 text; the file is binary, or in another encoding "
                           "such as UTF-16 or Latin-1: save it as UTF-8"));
    return NULL;
}

static inline void add_line(Reader *reader, char *start, char *end) {
    if (reader->unusual) {
        reader->unusual = false;
        end = clean_line(reader, start, end);
        if (!end)
            return;
    }
    while (end > start && end[-1] == ' ')
        end--;
    const char *text = start;
    while (text < end && *text == ' ')
        text++;
    *end = '\0';

    const size_t index = reader->end++ - reader->first;
    if (index == reader->line_capacity) {
        reader->line_capacity = 2 * index + 64;
        reader->lines = realloc_or_halt(reader->lines, reader->line_capacity * sizeof(Line));
    }
    reader->lines[index] = (Line){text, (uint32_t)(end - text), (uint32_t)(text - start)};
}

/* The first byte below a space or above ASCII, eight at a time: subtracting a space from such a
 * byte leaves its top bit set, or it was set before. A borrow only marks later bytes. */
static inline char *find_unusual(char *at) {
    for (;; at += WORD) {
        uint64_t word = 0;
        memcpy(&word, at, WORD);
        word = GUINT64_FROM_LE(word);
        const uint64_t marks =
            ((word - UINT64_C(0x2020202020202020)) | word) & UINT64_C(0x8080808080808080);
        if (marks)
            return at + __builtin_ctzll(marks) / 8;
    }
}

/* A line ends at LF, CR or CR LF. A NUL ends it too, as a fault, without waiting for more. */
static void split_lines(Reader *reader) {
    char *const bytes = reader->chunk->bytes, *const filled = bytes + reader->filled;
    char *start = bytes + reader->line_start;
    for (char *at = find_unusual(bytes + reader->scanned); at < filled && !reader->fault;
         at = find_unusual(at + 1)) {
        const char byte = *at;
        if (byte == '\n' || byte == '\r') {
            if (!(reader->after_return && byte == '\n' && at == start))
                add_line(reader, start, at);
            reader->after_return = byte == '\r';
            start = at + 1;
        } else if (byte == '\0') {
            clean_line(reader, start, at + 1);
        } else {
            reader->unusual = true;
        }
    }
    reader->line_start = (size_t)(start - bytes);
    reader->scanned = reader->filled;
}

/* Lines never move, so the unfinished one goes on in a new chunk unless it has this to itself. */
static void make_room(Reader *reader) {
    Chunk *old = reader->chunk;
    const size_t unfinished = reader->filled - reader->line_start;
    const size_t capacity = unfinished + unfinished / 2 + READ_SIZE;
    const bool alone = old && reader->line_start == 0;
    Chunk *chunk = realloc_or_halt(alone ? old : NULL, sizeof *chunk + capacity + WORD);
    if (!alone) {
        *chunk = (Chunk){.older = old, .first_line = reader->end};
        if (old)
            memcpy(chunk->bytes, old->bytes + reader->line_start, unfinished);
    }
    chunk->capacity = capacity;
    reader->chunk = chunk;
    reader->line_start = 0;
    reader->filled = reader->scanned = unfinished;
}

static ssize_t read_some(Reader *reader, char *bytes, size_t room) {
    struct pollfd input = {.fd = reader->fd, .events = POLLIN};
    if (reader->may_wait && poll(&input, 1, 0) == 0) {
        if (reader->before_wait.call)
            reader->before_wait.call(reader->before_wait.data);
        poll(&input, 1, -1);
    }
    if (input.revents & POLLHUP)
        reader->may_wait = false;
    return TEMP_FAILURE_RETRY(read(reader->fd, bytes, room));
}

static void read_chunk(Reader *reader) {
    if (!reader->chunk || reader->filled == reader->chunk->capacity)
        make_room(reader);
    char *const bytes = reader->chunk->bytes;
    const size_t room = MIN(reader->chunk->capacity - reader->filled, READ_SIZE);
    const ssize_t count = read_some(reader, bytes + reader->filled, room);
    if (count > 0) {
        reader->filled += (size_t)count;
        reader->puzzle_bytes += (size_t)count;
        memset(bytes + reader->filled, 0, WORD);
        split_lines(reader);
        return;
    }
    reader->exhausted = true;
    if (count < 0)
        reader->error_number = errno;
    else if (reader->line_start < reader->filled)
        add_line(reader, bytes + reader->line_start, bytes + reader->filled);
}

/* All that was read since the puzzle started belongs to it, or no more would be wanted. */
static void check_limits(Reader *reader) {
    const size_t line_mib = MIN(MAX_LINE_MIB, reader->max_puzzle_mib);
    char *message = NULL;
    if (reader->filled - reader->line_start > line_mib << MIB_SHIFT)
        message = g_strdup_printf("this line is longer than the limit of %zu MiB", line_mib);
    else if (reader->puzzle_bytes > (reader->max_puzzle_mib << MIB_SHIFT) + READ_SIZE)
        message = g_strdup_printf("this puzzle is longer than the limit of %zu MiB",
                                  reader->max_puzzle_mib);
    else if (reader->end - reader->puzzle_start > MAX_PUZZLE_LINES)
        message =
            g_strdup_printf("this puzzle is longer than the limit of %d lines", MAX_PUZZLE_LINES);
    if (message)
        stop_at_fault(reader, 1, message);
}

bool reader_refill(Reader *reader) {
    if (reader->first < reader->puzzle_start) {
        memmove(reader->lines, reader_line(reader, reader->puzzle_start),
                (reader->end - reader->puzzle_start) * sizeof(Line));
        reader->first = reader->puzzle_start;
    }
    while (reader->next == reader->end && !reader->exhausted) {
        check_limits(reader);
        if (!reader->exhausted)
            read_chunk(reader);
    }
    reader->overran |= reader->next == reader->end;
    return reader->next < reader->end;
}
