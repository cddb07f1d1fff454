#include "parse.h"

#include "formats.h"

/* Keys are in lower case, known or not, and # starts a comment. */
static bool is_heading(Entry entry) {
    return entry.kind == ENTRY_OTHER && *entry.text != '#' &&
           !(*entry.text >= 'a' && *entry.text <= 'z');
}

/* Reads the notes above a puzzle and returns the next entry, left unread. A puzzle is answered at
 * its last clue, so what precedes a divider here is the tail of the puzzle before. */
static Entry read_preamble(EngineInput *input, Notes *notes, bool *divided) {
    for (;;) {
        const Entry entry = entry_read(input);
        if (entry.kind == ENTRY_DIVIDER && !(*divided && notes->title)) {
            *notes = (Notes){0};
            *divided = true;
            engine_begin(input);
        } else if (entry_is_note(entry)) {
            notes_take(notes, entry);
            if (!notes->heading && is_heading(entry))
                notes->heading = entry.text;
            if (entry.kind == ENTRY_GOAL && !*divided)
                engine_begin(input);
        } else {
            engine_seek(input, entry.place);
            return entry;
        }
    }
}

static bool read_puzzle(EngineInput *input, Entry first, Notes *notes, Nonogram *puzzle) {
    switch (first.kind) {
    case ENTRY_TAG:
        return tournament_read(input, notes, puzzle);
    case ENTRY_CLUE:
        engine_fail(input, first.text,
                    "this clue belongs to no puzzle; expected 'width' and 'height', or a line "
                    "such as '$1', to start one");
        return false;
    default:
        return non_read(input, notes, puzzle);
    }
}

static EngineParsed skip_to_boundary(EngineInput *input) {
    const size_t place = engine_tell(input);
    Entry entry = entry_read(input);
    while (!entry_is_boundary(entry))
        entry = entry_read(input);
    /* With no boundary, more puzzles may have been passed over, which the host must then say. */
    engine_seek(input, entry.kind == ENTRY_END ? place : entry.place);
    return entry.kind == ENTRY_END ? ENGINE_INVALID : ENGINE_SKIPPED;
}

EngineParsed nonogram_parse(EngineInput *input, Nonogram *puzzle) {
    Notes notes = {0};
    bool divided = false;
    const Entry first = read_preamble(input, &notes, &divided);
    /* A title after a divider promises a puzzle. */
    if (first.kind == ENTRY_END && !(divided && notes.title))
        return ENGINE_END;
    const bool read = read_puzzle(input, first, &notes, puzzle);
    notes_set_title(input, &notes);
    return read ? ENGINE_PARSED : skip_to_boundary(input);
}
