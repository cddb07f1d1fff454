/* Finds plugin files in a list of folders, without opening any. */
#ifndef CORE_FOLDERS_H
#define CORE_FOLDERS_H

#include <glib.h>

/* The path of the first NAME.so, or `name` itself if it has a slash. If there is none, the error
 * lists the games that there are. */
char *folders_find(const GPtrArray *folders, const char *name, GError **error);

/* The path of every .so file, by name and then in the folders' order. */
GPtrArray *folders_scan(const GPtrArray *folders);

#endif
