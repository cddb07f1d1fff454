/* Cells are numbered row by row. A literal is the statement that one cell has one colour. */
#ifndef NONOGRAM_CELL_H
#define NONOGRAM_CELL_H

#include <stdint.h>

enum { WHITE, BLACK, UNKNOWN };
typedef uint8_t Colour;

typedef uint32_t Literal;

static inline Literal literal_of(uint32_t cell, Colour colour) {
    return cell * 2 + colour;
}

static inline uint32_t cell_of(Literal literal) {
    return literal / 2;
}

static inline Colour colour_of(Literal literal) {
    return (Colour)(literal % 2);
}

static inline Literal negation_of(Literal literal) {
    return literal ^ 1U;
}

#endif
