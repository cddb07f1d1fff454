#include "tiling.h"

/* The grid of tiles has an empty border, so that every tile has places all around it. */
static uint32_t place_of(const Tiling *tiling, EnginePoint point) {
    return (uint32_t)(point.y / TILE_SIDE + 1) * tiling->columns +
           (uint32_t)(point.x / TILE_SIDE + 1);
}

static uint32_t bit_of(EnginePoint point) {
    return (uint32_t)(point.y % TILE_SIDE * TILE_SIDE + point.x % TILE_SIDE);
}

Spot tiling_spot(const Tiling *tiling, Cell cell) {
    const EnginePoint point = board_point(tiling->board, cell);
    const uint32_t tile = tiling->tile_at[place_of(tiling, point)], bit = bit_of(point);
    return (Spot){tiling->tiles[tile].open >> bit & 1 ? tile : NO_TILE, bit};
}

static bool add_cells(Tiling *tiling, const Flood *area) {
    for (uint32_t i = 0; i < area->count; i++) {
        if (board_stopped(tiling->board, i))
            return false;
        const Cell cell = area->cells[i];
        const EnginePoint point = board_point(tiling->board, cell);
        const uint32_t place = place_of(tiling, point);
        uint32_t *tile = &tiling->tile_at[place];
        if (*tile == NO_TILE) {
            *tile = tiling->count++;
            tiling->tiles[*tile] = (Tile){.place = place, .distance = area->distance[cell]};
        }
        tiling->tiles[*tile].open |= (Bits)1 << bit_of(point);
    }
    return true;
}

static void link_tile(const Tiling *tiling, Tile *tile) {
    const uint32_t first_place = tile->place - tiling->columns - 1;
    for (uint32_t k = 0; k < AROUND; k++) {
        tile->around[k] = tiling->tile_at[first_place + k / 3 * tiling->columns + k % 3];
        Bits neighbour[AROUND] = {0};
        neighbour[k] = tiling->tiles[tile->around[k]].open;
        tile->border[k] = tile->open & spread_bits(neighbour);
    }
}

bool tiling_init(Tiling *tiling, const Flood *area) {
    const Board *board = area->board;
    const uint32_t columns = board->stride / TILE_SIDE + 3;
    const uint32_t places = columns * (board->size / board->stride / TILE_SIDE + 3);
    const uint32_t most_tiles = 1 + (area->count < places ? area->count : places);
    *tiling = (Tiling){
        .board = board,
        .columns = columns,
        .tile_at = engine_alloc(board->job, places, sizeof(uint32_t)),
        .tiles = engine_alloc(board->job, most_tiles, sizeof(Tile)),
        .count = 1,
    };
    if (!tiling->tile_at || !tiling->tiles || !add_cells(tiling, area))
        return false;
    for (uint32_t tile = 1; tile < tiling->count; tile++)
        link_tile(tiling, &tiling->tiles[tile]);
    for (uint32_t i = 0; i < board->doors.count; i++) {
        const Spot door = tiling_spot(tiling, board->doors.cells[i]);
        tiling->tiles[door.tile].doors |= (Bits)1 << door.bit;
    }
    return true;
}

void tiling_release(Tiling *tiling) {
    engine_release(tiling->board->job, tiling->tile_at);
    engine_release(tiling->board->job, tiling->tiles);
}
