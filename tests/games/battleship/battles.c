#include "battles.h"

#include <stdbool.h>

/* Appends a list of random cells, and returns which cells are in it. */
static bool *append_list(GString *text, GRand *random, int side, int count, bool distinct) {
    bool *listed = g_new0(bool, (size_t)side *(size_t)side);
    for (int written = 0; written < count;) {
        const int cell = g_rand_int_range(random, 0, side * side);
        if (distinct && listed[cell])
            continue;
        listed[cell] = true;
        g_string_append_printf(text, "%d:%d%c", cell / side, cell % side,
                               ++written < count ? ',' : '\n');
    }
    return listed;
}

/* Returns how many of the ships are sunk. */
static int append_board(GString *report, int side, const bool *ships, const bool *fired_at) {
    int sunk = 0;
    for (int cell = 0; cell < side * side; cell++) {
        g_string_append_c(report, "_OBX"[2 * ships[cell] + fired_at[cell]]);
        g_string_append_c(report, cell % side == side - 1 ? '\n' : ' ');
        sunk += ships[cell] && fired_at[cell];
    }
    return sunk;
}

void battle_append_random(GString *text, GString *report, GRand *random, BattleSize size) {
    g_string_append_printf(text, "%d\n%d\n", size.side, size.ships);
    g_autofree bool *first_ships = append_list(text, random, size.side, size.ships, true);
    g_autofree bool *second_ships = append_list(text, random, size.side, size.ships, true);
    g_string_append_printf(text, "%d\n", size.shots);
    g_autofree bool *first_shots = append_list(text, random, size.side, size.shots, false);
    g_autofree bool *second_shots = append_list(text, random, size.side, size.shots, false);
    if (!report)
        return;
    g_string_append(report, report->len > 0 ? "\nPlayer1\n" : "Player1\n");
    const int second_score = append_board(report, size.side, first_ships, second_shots);
    g_string_append(report, "\nPlayer2\n");
    const int first_score = append_board(report, size.side, second_ships, first_shots);
    g_string_append_printf(report, "\nP1: %d\nP2: %d\n", first_score, second_score);
    if (first_score == second_score)
        g_string_append(report, "It is a draw\n");
    else
        g_string_append_printf(report, "Player%d wins\n", first_score > second_score ? 1 : 2);
}
