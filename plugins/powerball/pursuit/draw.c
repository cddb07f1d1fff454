#include "draw.h"

#include "judge.h"

/* The cell of the player who made ply `ply`, counted from 1; plies -1 and 0 are the starts. */
static Cell cell_after(const Line *line, ptrdiff_t ply) {
    return ply > 0 ? board_cell(line->board, line->moves[ply - 1]) : line->starts[ply + 1];
}

/* Whether an earlier position with the same mover as after the next move equals the one that
 * moving to `cell` would make. */
static bool would_repeat(const Line *line, Cell cell) {
    const Cell other = line->players[opponent_of(line_mover(line))];
    for (ptrdiff_t ply = (ptrdiff_t)line->count - 1; ply >= 0; ply -= 2)
        if (cell_after(line, ply) == cell && cell_after(line, ply - 1) == other)
            return true;
    return false;
}

/* Staying put comes first. Then the contestant tries to flee, and the gladiator to guard. */
static CellList moves_to_try(const Line *line) {
    const Player mover = line_mover(line);
    const Cell here = line->players[mover], other = line->players[opponent_of(mover)];
    const bool flees = mover == CONTESTANT;
    const CellList moves = board_moves(line->board, here, flees ? other : line->board->basket);
    CellList sorted = {1, {here}};
    for (uint32_t i = 0; i < moves.count; i++) {
        const Cell move = moves.cells[flees ? moves.count - 1 - i : i];
        if (move != here && move != other)
            sorted.cells[sorted.count++] = move;
    }
    return sorted;
}

/* No move from a drawn position wins, and one draws: the last, if no other does. */
static bool find_drawing_move(Inquiry *inquiry, const Line *line, Cell *move) {
    const Player mover = line_mover(line);
    const Verdicts possible = all_but(mover == CONTESTANT ? SCORES : CAUGHT);
    const CellList moves = moves_to_try(line);
    Cell players[] = {line->players[0], line->players[1]};
    for (uint32_t i = 0; i < moves.count; i++) {
        *move = players[mover] = moves.cells[i];
        Verdict verdict = DRAW;
        if (i + 1 < moves.count && !would_repeat(line, *move) &&
            !judge_position(inquiry, players, opponent_of(mover), possible, &verdict))
            return false;
        if (verdict == DRAW)
            break;
    }
    return true;
}

bool draw_play(Inquiry *inquiry, Line *line) {
    for (bool repeats = false; !repeats;) {
        Cell move = 0;
        if (!find_drawing_move(inquiry, line, &move))
            return false;
        repeats = would_repeat(line, move);
        if (!line_play(line, move))
            return false;
    }
    return true;
}
