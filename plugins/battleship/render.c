#include "battleship.h"

enum { WATER = '_', AFLOAT = 'B', SUNK = 'X', MISSED = 'O' };

static const EngineSymbol symbols[] = {
    {AFLOAT, ENGINE_ROLE_FIRST, .meaning = "ship afloat"},
    {SUNK, ENGINE_ROLE_SECOND, .meaning = "ship sunk"},
    {MISSED, ENGINE_ROLE_MARK, .meaning = "enemy miss"},
    {WATER, ENGINE_ROLE_EMPTY, .meaning = "water"},
};

/* Marks a shot, and returns what the cell held before. */
static char fire(char *cell) {
    static const char after_shot[] = {
        [WATER] = MISSED, [AFLOAT] = SUNK, [SUNK] = SUNK, [MISSED] = MISSED};
    const char before = *cell;
    *cell = after_shot[(unsigned char)before];
    return before;
}

static void log_shot(EngineScene *scene, const Game *game, size_t player, uint32_t turn,
                     char before, uint32_t score[PLAYERS]) {
    const uint32_t row = game->shots[player][turn] / game->side,
                   column = game->shots[player][turn] % game->side;
    const char *result = before == AFLOAT ? "hit" : "repeat";
    result = before == WATER ? "miss" : result;
    score[player] += before == AFLOAT;
    if (!scene->request->facts) {
        engine_say(scene, "%u. Player%zu fires at %u,%u: %s (%u-%u)", turn + 1, player + 1, row,
                   column, result, score[0], score[1]);
        return;
    }
    engine_open(scene, NULL, ENGINE_RECORD);
    engine_fact_number(scene, "player", (int64_t)player + 1);
    engine_fact_number(scene, "row", row);
    engine_fact_number(scene, "column", column);
    engine_fact_text(scene, "result", result);
    engine_fact_number(scene, "player1_hits", score[0]);
    engine_fact_number(scene, "player2_hits", score[1]);
    engine_close(scene);
}

/* Plays the game out on both players' own grids. */
static void replay(EngineScene *scene, const Game *game, char *const boards[PLAYERS]) {
    const bool explain = scene->request->explain;
    uint32_t score[PLAYERS] = {0};
    for (uint32_t i = 0; i < game->ship_count; i++)
        for (size_t player = 0; player < PLAYERS; player++)
            boards[player][game->ships[player][i]] = AFLOAT;
    if (explain)
        engine_open(scene, "shots", ENGINE_LIST);
    for (uint32_t turn = 0; turn < game->shot_count; turn++)
        for (size_t player = 0; player < PLAYERS; player++) {
            const char before = fire(&boards[1 - player][game->shots[player][turn]]);
            if (explain)
                log_shot(scene, game, player, turn, before, score);
        }
    if (explain)
        engine_close(scene);
    if (explain && !scene->request->facts && !scene->request->picture)
        engine_say(scene, "%s", "");
}

void battleship_render(EngineScene *scene, const void *data, const void *outcome) {
    static const char *const results[] = {"Player2 wins", "It is a draw", "Player1 wins"};
    static const char *const captions[] = {"Player1", "Player2"};
    static const char *const facts[] = {"player1_board", "player2_board"};
    const Game *game = data;
    const uint32_t *hits = ((const Outcome *)outcome)->hits;
    const char *result = results[(hits[0] >= hits[1]) + (hits[0] > hits[1])];
    engine_answer(scene, result);
    if (!scene->request->report && !scene->request->facts)
        return;

    const size_t area = (size_t)game->side * game->side;
    char *cells = memset(engine_scratch(scene, PLAYERS * area), WATER, PLAYERS * area);
    char *const boards[PLAYERS] = {cells, cells + area};
    replay(scene, game, boards);
    for (size_t player = 0; player < PLAYERS; player++)
        engine_draw(scene, &(EngineGrid){game->side, game->side, boards[player], symbols,
                                         ENGINE_COUNT(symbols), ENGINE_GRID_SPACED,
                                         captions[player], .fact = facts[player]});
    engine_score(scene, "player1_hits", "P1", hits[0]);
    engine_score(scene, "player2_hits", "P2", hits[1]);
    if (scene->request->facts)
        engine_fact_text(scene, "result", result);
    engine_say(scene, "%s", result);
}
