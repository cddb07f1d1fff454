/* --list and --info. */
#ifndef CORE_CATALOGUE_H
#define CORE_CATALOGUE_H

#include "load/plugin.h"

void list_games(const GPtrArray *folders);
void print_info(const Plugin *plugin, const char *path);

#endif
