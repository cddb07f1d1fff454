/* Answers every puzzle of a run. The calling thread watches over the workers. */
#ifndef CORE_RUN_H
#define CORE_RUN_H

#include "run/plan.h"

/* `output_path` is NULL for standard output. If a worker is stuck in the plugin, this ends the
 * process instead of returning. */
Status run_puzzles(Plan *plan, const char *const *paths, const char *output_path, size_t jobs);

#endif
