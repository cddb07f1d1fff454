#include "base/status.h"

#include "base/text.h"

#include <stdio.h>

Status status_worse(Status one, Status other) {
    static const int gravity[] = {[STATUS_OK] = 0,
                                  [STATUS_LIMIT] = 1,
                                  [STATUS_INVALID] = 2,
                                  [STATUS_TROUBLE] = 3,
                                  [STATUS_CRASH] = 4};
    return gravity[one] >= gravity[other] ? one : other;
}

G_GNUC_PRINTF(3, 0)
static void put_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autoptr(Text) line = text_new(prefix);
    text_add_clean(line, message);
    fprintf(stream, "%s\n", line->str);
}

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    put_line(stderr, "engine: ", format, arguments);
    va_end(arguments);
}

void print_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_line(stdout, "", format, arguments);
    va_end(arguments);
}

bool fail_with(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const GQuark domain = g_quark_from_static_string("engine");
    g_propagate_error(error, g_error_new_valist(domain, 0, format, arguments));
    va_end(arguments);
    return false;
}
