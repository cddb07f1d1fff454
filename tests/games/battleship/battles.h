/* Random games of Battleship, with the report that each must give. */
#ifndef TESTS_BATTLES_H
#define TESTS_BATTLES_H

#include <glib.h>

typedef struct BattleSize {
    int side, ships, shots;
} BattleSize;

/* Appends a game's seven lines to `text` and, unless it is NULL, its report to `report`. */
void battle_append_random(GString *text, GString *report, GRand *random, BattleSize size);

#endif
