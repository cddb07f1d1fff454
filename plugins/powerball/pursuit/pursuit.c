#include "pursuit.h"

#include "draw.h"
#include "judge.h"
#include "win.h"

static bool judge_puzzle(Inquiry *inquiry, const Puzzle *puzzle, Verdict *verdict) {
    const Cell players[] = {board_cell(&inquiry->board, puzzle->contestant),
                            board_cell(&inquiry->board, puzzle->gladiator)};
    return judge_position(inquiry, players, CONTESTANT, ANY_VERDICT, verdict);
}

bool pursuit_verdict(EngineJob *job, const Puzzle *puzzle, Verdict *verdict) {
    Inquiry inquiry;
    return inquiry_init(&inquiry, job, puzzle) && judge_puzzle(&inquiry, puzzle, verdict);
}

static bool play_out(Inquiry *inquiry, Verdict verdict, Line *line) {
    if (verdict == DRAW)
        return draw_play(inquiry, line);
    if (!win_by_running(inquiry, verdict, line))
        return false;
    return line->count || win_by_analysis(inquiry, verdict, line);
}

bool pursuit_best_play(EngineJob *job, const Puzzle *puzzle, BestPlay *play) {
    Inquiry inquiry;
    Verdict verdict = DRAW;
    if (!inquiry_init(&inquiry, job, puzzle) || !judge_puzzle(&inquiry, puzzle, &verdict))
        return false;
    const Board *board = &inquiry.board;
    Line line = line_begin(board, board_cell(board, puzzle->contestant), inquiry.gladiator);
    if (!play_out(&inquiry, verdict, &line))
        return false;
    *play = (BestPlay){verdict, line.count, line.moves};
    return true;
}

bool pursuit_starts(EngineJob *job, const Puzzle *puzzle, int8_t *verdicts) {
    Inquiry inquiry;
    const Board *board = &inquiry.board;
    if (!inquiry_init(&inquiry, job, puzzle) ||
        !inquiry_begin(&inquiry, board_cell(board, puzzle->gladiator), CONTESTANT))
        return false;
    inquiry_ask_all(&inquiry);
    if (!judge_starts(&inquiry))
        return false;
    for (Cell cell = 0; cell < board->size; cell++)
        if (inquiry.possible[cell])
            verdicts[cell_index(puzzle, board_point(board, cell))] =
                (int8_t)inquiry_verdict(&inquiry, cell);
    return true;
}
