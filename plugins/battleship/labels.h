/* The seven lines of a game, and the labels that may stand before them. */
#ifndef BATTLESHIP_LABELS_H
#define BATTLESHIP_LABELS_H

typedef enum Field {
    FIELD_SIDE,
    FIELD_SHIP_COUNT,
    FIELD_SHIPS, /* player 1's, then player 2's */
    FIELD_SHOT_COUNT = FIELD_SHIPS + 2,
    FIELD_SHOTS,
    FIELD_NONE = FIELD_SHOTS + 2,
} Field;

/* For messages: in words, and as a label that is understood. */
const char *field_name(Field field);
const char *field_label(Field field);

/* The field that a line such as "Grid Size - 4" names, or FIELD_NONE. If it names one, the cursor
 * moves on to the value. */
Field scan_label(const char **cursor);

#endif
