/* Stacks the puzzles' pictures into one SVG document. Its size must come first but is known last,
 * so the format writes sections to a spool, each a SectionHeader and then its markup. */
#ifndef CORE_SVG_DOCUMENT_H
#define CORE_SVG_DOCUMENT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct SectionHeader {
    uint64_t length;
    int32_t width, height;
} SectionHeader;

/* On failure errno says why. */
bool svg_write_document(FILE *spool, FILE *out);

#endif
