/* A known number of clues, one to a line. Functions return false after reporting a fault. */
#ifndef NONOGRAM_CLUE_LIST_H
#define NONOGRAM_CLUE_LIST_H

#include "../puzzle.h"

#define COLOUR_REFUSAL "this is a colour puzzle; only black-and-white nonograms are supported"

typedef struct ClueList {
    uint32_t count;
    const char *name;   /* for messages, such as "row clues" */
    const char *advice; /* for messages: where `count` comes from */
    /* Set by clue_list_read. */
    const EngineClue *clues;
    bool blanks_are_clues;
} ClueList;

/* `puzzle_start` is the place of the puzzle's first line. */
bool clue_list_read(EngineInput *input, ClueList *list, size_t puzzle_start);

/* No further clue follows the list just read. Waits for the next line. */
bool clue_list_expect_end(EngineInput *input, const ClueList *list);

/* Call after a puzzle's last list. Plausible clues confirm its count, and nothing more is read.
 * Others make the puzzle unsolvable, or invalid where they may come from a miscount. */
bool clue_list_confirm(EngineInput *input, const ClueList *last, const Nonogram *puzzle,
                       bool blanks_are_clues);

#endif
