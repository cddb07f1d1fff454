/* The time and memory that a puzzle may use. Puzzles solved at once share one pool of memory, as
 * large as one puzzle's limit, so the process as a whole keeps to the limit too. */
#ifndef CORE_BUDGET_H
#define CORE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIB_SHIFT = 20 };

typedef struct Budget {
    int64_t microseconds; /* 0 for no limit; below 0, every job starts out of time */
    size_t bytes;         /* 0 for half of the memory available */
    atomic_size_t bytes_in_use;
} Budget;

size_t budget_byte_limit(const Budget *budget);
bool budget_admits(const Budget *budget, size_t bytes);

#endif
