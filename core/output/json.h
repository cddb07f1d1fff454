/* Writes JSON as it is described, with no tree in between: a report may hold millions of values.
 * `name` is the member's name in an object, and NULL in an array. */
#ifndef CORE_JSON_H
#define CORE_JSON_H

#include <engine/scene.h>

#include <glib.h>

typedef struct Json {
    GString *out;
    unsigned depth;
    uint32_t in_array; /* a bit for each open group, the innermost lowest */
    bool after_value;
} Json;

void json_put_open(Json *json, const char *name, EngineGroup group);
void json_put_close(Json *json);
void json_put_number(Json *json, const char *name, int64_t value);
void json_put_text(Json *json, const char *name, const char *text);

/* `literal` is JSON already. */
void json_put_literal(Json *json, const char *name, const char *literal);

/* An array of the grid's rows, as the text format shows them without margins. */
void json_put_rows(Json *json, const char *name, const EngineGrid *grid);

#endif
