#include "clue_list.h"

#include "entry.h"

/* The lines of a list, before it is known whether the blank ones are clues or only spacing. */
typedef struct Listing {
    EngineClue *clues;
    size_t line_of[2 * MAX_SIDE]; /* for each written clue, counted from the list's first line */
    uint32_t written;
    size_t lines;
    bool has_zero;
} Listing;

static bool refuse_character(EngineInput *input, const char *at) {
    const bool is_colour = *at >= 'a' && *at <= 'z' && engine_is_digit(at[-1]) &&
                           (at[1] == '\0' || strchr(SEPARATORS " ", at[1]));
    if (is_colour)
        engine_fail(input, at, "'%c' names a colour: " COLOUR_REFUSAL, *at);
    else
        engine_fail(input, at, "unexpected '%.*s' in a clue; expected block lengths such as 3,1,2",
                    engine_char_length(at), at);
    return false;
}

/* `at` is a digit. */
static bool parse_clue(EngineInput *input, const char *at, EngineClue *clue) {
    if (*at == '0' && !*skip_padding(at + 1))
        return true;
    uint32_t numbers[MAX_BLOCKS];
    while (engine_is_digit(*at)) {
        if (clue->count == MAX_BLOCKS) {
            engine_fail(input, at, "a clue has at most %d blocks", MAX_BLOCKS);
            return false;
        }
        if (!engine_expect_number(input, &at, "a block's length", 1, MAX_SIDE,
                                  &numbers[clue->count++]))
            return false;
        if (*at && strchr(SEPARATORS, *at))
            at = engine_skip_spaces(at + 1);
    }
    if (*skip_padding(at))
        return refuse_character(input, at);
    const size_t bytes = clue->count * sizeof *numbers;
    clue->numbers = memcpy(engine_store(input, bytes), numbers, bytes);
    return true;
}

/* Reads until `count` clues are written out, or up to a line that is no clue. */
static bool read_listing(EngineInput *input, Listing *listing, uint32_t count) {
    for (; listing->written < count; listing->lines++) {
        const Entry entry = entry_read(input);
        if (entry.kind == ENTRY_BLANK)
            continue;
        if (entry.kind == ENTRY_END || !engine_is_digit(*skip_padding(entry.text))) {
            engine_seek(input, entry.place);
            break;
        }
        EngineClue *clue = &listing->clues[listing->written];
        if (!parse_clue(input, skip_padding(entry.text), clue))
            return false;
        listing->has_zero |= clue->count == 0;
        listing->line_of[listing->written++] = listing->lines;
    }
    return true;
}

/* Whether a blank line follows every other line read since `start`. */
static bool is_double_spaced(EngineInput *input, size_t start) {
    const size_t end = engine_tell(input);
    bool after_text = false, spaced = true;
    for (engine_seek(input, start); spaced && engine_tell(input) != end;) {
        const bool is_text = entry_read(input).kind != ENTRY_BLANK;
        spaced = !(is_text && after_text);
        after_text = is_text;
    }
    engine_seek(input, end);
    return spaced;
}

/* Blank lines are empty clues only if the list is then exactly its first `count` lines. A list
 * that writes 0 elsewhere does not end in a blank clue: there a line has been lost. */
static bool blanks_complete(const Listing *listing, uint32_t count) {
    const size_t used = listing->written ? listing->line_of[listing->written - 1] + 1 : 0;
    return used == count || (used < count && listing->lines >= count && !listing->has_zero);
}

static void insert_empty_clues(Listing *listing) {
    for (uint32_t i = listing->written; i-- > 0;) {
        const EngineClue clue = listing->clues[i];
        listing->clues[i] = (EngineClue){0};
        listing->clues[listing->line_of[i]] = clue;
    }
}

bool clue_list_read(EngineInput *input, ClueList *list, size_t puzzle_start) {
    Listing listing = {.clues = engine_store(input, list->count * sizeof(EngineClue))};
    list->clues = listing.clues;
    if (!read_listing(input, &listing, list->count))
        return false;
    /* Blanks taken for spacing were clues after all if clues are left over. */
    if (listing.written == list->count)
        return listing.lines == list->count || clue_list_expect_end(input, list);

    if (!blanks_complete(&listing, list->count) || is_double_spaced(input, puzzle_start)) {
        engine_fail(input, entry_peek(input).text,
                    "expected %u %s but found %u (%s; write 0 for an empty line)", list->count,
                    list->name, listing.written, list->advice);
        return false;
    }
    insert_empty_clues(&listing);
    list->blanks_are_clues = true;
    return true;
}

bool clue_list_expect_end(EngineInput *input, const ClueList *list) {
    const Entry next = entry_peek(input);
    if (next.kind == ENTRY_CLUE)
        engine_fail(input, next.text, "expected %u %s but found more (%s)", list->count, list->name,
                    list->advice);
    return next.kind != ENTRY_CLUE;
}

bool clue_list_confirm(EngineInput *input, const ClueList *last, const Nonogram *puzzle,
                       bool blanks_are_clues) {
    if (clues_are_plausible(puzzle))
        return true;
    if (!blanks_are_clues || totals_agree(puzzle))
        return clue_list_expect_end(input, last);
    engine_fail(input, NULL,
                "with blank lines read as empty clues, the row and column totals differ (%u and "
                "%u); add the missing clue, or write 0 for an empty line",
                clue_total(puzzle->rows, puzzle->height),
                clue_total(puzzle->columns, puzzle->width));
    return false;
}
