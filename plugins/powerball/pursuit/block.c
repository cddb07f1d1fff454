/* The loops have no branches, so that the compiler turns them into vector code. */
#include "block.h"

#define INLINE static inline __attribute__((always_inline))

INLINE Bits all_if(Bits zero_or_one) {
    return -zero_or_one;
}

/* Every step looks for a move that is good for the mover. For the loser those are the moves that
 * leave the winner's set, so he sees all sets through `flip`, complemented. */
INLINE void find_contestant_moves(const BlockStep *step, Bits flip, Bits *restrict good) {
    const Bits *words[AROUND];
#pragma GCC unroll 9
    for (size_t k = 0; k < AROUND; k++)
        words[k] = step->after[k]->words;
    for (size_t i = 0; i < TILE_CELLS; i++) {
        Bits around[AROUND];
#pragma GCC unroll 9
        for (size_t k = 0; k < AROUND; k++)
            around[k] = (words[k][i] ^ flip) & step->open[k];
        good[i] = spread_bits(around);
    }
}

/* The catch comes before the score: it ends the game before the contestant's move. */
INLINE void end_games(const BlockStep *step, Bits *restrict good) {
    const Tile *contestant = step->tiles[CONTESTANT];
    const Bits doors = contestant->doors;
    const Bits same_tile = contestant->place == step->tiles[GLADIATOR]->place;
    for (Bits i = 0; i < TILE_CELLS; i++)
        good[i] = (good[i] | doors) & ~(same_tile << i);
}

INLINE Bits good_after(const BlockStep *step, Bits flip, size_t tile, Bits cell) {
    return (step->after[tile]->words[cell] ^ flip) & all_if(step->open[tile] >> cell & 1);
}

INLINE void find_gladiator_moves(const BlockStep *step, Bits flip, Bits *restrict good) {
    enum { MARGINED = TILE_SIDE + 2 };
    Bits near[MARGINED][MARGINED]; /* the gladiator's tile and one cell around it */
#pragma GCC unroll 10
    for (size_t y = 0; y < MARGINED; y++) {
        const size_t left_tile = (y + TILE_SIDE - 1) / TILE_SIDE * 3;
        const size_t row = (y + TILE_SIDE - 1) % TILE_SIDE * TILE_SIDE;
        near[y][0] = good_after(step, flip, left_tile, row + TILE_SIDE - 1);
        for (size_t x = 0; x < TILE_SIDE; x++)
            near[y][x + 1] = good_after(step, flip, left_tile + 1, row + x);
        near[y][MARGINED - 1] = good_after(step, flip, left_tile + 2, row);
    }
    Bits rows[MARGINED * TILE_SIDE]; /* the same after a horizontal move */
    for (size_t y = 0; y < MARGINED; y++)
        for (size_t x = 0; x < TILE_SIDE; x++)
            rows[y * TILE_SIDE + x] = near[y][x] | near[y][x + 1] | near[y][x + 2];
    for (size_t i = 0; i < TILE_CELLS; i++)
        good[i] = rows[i] | rows[i + TILE_SIDE] | rows[i + TILE_SIDE + TILE_SIDE];
}

/* Turns the mover's good positions into the winner's, and sees what is new. */
INLINE BlockChange compare(const BlockStep *step, Bits flip, Bits *restrict words) {
    const Bits *known = step->known->words;
    const Bits contestant_open = step->tiles[CONTESTANT]->open;
    const Bits gladiator_open = step->tiles[GLADIATOR]->open;
    Bits contestant_cells = 0, gladiator_cells = 0, missing = 0;
    for (Bits i = 0; i < TILE_CELLS; i++) {
        const Bits open = contestant_open & all_if(gladiator_open >> i & 1);
        const Bits won = words[i] ^ flip;
        const Bits added = won & ~known[i] & open;
        words[i] = won;
        contestant_cells |= added;
        gladiator_cells |= (Bits)(added != 0) << i;
        missing |= open & ~won;
    }
    return (BlockChange){{contestant_cells, gladiator_cells}, !missing};
}

INLINE BlockChange step_block(const BlockStep *restrict step, Block *restrict won) {
    const Bits flip = all_if(step->mover != step->winner);
    if (step->mover == CONTESTANT) {
        find_contestant_moves(step, flip, won->words);
        end_games(step, won->words);
    } else {
        find_gladiator_moves(step, flip, won->words);
    }
    return compare(step, flip, won->words);
}

static BlockChange step_portably(const BlockStep *step, Block *won) {
    return step_block(step, won);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static BlockChange step_avx2(const BlockStep *step, Block *won) {
    return step_block(step, won);
}

__attribute__((target("avx512f"))) static BlockChange step_avx512(const BlockStep *step,
                                                                  Block *won) {
    return step_block(step, won);
}
#endif

BlockKernel *block_kernel(size_t rank) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && rank-- == 0)
        return step_avx512;
    if (__builtin_cpu_supports("avx2") && rank-- == 0)
        return step_avx2;
#endif
    return rank == 0 ? step_portably : NULL;
}
