#include "notes.h"

#include <glib.h>
#include <stdlib.h>

static const struct {
    const char *name;
    gunichar character;
} ENTITIES[] = {{"&amp;", '&'},  {"&lt;", '<'},    {"&gt;", '>'},
                {"&quot;", '"'}, {"&apos;", '\''}, {"&copy;", 0xA9}};

void notes_take(Notes *notes, Entry entry) {
    if (entry.kind == ENTRY_TITLE)
        notes->title = entry.value;
    else if (entry.kind == ENTRY_GOAL)
        notes->goal = entry.value;
    else if (entry.kind == ENTRY_COLOUR)
        notes->colour = entry.text;
}

/* Passes over an HTML escape such as &amp; or &#233; and returns its character, or returns 0. */
static gunichar scan_entity(const char **cursor) {
    for (size_t i = 0; i < ENGINE_COUNT(ENTITIES); i++) {
        if (g_str_has_prefix(*cursor, ENTITIES[i].name)) {
            *cursor += strlen(ENTITIES[i].name);
            return ENTITIES[i].character;
        }
    }
    if (!g_str_has_prefix(*cursor, "&#"))
        return 0;
    const bool hexadecimal = (*cursor)[2] == 'x';
    char *end = NULL;
    const unsigned long code = strtoul(*cursor + 2 + hexadecimal, &end, hexadecimal ? 16 : 10);
    if (*end != ';' || code < ' ' || code > UINT32_MAX || !g_unichar_validate((gunichar)code))
        return 0;
    *cursor = end + 1;
    return (gunichar)code;
}

/* Narrows a value to what stands between its quotes, if it has any. Returns its end. */
static const char *unquote(const char **value) {
    const char *closing = strrchr(*value, '"');
    if (**value != '"' || closing == *value)
        return strchr(*value, '\0');
    ++*value;
    return closing;
}

void notes_set_title(EngineInput *input, const Notes *notes) {
    const char *at = notes->title ? notes->title : notes->heading;
    if (!at)
        return;
    const char *end = unquote(&at);
    /* No escape is shorter than the character that it stands for. */
    char *title = engine_store(input, (size_t)(end - at) + 1);
    size_t length = 0;
    while (at < end) {
        const gunichar character = *at == '&' ? scan_entity(&at) : 0;
        if (character)
            length += (size_t)g_unichar_to_utf8(character, &title[length]);
        else
            title[length++] = *at++;
    }
    if (length > 0)
        engine_set_title(input, title, length);
}

/* Other notes are left unread, since without a divider they belong to the next puzzle. */
static const char *read_on_to_goal(EngineInput *input) {
    const size_t place = engine_tell(input);
    for (Entry entry = entry_read(input); entry_is_note(entry); entry = entry_read(input))
        if (entry.kind == ENTRY_GOAL)
            return entry.value;
    engine_seek(input, place);
    return NULL;
}

bool notes_state_goal(EngineInput *input, const Notes *notes, const Nonogram *puzzle) {
    const char *goal = notes->goal ? notes->goal : read_on_to_goal(input);
    if (!goal)
        return true;
    const char *end = unquote(&goal);
    const size_t length = (size_t)(end - goal), cell_count = (size_t)puzzle->width * puzzle->height;
    if (length != cell_count) {
        engine_fail(input, goal, "the goal has %zu cells; expected %zu for %u x %u", length,
                    cell_count, puzzle->width, puzzle->height);
        return false;
    }
    char *answer = engine_store(input, length);
    for (size_t cell = 0; cell < length; cell++)
        answer[cell] = goal[cell] == '0' ? '0' : '1';
    engine_state_answer(input, answer, length);
    return true;
}
