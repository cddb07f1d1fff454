#include "oracle.h"

#include "support/run.h"

#include <stdlib.h>

Answer *oracle_answers(const GPtrArray *puzzles) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < puzzles->len; i++)
        arena_append(text, puzzles->pdata[i]);
    write_file("oracle.txt", text->str);
    g_autofree char *output =
        output_of(NULL, "\"$BUILD\"/powerball_baseline --plies <oracle.txt && rm oracle.txt");

    Answer *answers = g_new0(Answer, puzzles->len + 1);
    char *next = output;
    for (guint i = 0; i < puzzles->len; i++) {
        answers[i].verdict = (Verdict)g_ascii_strtoll(next, &next, 10);
        answers[i].plies = g_ascii_strtoull(next, &next, 10);
        g_assert_cmpint(*next, ==, '\n');
    }
    return answers;
}

void oracle_add_position(GPtrArray *puzzles, const Puzzle *arena, EnginePoint contestant,
                         EnginePoint gladiator) {
    Puzzle *position = g_memdup2(arena, sizeof *arena);
    position->contestant = contestant;
    position->gladiator = gladiator;
    g_ptr_array_add(puzzles, position);
}

static bool can_step(const Puzzle *puzzle, EnginePoint from, EnginePoint to) {
    return abs(to.x - from.x) <= 1 && abs(to.y - from.y) <= 1 && to.x >= 0 && to.y >= 0 &&
           to.x < puzzle->width && to.y < puzzle->height &&
           puzzle->cells[cell_index(puzzle, to)] != WALL;
}

static bool better_for_gladiator(Answer a, Answer b) {
    if (a.verdict != b.verdict)
        return a.verdict < b.verdict;
    return a.verdict == CAUGHT ? a.plies < b.plies : a.plies > b.plies;
}

/* Adds the position after each move of the gladiator that does not catch. */
static void add_replies(GPtrArray *replies, const Puzzle *puzzle) {
    for (int32_t i = 0; i < 9; i++) {
        const EnginePoint to = {puzzle->gladiator.x + i % 3 - 1, puzzle->gladiator.y + i / 3 - 1};
        if (can_step(puzzle, puzzle->gladiator, to) && !same_point(to, puzzle->basket) &&
            !same_point(to, puzzle->contestant))
            oracle_add_position(replies, puzzle, puzzle->contestant, to);
    }
}

Answer *oracle_answers_gladiator_first(const GPtrArray *puzzles) {
    g_autoptr(GPtrArray) replies = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < puzzles->len; i++) {
        add_replies(replies, puzzles->pdata[i]);
        g_array_append_val(ends, replies->len);
    }
    Answer *after = oracle_answers(replies);
    Answer *answers = g_new(Answer, puzzles->len);
    for (guint i = 0, reply = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = puzzles->pdata[i];
        const bool catches = can_step(puzzle, puzzle->gladiator, puzzle->contestant);
        Answer best = catches ? (Answer){CAUGHT, 0} : after[reply];
        for (; reply < g_array_index(ends, guint, i); reply++)
            best = better_for_gladiator(after[reply], best) ? after[reply] : best;
        answers[i] = (Answer){best.verdict, best.verdict == DRAW ? 0 : best.plies + 1};
    }
    g_free(after);
    return answers;
}

/* Both starts and then the moves, so that each two in a row are a position. */
static EnginePoint trail(const Puzzle *puzzle, const BestPlay *play, size_t index) {
    const EnginePoint starts[] = {puzzle->contestant, puzzle->gladiator};
    return index < 2 ? starts[index] : play->moves[index - 2];
}

static bool repeats(const Puzzle *puzzle, const BestPlay *play, size_t last) {
    for (size_t earlier = last; earlier > 2;) {
        earlier -= 2;
        if (same_point(trail(puzzle, play, earlier), trail(puzzle, play, last)) &&
            same_point(trail(puzzle, play, earlier - 1), trail(puzzle, play, last - 1)))
            return true;
    }
    return false;
}

const char *oracle_line_fault(const Puzzle *puzzle, const BestPlay *play) {
    for (size_t i = 0; i < play->move_count; i++) {
        const EnginePoint move = play->moves[i];
        const bool scores = same_point(move, puzzle->basket);
        const bool catches = same_point(move, trail(puzzle, play, i + 1));
        if (!can_step(puzzle, trail(puzzle, play, i), move) || (i % 2 ? scores : catches))
            return "a move is illegal";
        if (!scores && !catches && !(play->verdict == DRAW && repeats(puzzle, play, i + 2)))
            continue;
        if (i + 1 < play->move_count)
            return "the line goes on after its end";
        return (int)play->verdict == scores - catches ? NULL : "the line ends in another verdict";
    }
    return "the line does not end";
}
