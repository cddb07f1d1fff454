/* Which positions were won on each ply of a backward analysis: what a line of play is read from. */
#ifndef POWERBALL_HISTORY_H
#define POWERBALL_HISTORY_H

#include "block.h"

/* The positions that one block gained on one ply. Equal words in a row are stored once. */
typedef struct Gain {
    uint32_t ply;
    uint32_t tiles[2];
    Bits cells;      /* the gladiator's cells that gained a word */
    Bits run_starts; /* those whose word differs from the one before */
    size_t first_word;
} Gain;

/* Starts zeroed but for the job. */
typedef struct History {
    EngineJob *job;
    Gain *gains; /* in order of ply */
    size_t gain_count, gain_capacity;
    Bits *words;
    size_t word_count, word_capacity;
} History;

/* Records what the block of these tiles gained in going from `known` to `won`. */
bool history_record(History *history, uint32_t ply, const uint32_t tiles[2], const Block *known,
                    const Block *won, BlockChange change);

/* Forgets all plies after `ply`. */
void history_rewind(History *history, uint32_t ply);

/* Whether the last ply remembered won the position with the players on these spots. */
bool history_just_won(const History *history, const Spot spots[2]);

void history_release(History *history);

#endif
