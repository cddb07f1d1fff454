/* One ply of backward analysis for the 4096 positions of a pair of tiles. */
#ifndef POWERBALL_BLOCK_H
#define POWERBALL_BLOCK_H

#include "tiling.h"

/* A set of positions: for each cell of the gladiator's tile, cells of the contestant's tile. */
typedef struct Block {
    _Alignas(64) Bits words[TILE_CELLS];
} Block;

/* Sets hold the positions that `winner` is known to win. Their bits for walls mean nothing. */
typedef struct BlockStep {
    Player winner, mover;
    const Tile *tiles[2];       /* each player's */
    const Block *after[AROUND]; /* the sets after the move, for each tile around the mover's */
    Bits open[AROUND];          /* the cells of those tiles */
    const Block *known;         /* the set before the move, so far */
} BlockStep;

typedef struct BlockChange {
    Bits cells[2]; /* each player's cells in the positions that were added */
    bool full;     /* no position is left out any more */
} BlockChange;

/* Writes the new set before the move to `won`, which is none of the step's blocks. */
typedef BlockChange BlockKernel(const BlockStep *step, Block *won);

/* The kernels differ in speed only. They are numbered from the fastest that this processor runs,
 * and past the last one the result is NULL. */
BlockKernel *block_kernel(size_t rank);

#endif
