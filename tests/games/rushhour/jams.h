/* Random Rush Hour boards, as one line of side x side characters. */
#ifndef TESTS_JAMS_H
#define TESTS_JAMS_H

#include <glib.h>

/* Car A, then up to `pieces` cars and walls wherever they happen to fit. */
char *jam_random(GRand *random, int side, int pieces);

/* Appends `count` crowded boards, one to a line. */
void jam_append_random(GString *text, GRand *random, int side, int count);

#endif
