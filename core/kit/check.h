/* --check: runs each trial of a plugin in a child process, and prints what to mend. */
#ifndef CORE_CHECK_H
#define CORE_CHECK_H

#include "base/status.h"

Status check_plugin(const char *path, GError **error);

#endif
