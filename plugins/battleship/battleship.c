/* Battleship's descriptor, and the scoring. */
#include "battleship.h"

/* A shot scores if a ship is there and no earlier shot was. */
static uint32_t count_hits(const Game *game, size_t player, uint64_t *fired_at) {
    const uint64_t *enemy = game->fleets[1 - player];
    uint32_t hits = 0;
    for (uint32_t turn = 0; turn < game->shot_count; turn++) {
        const uint32_t cell = game->shots[player][turn];
        hits += (uint32_t)(claim_cell(fired_at, cell) & (enemy[cell / 64] >> cell % 64));
    }
    return hits;
}

static EngineOutcome solve(EngineJob *job, const void *data, void *outcome) {
    const Game *game = data;
    const size_t words = fleet_words(game);
    uint64_t on_stack[PLAYERS * 4] = {0}; /* enough for 16 x 16, where an allocation would show */
    uint64_t *fired_at = PLAYERS * words <= ENGINE_COUNT(on_stack)
                             ? on_stack
                             : engine_alloc(job, PLAYERS * words, sizeof *fired_at);
    if (!fired_at)
        return ENGINE_GAVE_UP;
    for (size_t player = 0; player < PLAYERS; player++)
        ((Outcome *)outcome)->hits[player] = count_hits(game, player, fired_at + player * words);
    return ENGINE_SOLVED;
}

const EnginePlugin engine_plugin = {
    ENGINE_PLUGIN_HEADER,
    .name = "battleship",
    .summary = "Referees a recorded two-player game of Battleship",
    .version = "1.0",
    .input_format =
        "Seven lines: the grid size; the number of ships; player 1's ships; player 2's\n"
        "ships; the number of missiles; player 1's shots; player 2's shots.\n"
        "A list is 1,1:2,0 or 1:1,2:0. The row comes first, and 0,0 is the top left.",
    .sample = "3\n1\n0,0\n1,2\n2\n1,2:0,1\n2,2:1,1\n",
    .sample_answer = "Player1 wins",
    .puzzle_size = sizeof(Game),
    .solution_size = sizeof(Outcome),
    .vtable = {.parse = battleship_parse, .solve = solve, .render = battleship_render},
    .max_text_mib = 768,
};
