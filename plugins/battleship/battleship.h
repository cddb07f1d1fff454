/* A recorded game of Battleship, and its outcome. */
#ifndef BATTLESHIP_H
#define BATTLESHIP_H

#include <engine/plugin.h>

enum { PLAYERS = 2 };

/* A cell is row * side + column. */
typedef struct Game {
    uint32_t side, ship_count, shot_count;
    const uint32_t *ships[PLAYERS];
    const uint32_t *shots[PLAYERS];  /* those that each player fires */
    const uint64_t *fleets[PLAYERS]; /* the ships again, as a bit for each cell */
} Game;

typedef struct Outcome {
    uint32_t hits[PLAYERS];
} Outcome;

static inline size_t fleet_words(const Game *game) {
    return ((size_t)game->side * game->side + 63) / 64;
}

/* Sets a cell's bit, and returns whether it was clear. */
static inline bool claim_cell(uint64_t *bits, uint32_t cell) {
    const bool was_clear = !(bits[cell / 64] >> cell % 64 & 1);
    bits[cell / 64] |= UINT64_C(1) << cell % 64;
    return was_clear;
}

EngineParsed battleship_parse(EngineInput *input, void *game);
void battleship_render(EngineScene *scene, const void *data, const void *outcome);

#endif
