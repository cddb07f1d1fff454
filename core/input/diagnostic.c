#include "input/diagnostic.h"

#include "base/text.h"

enum { QUOTED_BEFORE = 50, QUOTED_AFTER = 24 };

static const char *joined(Pool *pool, const char *first, const char *second) {
    g_autofree char *both = g_strconcat(first, second, NULL);
    return pool_copy(pool, both, strlen(both));
}

static void record(Task *task, Pool *pool, Status fault, const char *place, const char *message) {
    g_autoptr(Text) text = text_new("");
    text_add_clean(text, place);
    text_add_clean(text, message);
    task->fault = fault;
    task->message = joined(pool, message, "");
    task->diagnostic = joined(pool, text->str, "\n");
}

void diagnose(Task *task, Pool *pool, size_t number, size_t column, const char *message) {
    g_autofree char *place =
        g_strdup_printf("%s:%zu:%zu: error: ", task->source.file, number, column);
    task->source.line = number;
    record(task, pool, STATUS_INVALID, place, message);
}

static void add_characters(GString *quote, const char *text, size_t first, size_t end) {
    g_autofree char *part = g_utf8_substring(text, (glong)first, (glong)end);
    text_add_clean(quote, part);
}

void diagnose_in_line(Task *task, Pool *pool, size_t number, const Line *line, size_t offset,
                      const char *message) {
    const char *text = line->text - line->indent;
    const size_t before = (size_t)g_utf8_strlen(text, (gssize)(line->indent + offset));
    const size_t length = (size_t)g_utf8_strlen(text, -1);
    diagnose(task, pool, number, before + 1, message);

    g_autoptr(Text) quote = text_new(before > QUOTED_BEFORE ? "..." : "");
    add_characters(quote, text, before - MIN(before, QUOTED_BEFORE), before);
    const size_t caret = text_columns(quote->str, quote->len);
    add_characters(quote, text, before, MIN(length, before + QUOTED_AFTER));
    text_add(quote, length > before + QUOTED_AFTER ? "...\n" : "\n");
    text_add_spaces(quote, caret);
    text_add(quote, "^\n");
    task->diagnostic = joined(pool, task->diagnostic, quote->str);
}

void diagnose_note(Task *task, Pool *pool, const char *note) {
    g_autoptr(Text) line = text_new("");
    text_add_clean(line, task->source.file);
    text_add_format(line, ": note: %s\n", note);
    g_autofree char *aside = g_strdup_printf(" (%s)", note);
    task->diagnostic = joined(pool, task->diagnostic, line->str);
    task->message = joined(pool, task->message, aside);
}

void diagnose_unreadable(Task *task, Pool *pool, int error_number) {
    g_autofree char *message =
        g_strdup_printf("cannot read %s: %s", task->source.file, g_strerror(error_number));
    record(task, pool, STATUS_TROUBLE, "engine: ", message);
}
