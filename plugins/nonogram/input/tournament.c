#include "clue_list.h"
#include "formats.h"

enum { USUAL_SIDE = 25 };

static bool read_square(EngineInput *input, ClueList *list, size_t start, Nonogram *puzzle) {
    if (!clue_list_read(input, list, start))
        return false;
    const uint32_t side = list->count / 2;
    *puzzle = (Nonogram){side, side, .rows = &list->clues[side], .columns = list->clues};
    return clue_list_confirm(input, list, puzzle, list->blanks_are_clues);
}

/* The format does not state the size, and it is not inferred from the number of lines: a puzzle
 * cut short, or two run together, would pass for one of another size. */
bool tournament_read(EngineInput *input, Notes *notes, Nonogram *puzzle) {
    const Entry tag = entry_read(input);
    if (!notes->heading)
        notes->heading = tag.text;
    const EngineValue *size = &input->request->values[OPTION_SIZE];
    const uint32_t side = size->text ? size->number : USUAL_SIDE;
    if (side < 1 || side > MAX_SIDE) {
        engine_fail(input, tag.text, "--set size must be from 1 to %d", MAX_SIDE);
        return false;
    }
    ClueList list = {.count = 2 * side,
                     .name = "clues",
                     .advice = "an N x N puzzle has 2N, and needs --set size=N unless N is 25"};
    /* After one fault the file may be of larger puzzles, whose start is at times plausible. */
    bool *suspect = engine_file_state(input, sizeof *suspect);
    const bool read = read_square(input, &list, tag.place, puzzle) &&
                      (!*suspect || clue_list_expect_end(input, &list));
    *suspect |= !read;
    return read;
}
