#include "horizon.h"

#include "attractor.h"

/* About what a pair of tiles may come to need. */
enum { BLOCKS_WITH_HISTORY = 3 };

/* Tiles what each player can reach in a game of at most `plies`. A contestant who is to score
 * must also be able to go on to a door in time. */
static bool tile_within(Inquiry *inquiry, Verdict verdict, const Line *line, uint32_t plies,
                        Tiling tilings[2]) {
    Flood *first = &inquiry->scratch[0], *second = &inquiry->scratch[1];
    const uint32_t moves = plies / 2;
    if (!flood_from(first, line->starts[GLADIATOR], moves) ||
        !tiling_init(&tilings[GLADIATOR], first) ||
        !flood_from(first, line->starts[CONTESTANT], moves))
        return false;
    if (verdict == SCORES) {
        if (!flood_from_doors(second, moves))
            return false;
        flood_keep_between(first, second, moves);
    }
    return tiling_init(&tilings[CONTESTANT], first);
}

/* Best play, for winner and loser alike, moves to a position won in exactly one ply less. */
static Cell next_move(const Line *line, Verdict verdict, const Tiling tilings[2],
                      const History *history) {
    const Player mover = line_mover(line), other = opponent_of(mover);
    const Cell anchor = verdict == SCORES ? line->board->basket : line->players[other];
    const CellList moves = board_moves(line->board, line->players[mover], anchor);
    const bool flees = verdict == CAUGHT && mover == CONTESTANT;
    Spot spots[2];
    spots[other] = tiling_spot(&tilings[other], line->players[other]);
    Cell move = 0;
    for (uint32_t i = 0; i < moves.count; i++) {
        /* A step onto the gladiator comes last, and is never better than staying put. */
        move = moves.cells[flees ? moves.count - 1 - i : i];
        spots[mover] = tiling_spot(&tilings[mover], move);
        if (history_just_won(history, spots))
            break;
    }
    return move;
}

static bool read_line(Line *line, Verdict verdict, uint32_t plies, const Tiling tilings[2],
                      History *history) {
    for (; plies > 1; plies--) {
        history_rewind(history, plies - 1);
        if (!line_play(line, next_move(line, verdict, tilings, history)))
            return false;
    }
    return line_play(line, verdict == SCORES ? line->board->basket : line->players[CONTESTANT]);
}

bool horizon_play(Inquiry *inquiry, Verdict verdict, uint32_t plies, Line *line) {
    Tiling tilings[2];
    if (!tile_within(inquiry, verdict, line, plies, tilings) ||
        !attractor_fits(tilings, BLOCKS_WITH_HISTORY))
        return false;
    Attractor *attractor = attractor_new(verdict, tilings);
    if (!attractor)
        return false;
    History history = {.job = inquiry->board.job};
    attractor_focus(attractor, plies, &history);
    bool won = false;
    while (!won && !attractor_finished(attractor)) {
        if (!attractor_advance(attractor))
            return false;
        won = attractor_wins(attractor, line->starts[0], line->starts[1], CONTESTANT);
    }
    if (won && !read_line(line, verdict, attractor_plies(attractor), tilings, &history))
        return false;
    history_release(&history);
    attractor_free(attractor);
    tiling_release(&tilings[0]);
    tiling_release(&tilings[1]);
    return true;
}
