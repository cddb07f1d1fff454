/* Generated Powerball maps that resemble game levels. */
#ifndef TESTS_MAPS_H
#define TESTS_MAPS_H

#include "arenas.h"

typedef enum MapKind {
    MAP_FIELD,   /* no walls */
    MAP_PILLARS, /* scattered blocks */
    MAP_CAVES,
    MAP_ROOMS,
    MAP_MAZE,  /* one way between any two places */
    MAP_LOOPS, /* a maze with some walls broken through */
    MAP_SPIRAL,
    MAP_KINDS
} MapKind;

const char *map_name(MapKind kind);

/* A square map, of side 8 or more, with the basket and the players on random open cells. Half of
 * the time the gladiator starts close to the contestant. Free it with g_free. */
Puzzle *map_generate(GRand *random, MapKind kind, int32_t side);

/* Puzzles: a quarter are maps of every kind up to `side`, and the rest small random arenas. */
GPtrArray *maps_sample(guint32 seed, guint count, int32_t side);

#endif
