/* --new: copies the template game into a new folder, under the user's name for it. */
#ifndef CORE_SCAFFOLD_H
#define CORE_SCAFFOLD_H

#include <glib.h>
#include <stdbool.h>

bool scaffold_game(const char *name, GError **error);

#endif
