/* The lines around a puzzle's clues: its title, its goal and its colours. */
#ifndef NONOGRAM_NOTES_H
#define NONOGRAM_NOTES_H

#include "../puzzle.h"
#include "entry.h"

/* Each points into its line, or is NULL. */
typedef struct Notes {
    const char *title;   /* the value of the key */
    const char *heading; /* a line of free text above the puzzle */
    const char *goal;
    const char *colour;
} Notes;

void notes_take(Notes *notes, Entry entry);

/* Hands the host the title, or failing that the heading. */
void notes_set_title(EngineInput *input, const Notes *notes);

/* Hands the host the goal, reading on past the clues for it if need be. False after a fault. */
bool notes_state_goal(EngineInput *input, const Notes *notes, const Nonogram *puzzle);

#endif
