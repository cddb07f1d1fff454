#include "play/play.h"

#include "base/crash.h"
#include "base/text.h"
#include "input/feed.h"
#include "play/match.h"

#include <stdio.h>
#include <unistd.h>

#define INSTRUCTIONS "Type a move's name, or moves, hint, undo or quit."

typedef struct Session {
    Match match;
    Reader keyboard;
    EngineStatus side; /* the status in which the user is to move */
    bool quit;
    Status status;
} Session;

/* The user's next line that is not blank, or NULL. From a pipe it is echoed, as a terminal does. */
static const char *ask(Session *session, const char *prompt) {
    Reader *keyboard = &session->keyboard;
    g_autoptr(GString) clean = g_string_new(NULL);
    text_add_clean(clean, prompt);
    for (;;) {
        printf("%s> ", clean->str);
        reader_start_puzzle(keyboard);
        if (fflush(stdout) != 0 || (keyboard->next == keyboard->end && !reader_refill(keyboard)))
            break;
        const char *line = reader_line(keyboard, keyboard->next++)->text;
        if (!isatty(STDIN_FILENO))
            print_line("%s", line);
        if (g_ascii_strcasecmp(line, "quit") == 0)
            return NULL;
        if (*line)
            return line;
    }
    putchar('\n');
    if (keyboard->fault) {
        complain("standard input: %s", keyboard->fault);
        session->status = STATUS_INVALID;
    }
    return NULL;
}

static bool choose_side(Session *session) {
    const char *const *players = session->match.rules.moves->players;
    print_line("Which side do you play? 1 for %s, 2 for %s.", players[0], players[1]);
    for (const char *reply = NULL; (reply = ask(session, "side"));) {
        for (int side = 0; side < 2; side++)
            if (g_ascii_strcasecmp(reply, players[side]) == 0 ||
                strcmp(reply, side == 0 ? "1" : "2") == 0) {
                session->side = side == 0 ? ENGINE_FIRST_MOVES : ENGINE_SECOND_MOVES;
                return true;
            }
        print_line("Type 1, 2 or quit.");
    }
    return false;
}

static void end_with(Session *session, Status status, const char *message) {
    complain("%s", message);
    session->status = status;
    session->quit = true;
}

static void show_position(Session *session) {
    const Rules rules = session->match.rules;
    const char *refusal = match_show(&session->match);
    const EngineStatus status = match_status(&session->match);
    if (refusal)
        end_with(session, STATUS_CRASH, refusal);
    if (!is_over(status))
        return;
    const guint moves = session->match.history->len - 1;
    if (!has_two_players(rules.moves) && status == ENGINE_FIRST_WON)
        print_line("Solved in %u move%s.", moves, moves == 1 ? "" : "s");
    else if (!has_two_players(rules.moves))
        print_line("This is a dead end. Type undo or quit.");
    else if (status == ENGINE_DRAWN)
        print_line("It is a draw.");
    else if (moves == 0)
        print_line("%s wins.", player_in(rules, status));
    else
        print_line("%s wins: you %s.", player_in(rules, status),
                   status == win_for(session->side) ? "win" : "lose");
    session->quit |= has_two_players(rules.moves) || status == ENGINE_FIRST_WON;
}

static void print_moves(const Match *match) {
    g_autoptr(GString) names = g_string_new(match->next_count ? "" : " none");
    for (size_t move = 0; move < match->next_count; move++)
        g_string_append_printf(names, " %s", match_move_name(match, move).text);
    print_line("Legal moves:%s", names->str);
}

static void print_hint(Session *session) {
    Match *match = &session->match;
    Advice advice = {.result = ENGINE_DRAWN};
    const char *gave_up = match->next_count > 0 ? match_advise(match, &advice) : NULL;
    const bool alone = !has_two_players(match->rules.moves);
    if (gave_up)
        print_line("No hint: %s.", gave_up);
    else if (alone && advice.result == ENGINE_DRAWN)
        print_line("No hint: it cannot be solved from here.");
    else if (advice.result == ENGINE_DRAWN)
        print_line("Hint: %s (holds the draw)", match_move_name(match, advice.move).text);
    else
        print_line("Hint: %s (%s in %zu)", match_move_name(match, advice.move).text,
                   advice.result != win_for(session->side) ? "you lose"
                   : alone                                 ? "solves it"
                                                           : "you win",
                   advice.distance);
}

/* The move of this name; case matters only where it tells two moves apart. */
static bool find_move(const Match *match, const char *name, size_t *found) {
    size_t alike = 0;
    for (size_t move = 0; move < match->next_count; move++) {
        const Name candidate = match_move_name(match, move);
        if (g_ascii_strcasecmp(candidate.text, name) != 0)
            continue;
        *found = move;
        alike++;
        if (strcmp(candidate.text, name) == 0)
            return true;
    }
    return alike == 1;
}

static void take_command(Session *session) {
    Match *match = &session->match;
    const char *player = player_in(match->rules, session->side);
    const char *command = ask(session, player ? player : "move");
    size_t move = 0;
    if (!command) {
        session->quit = true;
    } else if (find_move(match, command, &move)) {
        match_move(match, move);
        show_position(session);
    } else if (g_ascii_strcasecmp(command, "undo") == 0) {
        if (match_undo(match, session->side))
            show_position(session);
        else
            print_line("There is nothing to undo.");
    } else if (g_ascii_strcasecmp(command, "hint") == 0) {
        print_hint(session);
    } else if (g_ascii_strcasecmp(command, "help") == 0) {
        print_line(INSTRUCTIONS);
    } else {
        if (g_ascii_strcasecmp(command, "moves") != 0)
            print_line("'%.40s' is not a legal move.", command);
        print_moves(match);
    }
}

static void reply_perfectly(Session *session) {
    Match *match = &session->match;
    Advice advice;
    fflush(stdout);
    const char *gave_up = match_advise(match, &advice);
    if (gave_up) {
        end_with(session, STATUS_LIMIT, gave_up);
        return;
    }
    print_line("%s plays %s.", player_in(match->rules, match_status(match)),
               match_move_name(match, advice.move).text);
    match_move(match, advice.move);
    show_position(session);
}

static Status play_task(Plan *plan, const Task *task) {
    Session session = {.side = ENGINE_FIRST_MOVES};
    crash_note("playing", task->source.file, task->source.line);
    reader_init(&session.keyboard, STDIN_FILENO, 1);
    match_init(&session.match, plan, task);
    print_line(INSTRUCTIONS);
    show_position(&session);
    if (!session.quit && has_two_players(plan->plugin.moves))
        session.quit = !choose_side(&session);
    while (!session.quit) {
        const EngineStatus status = match_status(&session.match);
        if (is_over(status) || status == session.side)
            take_command(&session);
        else
            reply_perfectly(&session);
    }
    match_clear(&session.match);
    reader_clear(&session.keyboard);
    if (plan->plugin.game->vtable.free_puzzle)
        plan->plugin.game->vtable.free_puzzle(task->puzzle);
    crash_note(NULL, NULL, 0);
    return session.status;
}

Status play_puzzle(Plan *plan, const char *const *paths) {
    if (!plan->plugin.moves) {
        complain("%s cannot be played: it lacks the moves capability", plan->plugin.game->name);
        return STATUS_TROUBLE;
    }
    Feed feed;
    Pool pool = {0};
    Task task;
    plan_output(plan, &text_format, false, false);
    feed_init(&feed, plan->plugin.game, &plan->request, paths);
    feed_next(&feed, &pool, (WaitHook){0}, &task);
    if (task.fault)
        fputs(task.diagnostic, stderr);
    const Status status = task.fault ? task.fault : play_task(plan, &task);
    feed_clear(&feed);
    pool_clear(&pool);
    return status;
}
