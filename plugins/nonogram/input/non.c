#include "clue_list.h"
#include "formats.h"

/* One direction of the grid: its size, then as many clues. */
typedef struct Axis {
    const char *size_key, *list_key;
    ClueList list;
} Axis;

typedef struct Draft {
    EngineInput *input;
    size_t start;
    Axis rows, columns;
} Draft;

static bool is_complete(const Draft *draft) {
    return draft->rows.list.clues && draft->columns.list.clues;
}

static bool refuse_repeat(EngineInput *input, Entry entry, const char *key) {
    engine_fail(input, entry.text, "a second '%s' before the puzzle is complete", key);
    return false;
}

static bool read_size(Draft *draft, Axis *axis, Entry entry) {
    EngineInput *input = draft->input;
    if (axis->list.count)
        return refuse_repeat(input, entry, axis->size_key);
    const char *at = entry.value;
    if (!engine_expect_number(input, &at, "a size in cells", 1, MAX_SIDE, &axis->list.count))
        return false;
    if (*skip_padding(at)) {
        engine_fail(input, at, "expected nothing after the %s", axis->size_key);
        return false;
    }
    return true;
}

static bool read_list(Draft *draft, Axis *axis, Entry entry) {
    EngineInput *input = draft->input;
    if (axis->list.clues)
        return refuse_repeat(input, entry, axis->list_key);
    if (*entry.value) {
        engine_fail(input, entry.value, "expected nothing after '%s'; the clues go below it",
                    axis->list_key);
        return false;
    }
    if (!axis->list.count) {
        engine_fail(input, entry.text, "expected '%s' and a number before '%s'", axis->size_key,
                    axis->list_key);
        return false;
    }
    return clue_list_read(input, &axis->list, draft->start) &&
           (is_complete(draft) || clue_list_expect_end(input, &axis->list));
}

static bool refuse_early_end(const Draft *draft, Entry boundary) {
    const Axis *axis = draft->rows.list.clues ? &draft->columns : &draft->rows;
    engine_seek(draft->input, boundary.place);
    engine_fail(draft->input, NULL, "the puzzle ends too soon; expected '%s' and its clues",
                axis->list_key);
    return false;
}

static bool take_entry(Draft *draft, Notes *notes, Entry entry) {
    if (entry_is_boundary(entry))
        return refuse_early_end(draft, entry);
    switch (entry.kind) {
    case ENTRY_WIDTH:
        return read_size(draft, &draft->columns, entry);
    case ENTRY_HEIGHT:
        return read_size(draft, &draft->rows, entry);
    case ENTRY_COLUMNS:
        return read_list(draft, &draft->columns, entry);
    case ENTRY_ROWS:
        return read_list(draft, &draft->rows, entry);
    case ENTRY_CLUE:
        engine_fail(draft->input, entry.text, "expected 'rows' or 'columns' before the clues");
        return false;
    default:
        notes_take(notes, entry);
        return true;
    }
}

bool non_read(EngineInput *input, Notes *notes, Nonogram *puzzle) {
    Draft draft = {
        .input = input,
        .start = engine_tell(input),
        .rows = {"height", "rows", {.name = "row clues", .advice = "that is the height"}},
        .columns = {"width", "columns", {.name = "column clues", .advice = "that is the width"}},
    };
    Entry entry;
    do {
        if (notes->colour) {
            engine_fail(input, notes->colour, COLOUR_REFUSAL);
            return false;
        }
        entry = entry_read(input);
        if (!take_entry(&draft, notes, entry))
            return false;
    } while (!is_complete(&draft));

    const ClueList *rows = &draft.rows.list, *columns = &draft.columns.list;
    *puzzle = (Nonogram){columns->count, rows->count, rows->clues, columns->clues};
    return clue_list_confirm(input, entry.kind == ENTRY_ROWS ? rows : columns, puzzle,
                             rows->blanks_are_clues || columns->blanks_are_clues) &&
           (!input->request->verify || notes_state_goal(input, notes, puzzle));
}
