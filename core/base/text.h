/* Appending to a GString. Reports are built from millions of short pieces, so the common case is
 * inline, and running out of memory ends the run with a message instead of an abort. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* A GString that is not from GLib's slice allocator, whose locks ThreadSanitizer cannot see.
 * Worker threads use no other kind. */
typedef GString Text;
Text *text_new(const char *start);
void text_free(Text *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, text_free)

void text_reserve(GString *text, size_t extra);

/* Adds `length` bytes for the caller to fill in. */
static inline char *text_extend(GString *text, size_t length) {
    if (text->len + length >= text->allocated_len)
        text_reserve(text, length);
    char *added = text->str + text->len;
    text->len += length;
    added[length] = '\0';
    return added;
}

static inline void text_add_bytes(GString *text, const char *bytes, size_t length) {
    memcpy(text_extend(text, length), bytes, length);
}

static inline void text_add(GString *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

static inline void text_add_char(GString *text, char character) {
    *text_extend(text, 1) = character;
}

static inline bool is_printable_ascii(char character) {
    return character >= ' ' && character <= '~';
}

void text_add_spaces(GString *text, size_t count);
void text_add_number(GString *text, int64_t number);
G_GNUC_PRINTF(2, 0) void text_add_vformat(GString *text, const char *format, va_list arguments);
G_GNUC_PRINTF(2, 3) void text_add_format(GString *text, const char *format, ...);

/* Adds someone else's text, with U+FFFD for whatever is not UTF-8 or could steer a terminal. */
void text_add_clean(GString *text, const char *string);

/* The terminal columns that the first `length` bytes of valid UTF-8 take. */
size_t text_columns(const char *string, size_t length);

size_t digit_count(uint64_t number);

#endif
