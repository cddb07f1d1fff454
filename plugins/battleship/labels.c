#include "labels.h"

#include <engine/scan.h>

const char *field_name(Field field) {
    static const char *const names[] = {
        "the grid size",          "the number of ships", "player 1's ships", "player 2's ships",
        "the number of missiles", "player 1's shots",    "player 2's shots"};
    return names[field];
}

/* Only a label that starts with its owner is taken, so "Moves on Player2" cannot swap the sides. */
static Field scan_first_words(const char *at) {
    uint32_t player = 0;
    if ((engine_scan_word(&at, "player") || engine_scan_word(&at, "p")) &&
        engine_scan_number(&at, &player) && (player == 1 || player == 2)) {
        if (engine_scan_word(&at, "ship"))
            return FIELD_SHIPS + player - 1;
        if (engine_scan_word(&at, "moves") || engine_scan_word(&at, "shots"))
            return FIELD_SHOTS + player - 1;
        return FIELD_NONE;
    }
    if (engine_scan_word(&at, "grid"))
        return engine_scan_word(&at, "size") ? FIELD_SIDE : FIELD_NONE;
    engine_scan_word(&at, "total");
    if (engine_scan_word(&at, "ships"))
        return FIELD_SHIP_COUNT;
    return engine_scan_word(&at, "missiles") ? FIELD_SHOT_COUNT : FIELD_NONE;
}

Field scan_label(const char **cursor) {
    const Field field = scan_first_words(*cursor);
    if (field == FIELD_NONE)
        return field;
    /* Word processors turn the hyphen into a dash, which is three bytes long. */
    const char *mark = *cursor + strcspn(*cursor, "-:=\xE2");
    if (!*mark)
        return FIELD_NONE;
    *cursor = engine_skip_spaces(mark + engine_char_length(mark));
    return field;
}
