/* Rush Hour on square boards of up to 8 x 8.
 *
 * A set of cells is 64 bits, with a byte for each lane: rows for the cars that go across, columns
 * for those that go down. So along either axis a car slides by a shift, and cars never pass each
 * other: the n-th set bit of a state is always the same car. */
#ifndef RUSHHOUR_H
#define RUSHHOUR_H

#include <engine/plugin.h>

enum { LANE = 8, MAX_CARS = LANE * LANE / 2 };
enum { ACROSS, DOWN, AXES };
enum { OWN_CAR = 'A', WALL = 'x' };

typedef struct State {
    uint64_t rears[AXES]; /* each car's leftmost or topmost cell */
} State;

typedef struct Car {
    char letter;
    uint8_t length;
} Car;

typedef struct Lot {
    uint32_t side;
    uint64_t floor[AXES];     /* the cells that are no wall */
    Car cars[AXES][MAX_CARS]; /* in the order of their bits */
    State start;
    uint64_t exit; /* car A's rear once it is free; 0 if a car in its row is in the way */
} Lot;

static inline unsigned bit_of(size_t axis, size_t x, size_t y) {
    return (unsigned)(axis == ACROSS ? y * LANE + x : x * LANE + y);
}

EngineParsed rushhour_parse(EngineInput *input, void *lot);

#endif
