/* What kind of line comes next, in either format. */
#ifndef NONOGRAM_ENTRY_H
#define NONOGRAM_ENTRY_H

#include <engine/plugin.h>

#define SEPARATORS ",;"

typedef enum EntryKind {
    /* Boundaries between puzzles. */
    ENTRY_END,
    ENTRY_DIVIDER, /* ==== */
    ENTRY_TAG,     /* $12, which starts a tournament puzzle */
    /* The body of a puzzle. */
    ENTRY_WIDTH,
    ENTRY_HEIGHT,
    ENTRY_ROWS,
    ENTRY_COLUMNS,
    ENTRY_CLUE, /* nothing but numbers and separators */
    /* Notes, which may stand anywhere around the lists of clues. */
    ENTRY_TITLE,
    ENTRY_GOAL,
    ENTRY_COLOUR,
    ENTRY_OTHER,
    ENTRY_BLANK,
} EntryKind;

typedef struct Entry {
    EntryKind kind;
    const char *text;  /* the whole line; NULL at the end of the input */
    const char *value; /* what follows a key */
    size_t place;      /* seek here to leave the line unread */
} Entry;

Entry entry_read(EngineInput *input);

/* The next entry that is not blank, left unread. */
Entry entry_peek(EngineInput *input);

static inline bool entry_is_boundary(Entry entry) {
    return entry.kind <= ENTRY_TAG;
}

static inline bool entry_is_note(Entry entry) {
    return entry.kind >= ENTRY_TITLE;
}

/* Spreadsheets pad short rows with separators. */
static inline const char *skip_padding(const char *at) {
    return at + strspn(at, SEPARATORS " ");
}

#endif
