#include "base/text.h"

#include "base/crash.h"

#include <stdio.h>

Text *text_new(const char *start) {
    enum { FIRST_CAPACITY = 64 };
    Text *text = g_new0(Text, 1);
    text_reserve(text, FIRST_CAPACITY);
    text_add(text, start);
    return text;
}

void text_free(Text *text) {
    g_free(text->str);
    g_free(text);
}

void text_reserve(GString *text, size_t extra) {
    const size_t needed = text->len + extra + 1;
    text->str = realloc_or_halt(text->str, needed + needed / 2);
    text->allocated_len = needed + needed / 2;
}

void text_add_spaces(GString *text, size_t count) {
    memset(text_extend(text, count), ' ', count);
}

size_t digit_count(uint64_t number) {
    size_t count = 1;
    for (; number >= 10; number /= 10)
        count++;
    return count;
}

void text_add_number(GString *text, int64_t number) {
    if (number < 0)
        text_add_char(text, '-');
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    size_t count = digit_count(rest);
    for (char *digits = text_extend(text, count); count-- > 0; rest /= 10)
        digits[count] = (char)('0' + rest % 10);
}

void text_add_vformat(GString *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t room = text->allocated_len - text->len;
    const int needed = vsnprintf(text->str + text->len, room, format, arguments);
    const size_t length = (size_t)MAX(needed, 0);
    char *added = text_extend(text, length);
    if (length >= room)
        vsnprintf(added, length + 1, format, again);
    va_end(again);
}

void text_add_format(GString *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(text, format, arguments);
    va_end(arguments);
}

/* Controls, the marks that reorder text, and the two code points that XML forbids. */
static bool is_unsafe(gunichar character) {
    return g_unichar_iscntrl(character) || (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xFFFE ||
           character == 0xFFFF;
}

void text_add_clean(GString *text, const char *string) {
    size_t plain = 0;
    while (is_printable_ascii(string[plain]))
        plain++;
    text_add_bytes(text, string, plain);
    if (!string[plain])
        return;
    g_autofree char *rest = g_utf8_make_valid(string + plain, -1);
    for (const char *at = rest; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(text, is_unsafe(character) ? 0xFFFD : character);
    }
}

size_t text_columns(const char *string, size_t length) {
    size_t columns = 0;
    for (const char *at = string; at < string + length; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (is_printable_ascii(*at) || !g_unichar_iszerowidth(character))
            columns += g_unichar_iswide(character) ? 2 : 1;
    }
    return columns;
}
