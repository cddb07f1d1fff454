/* The files that belong to this executable, found relative to it: beside it in a build tree, or
 * under the prefix that it is installed in, wherever that has been moved. */
#ifndef CORE_HOME_H
#define CORE_HOME_H

typedef enum HomePart {
    HOME_EXECUTABLE,
    HOME_PLUGINS,
    HOME_HEADERS,
    HOME_CONFIGURATION,
    HOME_TEMPLATE,
} HomePart;

/* An absolute path that lasts as long as the process. Call it on the main thread. */
const char *home_path(HomePart part);

#endif
