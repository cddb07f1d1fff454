/* The host's side of EngineInput, for one file. */
#ifndef CORE_INPUT_H
#define CORE_INPUT_H

#include "base/pool.h"
#include "input/reader.h"
#include "input/task.h"

#include <engine/input.h>

typedef struct Input {
    EngineInput base;
    Reader reader;
    void *file_state;
    size_t file_state_size;
    size_t line_after_square; /* where the last square board would have had one more row */
    /* For the puzzle being parsed. */
    Task *task;
    Pool *pool;
    size_t body_start; /* the first line that may be the puzzle's own */
} Input;

/* Leaves `reader` for the caller to set up. */
void input_init(Input *input, const EngineRequest *request);
void input_clear(Input *input);

/* Directs what the game reports into `task`, and what it stores into `pool`. */
void input_start_puzzle(Input *input, Task *task, Pool *pool);

/* The number of the puzzle's first line. */
size_t input_puzzle_line(const Input *input);

#endif
