#include "jams.h"

#include <stdbool.h>

static bool try_to_place(char *board, int first, int stride, int length, char letter) {
    for (int i = 0; i < length; i++)
        if (board[first + i * stride] != 'o')
            return false;
    for (int i = 0; i < length; i++)
        board[first + i * stride] = letter;
    return true;
}

char *jam_random(GRand *random, int side, int pieces) {
    char *board = g_strnfill((size_t)side * (size_t)side, 'o');
    const int row = g_rand_int_range(random, 0, side);
    try_to_place(board, row * side + g_rand_int_range(random, 0, 2), 1,
                 g_rand_int_range(random, 2, 4), 'A');
    char letter = 'B';
    for (int tries = 0; tries < 4 * pieces && letter < 'B' + pieces && letter <= 'Z'; tries++) {
        static const int lengths[] = {1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4};
        const int length = lengths[g_rand_int_range(random, 0, G_N_ELEMENTS(lengths))];
        const int lane = g_rand_int_range(random, 0, side),
                  along = g_rand_int_range(random, 0, side - length + 1);
        /* Whatever lies along A's row usually blocks it for good, so that is kept rare. */
        const bool across = g_rand_boolean(random) && (lane != row || tries % 8 == 0);
        if (try_to_place(board, across ? lane * side + along : along * side + lane,
                         across ? 1 : side, length, (char)(length == 1 ? 'x' : letter)))
            letter++;
    }
    return board;
}

void jam_append_random(GString *text, GRand *random, int side, int count) {
    for (int i = 0; i < count; i++) {
        g_autofree char *board = jam_random(random, side, side * side * 3 / 8);
        g_string_append_printf(text, "%s\n", board);
    }
}
