#include "output/json.h"

#include "base/text.h"
#include "output/text_grid.h"

#include <jansson.h>

static int add_dumped(const char *bytes, size_t length, void *out) {
    text_add_bytes(out, bytes, length);
    return 0;
}

/* Most strings have nothing to escape, and calling Jansson for each triples a batch's time. */
static void add_string(GString *out, const char *text) {
    size_t length = 0;
    while (is_printable_ascii(text[length]) && text[length] != '"' && text[length] != '\\')
        length++;
    if (!text[length]) {
        char *quoted = text_extend(out, length + 2);
        memcpy(quoted + 1, text, length);
        quoted[0] = quoted[length + 1] = '"';
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_t *string = json_string(valid);
    json_dump_callback(string, add_dumped, out, JSON_ENCODE_ANY);
    json_decref(string);
}

static void start_value(Json *json, const char *name) {
    if (json->after_value)
        text_add_char(json->out, ',');
    json->after_value = true;
    if (name) {
        add_string(json->out, name);
        text_add_char(json->out, ':');
    }
}

void json_put_open(Json *json, const char *name, EngineGroup group) {
    start_value(json, name);
    text_add_char(json->out, group == ENGINE_LIST ? '[' : '{');
    json->in_array = json->in_array << 1 | (group == ENGINE_LIST);
    json->depth++;
    json->after_value = false;
}

void json_put_close(Json *json) {
    text_add_char(json->out, json->in_array & 1 ? ']' : '}');
    json->in_array >>= 1;
    json->depth--;
    json->after_value = true;
}

void json_put_number(Json *json, const char *name, int64_t value) {
    start_value(json, name);
    text_add_number(json->out, value);
}

void json_put_text(Json *json, const char *name, const char *text) {
    start_value(json, name);
    add_string(json->out, text);
}

void json_put_literal(Json *json, const char *name, const char *literal) {
    start_value(json, name);
    text_add(json->out, literal);
}

void json_put_rows(Json *json, const char *name, const EngineGrid *grid) {
    g_autoptr(Text) rows = text_new("");
    text_add_rows(rows, grid);
    json_put_open(json, name, ENGINE_LIST);
    for (char *row = rows->str; *row;) {
        char *end = strchr(row, '\n');
        *end = '\0';
        json_put_text(json, NULL, row);
        row = end + 1;
    }
    json_put_close(json);
}
