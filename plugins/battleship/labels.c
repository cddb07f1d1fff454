#include "labels.h"

#include <engine/scan.h>

const char *field_name(Field field) {
    static const char *const names[] = {
        "the grid size",          "the number of ships", "player 1's ships", "player 2's ships",
        "the number of missiles", "player 1's shots",    "player 2's shots"};
    return names[field];
}

const char *field_label(Field field) {
    static const char *const labels[] = {"Grid size",     "Ships",    "Player1 ships",
                                         "Player2 ships", "Missiles", "Player1 shots",
                                         "Player2 shots"};
    return labels[field];
}

#define MARKS "-:=\xE2" /* word processors turn the hyphen into a dash, which starts with E2 */

/* 1 or 2, or else 0. */
static uint32_t scan_player(const char **cursor) {
    uint32_t player = 0;
    const bool found = (engine_scan_word(cursor, "player") || engine_scan_word(cursor, "p")) &&
                       engine_scan_number(cursor, &player);
    return found && player <= 2 ? player : 0;
}

/* Any other words, such as "received", might mean the other side's shots. */
static bool ends_shots_label(const char *at, uint32_t player) {
    const bool has_target = engine_scan_word(&at, "on") || engine_scan_word(&at, "against") ||
                            engine_scan_word(&at, "at");
    return (!has_target || scan_player(&at) == 3 - player) && strspn(at, MARKS) > 0;
}

/* Only a label that starts with its owner is taken, so "Moves on Player2" cannot swap the sides. */
static Field scan_first_words(const char *at) {
    const char *rest = at;
    const uint32_t player = scan_player(&rest);
    if (player && engine_scan_word(&rest, "ship"))
        return FIELD_SHIPS + player - 1;
    if (player && (engine_scan_word(&rest, "moves") || engine_scan_word(&rest, "shots")))
        return ends_shots_label(rest, player) ? FIELD_SHOTS + player - 1 : FIELD_NONE;
    if (!engine_scan_word(&at, "grid"))
        engine_scan_word(&at, "board");
    if (engine_scan_word(&at, "size"))
        return FIELD_SIDE;
    engine_scan_word(&at, "total");
    if (engine_scan_word(&at, "ships"))
        return FIELD_SHIP_COUNT;
    return engine_scan_word(&at, "missiles") ? FIELD_SHOT_COUNT : FIELD_NONE;
}

Field scan_label(const char **cursor) {
    const Field field = scan_first_words(*cursor);
    if (field == FIELD_NONE)
        return field;
    const char *mark = *cursor + strcspn(*cursor, MARKS);
    if (!*mark)
        return FIELD_NONE;
    *cursor = engine_skip_spaces(mark + engine_char_length(mark));
    return field;
}
