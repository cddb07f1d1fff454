/* Runs the examples in a page of the manual. */
#ifndef TESTS_EXAMPLES_H
#define TESTS_EXAMPLES_H

#include <glib.h>

/* The page's fenced blocks of one language, joined in order. */
char *fenced_blocks(const char *page, const char *language);

/* Runs each "$ command" of the page's console blocks in `folder`, which is also its HOME, after the
 * shell commands in `setup`. Each must print the lines shown below it, but "cat FILE" of a new file
 * writes them to it. Returns how many commands there were. */
int run_examples(const char *page, const char *folder, const char *setup);

#endif
