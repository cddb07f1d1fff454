/* The least that a program which uses GLib can do: the yardstick for start-up time. */
#include <glib.h>

int main(void) {
    return glib_major_version != GLIB_MAJOR_VERSION;
}
