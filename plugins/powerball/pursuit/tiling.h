/* The cells that one player may use, cut into tiles of 8 x 8 so that a set of them is a word. */
#ifndef POWERBALL_TILING_H
#define POWERBALL_TILING_H

#include "flood.h"

enum { TILE_SIDE = 8, TILE_CELLS = TILE_SIDE * TILE_SIDE };

/* A tile and the eight around it, in reading order. */
enum { AROUND = 9, CENTRE = 4 };

/* Tile 0 has no cells, and stands for every tile that is missing. */
enum { NO_TILE = 0 };

/* Cells of one tile: bit 8y + x. */
typedef uint64_t Bits;

typedef struct Tile {
    Bits open, doors;
    Bits border[AROUND];     /* its cells that are within a move of each tile around */
    uint32_t around[AROUND]; /* their numbers */
    uint32_t place;          /* in the grid of all tiles */
    uint32_t distance;       /* of its nearest cell, in the flood that it was cut from */
} Tile;

typedef struct Tiling {
    const Board *board;
    uint32_t columns;
    uint32_t *tile_at; /* for each place */
    Tile *tiles;
    uint32_t count;
} Tiling;

/* Where a cell is in a tiling. */
typedef struct Spot {
    uint32_t tile, bit;
} Spot;

/* Tiles the cells that a flood has reached. */
bool tiling_init(Tiling *tiling, const Flood *area);

void tiling_release(Tiling *tiling);

/* A cell that the tiling lacks is in NO_TILE. */
Spot tiling_spot(const Tiling *tiling, Cell cell);

/* The cells of one tile within a vertical move of a set in it and in the tiles above and below. */
static inline Bits spread_vertically(Bits above, Bits bits, Bits below) {
    const unsigned to_last_row = TILE_CELLS - TILE_SIDE;
    return above >> to_last_row | bits >> TILE_SIDE | bits | bits << TILE_SIDE |
           below << to_last_row;
}

static inline Bits spread_horizontally(Bits left, Bits bits, Bits right) {
    const Bits first_column = 0x0101010101010101, last_column = first_column << (TILE_SIDE - 1);
    return ((left & last_column) >> (TILE_SIDE - 1)) | ((bits & ~first_column) >> 1) | bits |
           ((bits & ~last_column) << 1) | ((right & first_column) << (TILE_SIDE - 1));
}

/* The cells of the centre tile within one move of a set in the tiles around. */
static inline Bits spread_bits(const Bits around[AROUND]) {
    return spread_horizontally(spread_vertically(around[0], around[3], around[6]),
                               spread_vertically(around[1], around[4], around[7]),
                               spread_vertically(around[2], around[5], around[8]));
}

#endif
