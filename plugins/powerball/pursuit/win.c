#include "win.h"

#include "attractor.h"
#include "corner.h"

/* How many cells cornering may look at for one line: several seconds. */
enum { CORNERING_ALLOWED = 1 << 29 };

/* How the horizon grows past the least length that the game can have. */
enum { FIRST_DELAY = 8, DELAY_GROWTH = 3 };

/* The contestant's nearest door; of several, one that the gladiator gets to last. */
static Cell nearest_door(const Inquiry *inquiry, const Flood *contestant) {
    const uint32_t *mine = contestant->distance, *his = inquiry->from_gladiator.distance;
    const CellList *doors = &inquiry->board.doors;
    Cell best = doors->cells[0];
    for (uint32_t i = 1; i < doors->count; i++) {
        const Cell door = doors->cells[i];
        if (mine[door] < mine[best] || (mine[door] == mine[best] && his[door] > his[best]))
            best = door;
    }
    return best;
}

/* Of the cells to which the contestant wins a race, the farthest from the gladiator. Waiting there,
 * he cannot be caught before the gladiator has come all the way. */
static Cell last_refuge(const Inquiry *inquiry, const Flood *contestant) {
    const Flood *gladiator = &inquiry->from_gladiator;
    const Cell *cell = &gladiator->cells[gladiator->count - 1];
    while (contestant->distance[*cell] >= gladiator->distance[*cell])
        cell--;
    return *cell;
}

static bool step_towards(Line *line, const Flood *target) {
    return line_play(line,
                     flood_descend(target, line->players[line_mover(line)], target->cells[0]));
}

bool win_by_race(Inquiry *inquiry, Line *line) {
    Flood *flood = &inquiry->scratch[0];
    if (!flood_from(flood, line->starts[CONTESTANT], NO_LIMIT))
        return false;
    const Cell door = nearest_door(inquiry, flood);
    const size_t moves = flood->distance[door];
    if (moves >= inquiry->from_gladiator.distance[door])
        return true;
    if (!flood_from(flood, door, NO_LIMIT))
        return false;
    while (line->count < 2 * moves)
        if (!step_towards(line, flood))
            return false;
    return line_play(line, inquiry->board.basket);
}

/* The gladiator's moves that lose no time on the way to the refuge, straightest first. */
static CellList closing_moves(const Line *line, const Flood *refuge) {
    const Cell here = line->players[GLADIATOR];
    const CellList moves = board_moves(line->board, here, line->players[CONTESTANT]);
    CellList closing = {0};
    for (uint32_t i = 0; i < moves.count; i++)
        if (refuge->distance[moves.cells[i]] < refuge->distance[here])
            closing.cells[closing.count++] = moves.cells[i];
    return closing;
}

/* The best move is among the closing ones, so if there is only one it needs no proof. */
static bool close_in(Inquiry *inquiry, Line *line, const Flood *refuge, uint64_t *work,
                     bool *proved) {
    const CellList moves = closing_moves(line, refuge);
    for (uint32_t i = 0; i < moves.count; i++) {
        const Cell move = moves.cells[i];
        *proved = moves.count == 1;
        if (!*proved) {
            if (!corner_within(inquiry, line->players[CONTESTANT], move, refuge->distance[move],
                               proved))
                return false;
            *work += inquiry->scratch[1].count;
        }
        if (*proved)
            return line_play(line, move);
    }
    return true;
}

bool win_by_cornering(Inquiry *inquiry, Line *line) {
    Flood refuge;
    if (!flood_init(&refuge, &inquiry->board) ||
        !flood_from(&refuge, line->starts[CONTESTANT], NO_LIMIT) ||
        !flood_from(&refuge, last_refuge(inquiry, &refuge), NO_LIMIT))
        return false;
    const uint32_t moves = refuge.distance[line->starts[GLADIATOR]];
    bool proved = false;
    if (!corner_within(inquiry, line->starts[CONTESTANT], line->starts[GLADIATOR], moves, &proved))
        return false;
    uint64_t work = 0;
    for (uint32_t i = 0; i < moves && proved; i++) {
        if (engine_stopped(inquiry->board.job) || !step_towards(line, &refuge) ||
            !close_in(inquiry, line, &refuge, &work, &proved))
            return false;
        proved = proved && work < CORNERING_ALLOWED;
    }
    if (!proved)
        line_reset(line);
    return true;
}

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
        flood_clear(second);
        for (uint32_t i = 0; i < inquiry->board.doors.count; i++)
            flood_add(second, inquiry->board.doors.cells[i], 0);
        if (!flood_spread(second, moves))
            return false;
        uint32_t kept = 0;
        for (uint32_t i = 0; i < first->count; i++) {
            const Cell cell = first->cells[i];
            if (first->distance[cell] + second->distance[cell] <= moves)
                first->cells[kept++] = cell;
            else
                first->distance[cell] = UNREACHED;
        }
        first->count = first->expanded = kept;
    }
    return tiling_init(&tilings[CONTESTANT], first);
}

/* Best play, for winner and loser alike, moves to a position that is won in exactly one ply less.
 */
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

/* Leaves the line empty if the game is longer than `plies`. */
static bool win_within(Inquiry *inquiry, Verdict verdict, uint32_t plies, Line *line) {
    Tiling tilings[2];
    if (!tile_within(inquiry, verdict, line, plies, tilings) ||
        !attractor_fits(&tilings[0], &tilings[1]))
        return false;
    Attractor *attractor = attractor_new(winner_of(verdict), &tilings[0], &tilings[1]);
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

bool win_by_analysis(Inquiry *inquiry, Verdict verdict, Line *line) {
    Flood *contestant = &inquiry->scratch[0];
    if (!flood_from(contestant, line->starts[CONTESTANT], NO_LIMIT))
        return false;
    const uint32_t least =
        verdict == SCORES ? 2 * contestant->distance[nearest_door(inquiry, contestant)] + 1
                          : 2 * inquiry->from_gladiator.distance[last_refuge(inquiry, contestant)];
    for (uint32_t delay = FIRST_DELAY; !line->count; delay *= DELAY_GROWTH)
        if (!win_within(inquiry, verdict, least + delay, line))
            return false;
    return true;
}
