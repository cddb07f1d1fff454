#include "search/play_scene.h"

#include "base/text.h"

Name name_of_move(Rules rules, const void *state, const void *next) {
    Name name = {0};
    rules.moves->name(rules.puzzle, state, next, name.text);
    return name;
}

/* The name of the line's move number `index`, from 0. */
static Name name_in_play(Rules rules, const EnginePlay *play, size_t index) {
    return name_of_move(rules, nth_state(rules.moves, play->states, index),
                        nth_state(rules.moves, play->states, index + 1));
}

/* As the player to move at the start sees it. */
static const char *result_word(Rules rules, const EnginePlay *play) {
    const EngineStatus start = rules.moves->status(rules.puzzle, play->states);
    if (play->result == ENGINE_DRAWN)
        return "draw";
    if (is_over(start))
        return "over";
    return play->result == win_for(start) ? "win" : "loss";
}

Name answer_of_play(Rules rules, const EnginePlay *play) {
    Name answer = {0};
    const bool two_players = has_two_players(rules.moves);
    if (rules.moves->answer)
        rules.moves->answer(play, answer.text);
    else if (play->result == ENGINE_DRAWN)
        g_strlcpy(answer.text, two_players ? "draw" : "unsolvable", sizeof answer.text);
    else if (two_players && play->move_count == 0)
        g_snprintf(answer.text, sizeof answer.text, "%s has won", player_in(rules, play->result));
    else if (two_players)
        g_snprintf(answer.text, sizeof answer.text, "%s in %zu", result_word(rules, play),
                   play->move_count);
    else
        g_snprintf(answer.text, sizeof answer.text, "%zu", play->move_count);
    return answer;
}

const char *player_in(Rules rules, EngineStatus status) {
    return rules.moves->players[status == ENGINE_SECOND_MOVES || status == ENGINE_SECOND_WON];
}

void draw_state(EngineScene *scene, Rules rules, const void *state, const char *caption,
                uint32_t flags) {
    EngineGrid grid = {.caption = caption, .flags = flags};
    rules.moves->board(scene, rules.puzzle, state, &grid);
    engine_draw(scene, &grid);
}

static void add_facts(EngineScene *scene, Rules rules, const EnginePlay *play) {
    const bool two_players = has_two_players(rules.moves), won = play->result != ENGINE_DRAWN;
    if (two_players)
        engine_fact_text(scene, "result", result_word(rules, play));
    else
        engine_fact_bool(scene, "solvable", won);
    if (won && two_players)
        engine_fact_text(scene, "winner", player_in(rules, play->result));
    if (won)
        engine_fact_number(scene, "distance", (int64_t)play->move_count);
    engine_open(scene, "moves", ENGINE_LIST);
    for (size_t i = 0; i < play->move_count; i++)
        engine_fact_text(scene, NULL, name_in_play(rules, play, i).text);
    engine_close(scene);
}

static void say_moves(EngineScene *scene, Rules rules, const EnginePlay *play) {
    g_autoptr(Text) moves = text_new("");
    for (size_t i = 0; i < play->move_count; i++) {
        text_add(moves, i > 0 ? " " : "");
        text_add(moves, name_in_play(rules, play, i).text);
    }
    if (play->move_count > 0)
        engine_say(scene, "%s", moves->str);
}

static void say_result(EngineScene *scene, Rules rules, const EnginePlay *play) {
    const char *plural = play->move_count == 1 ? "" : "s";
    if (play->result == ENGINE_DRAWN)
        engine_say(scene, "%s",
                   has_two_players(rules.moves) ? "A draw: neither side can force a win."
                                                : "Unsolvable: no sequence of moves solves it.");
    else if (has_two_players(rules.moves))
        engine_say(scene, "%s wins with best play, which lasts %zu move%s.",
                   player_in(rules, play->result), play->move_count, plural);
    else
        engine_say(scene, "Solved in %zu move%s, the fewest possible.", play->move_count, plural);
}

static void draw_frames(EngineScene *scene, Rules rules, const EnginePlay *play) {
    g_autoptr(Text) caption = text_new("");
    for (size_t i = 0; i < play->move_count; i++) {
        const void *state = nth_state(rules.moves, play->states, i);
        const char *player = player_in(rules, rules.moves->status(rules.puzzle, state));
        caption->len = 0;
        text_add_format(caption, "%zu. %s%s%s", i + 1, player ? player : "", player ? ": " : "",
                        name_in_play(rules, play, i).text);
        draw_state(scene, rules, nth_state(rules.moves, state, 1), caption->str, ENGINE_GRID_FRAME);
    }
}

void describe_play(EngineScene *scene, Rules rules, const EnginePlay *play) {
    const EngineRequest *request = scene->request;
    const Name answer = answer_of_play(rules, play);
    engine_answer(scene, answer.text);
    if (request->facts)
        add_facts(scene, rules, play);
    if (!request->report)
        return;
    if (!request->picture)
        engine_say(scene, "%s", answer.text);
    const bool shows_board = request->explain || request->picture;
    if (shows_board || has_two_players(rules.moves))
        say_result(scene, rules, play);
    if (shows_board)
        draw_state(scene, rules, play->states, request->explain ? "Start" : NULL, 0);
    if (request->explain)
        draw_frames(scene, rules, play);
    else
        say_moves(scene, rules, play);
}
