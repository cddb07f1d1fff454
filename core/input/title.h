/* Telling a title from a first row that is mistyped, or has a remark beside it. */
#ifndef CORE_TITLE_H
#define CORE_TITLE_H

#include <stdbool.h>
#include <stddef.h>

/* The characters in a line, without its spaces. */
size_t row_width(const char *text);

bool is_mostly_cells(const char *text, const char *alphabet);

/* Whether the text is one word as wide as the row below, or holds a row that wide. */
bool matches_row(const char *text, const char *below, const char *alphabet);

#endif
