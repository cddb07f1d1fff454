/* Numbers and lists within a line. Each scanner takes a cursor, passes over spaces, and on success
 * leaves the cursor after what it read and the spaces that follow. They are inline because a call
 * for each number would cost more than reading it. */
#ifndef ENGINE_SCAN_H
#define ENGINE_SCAN_H

#include <engine/input.h>

#include <string.h>

static inline bool engine_is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline const char *engine_skip_spaces(const char *at) {
    while (*at == ' ')
        at++;
    return at;
}

/* Passes over `wanted` if that is next. */
static inline bool engine_scan_char(const char **cursor, char wanted) {
    const char *at = engine_skip_spaces(*cursor);
    if (*at != wanted)
        return false;
    *cursor = engine_skip_spaces(at + 1);
    return true;
}

/* Passes over the lower-case `word` if that is next, in either case. */
static inline bool engine_scan_word(const char **cursor, const char *word) {
    const char *at = engine_skip_spaces(*cursor);
    for (; *word; word++, at++)
        if ((*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at) != *word)
            return false;
    *cursor = engine_skip_spaces(at);
    return true;
}

/* Reads a run of digits. A number too large to hold becomes UINT32_MAX, which no limit admits. */
static inline bool engine_scan_number(const char **cursor, uint32_t *number) {
    const char *at = engine_skip_spaces(*cursor);
    if (!engine_is_digit(*at))
        return false;
    uint64_t value = (uint64_t)(*at++ - '0');
    for (; engine_is_digit(*at); at++) {
        value = value * 10 + (uint64_t)(*at - '0');
        value = value < UINT32_MAX ? value : UINT32_MAX;
    }
    *number = (uint32_t)value;
    *cursor = engine_skip_spaces(at);
    return true;
}

/* Reads up to `capacity` numbers parted by spaces or by one of `separators`, and returns how many.
 * The cursor stops at whatever follows the last of them, for the caller to accept or report. */
static inline size_t engine_scan_list(const char **cursor, const char *separators,
                                      uint32_t *numbers, size_t capacity) {
    size_t count = 0;
    for (const char *at = *cursor; count < capacity && engine_scan_number(&at, &numbers[count]);) {
        count++;
        *cursor = at;
        if (*at && !engine_is_digit(*at) && strchr(separators, *at))
            at++;
    }
    return count;
}

/* Reads a number from `least` to `most`, or reports that `what` was expected and returns false. */
static inline bool engine_expect_number(EngineInput *input, const char **cursor, const char *what,
                                        uint32_t least, uint32_t most, uint32_t *number) {
    const char *at = engine_skip_spaces(*cursor);
    if (engine_scan_number(cursor, number) && *number >= least && *number <= most)
        return true;
    engine_fail(input, at, "expected %s, a number from %u to %u", what, least, most);
    return false;
}

/* The bytes in the character at `at`, to quote it with "%.*s". */
static inline int engine_char_length(const char *at) {
    int length = 1;
    while (((unsigned char)at[length] & 0xC0U) == 0x80U)
        length++;
    return length;
}

#endif
