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

typedef struct Player {
    bool *ships, *shots;
} Player;

static void append_report(GString *report, int side, Player first, Player second) {
    g_string_append(report, report->len > 0 ? "\nPlayer1\n" : "Player1\n");
    const int second_score = append_board(report, side, first.ships, second.shots);
    g_string_append(report, "\nPlayer2\n");
    const int first_score = append_board(report, side, second.ships, first.shots);
    g_string_append_printf(report, "\nP1: %d\nP2: %d\n", first_score, second_score);
    if (first_score == second_score)
        g_string_append(report, "It is a draw\n");
    else
        g_string_append_printf(report, "Player%d wins\n", first_score > second_score ? 1 : 2);
}

void battle_append_random(GString *text, GString *report, GRand *random, BattleSize size) {
    Player players[2];
    g_string_append_printf(text, "%d\n%d\n", size.side, size.ships);
    for (size_t i = 0; i < 2; i++)
        players[i].ships = append_list(text, random, size.side, size.ships, true);
    g_string_append_printf(text, "%d\n", size.shots);
    for (size_t i = 0; i < 2; i++)
        players[i].shots = append_list(text, random, size.side, size.shots, false);
    if (report)
        append_report(report, size.side, players[0], players[1]);
    for (size_t i = 0; i < 2; i++) {
        g_free(players[i].ships);
        g_free(players[i].shots);
    }
}
