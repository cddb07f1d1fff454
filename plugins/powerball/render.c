#include "solution.h"

enum { START_SCORES = '+', START_DRAWS = '=', START_CAUGHT = '-' };

static const EngineSymbol symbols[] = {
    {'C', ENGINE_ROLE_FIRST, .meaning = "contestant"},
    {'G', ENGINE_ROLE_SECOND, .meaning = "gladiator"},
    {BASKET, ENGINE_ROLE_GOAL, .meaning = "basket"},
    {WALL, ENGINE_ROLE_WALL, .meaning = "wall"},
    {OPEN, ENGINE_ROLE_EMPTY, .meaning = NULL},
    {START_SCORES, ENGINE_ROLE_GOOD, .meaning = "scores from here"},
    {START_DRAWS, ENGINE_ROLE_NEUTRAL, .meaning = "draws from here"},
    {START_CAUGHT, ENGINE_ROLE_BAD, .meaning = "is caught from here"},
};

static size_t area_of(const Puzzle *puzzle) {
    return (size_t)puzzle->width * (size_t)puzzle->height;
}

char *describe_arena(EngineScene *scene, const Puzzle *puzzle, EnginePoint gladiator,
                     EngineGrid *grid) {
    enum { WIDEST_SPACED = 38 };
    char *cells = memcpy(engine_scratch(scene, area_of(puzzle)), puzzle->cells, area_of(puzzle));
    cells[cell_index(puzzle, gladiator)] = 'G';
    grid->width = (uint32_t)puzzle->width;
    grid->height = (uint32_t)puzzle->height;
    grid->cells = cells;
    grid->symbols = symbols;
    grid->symbol_count = ENGINE_COUNT(symbols);
    grid->flags |=
        ENGINE_GRID_COORDINATES | (puzzle->width <= WIDEST_SPACED ? ENGINE_GRID_SPACED : 0);
    return cells;
}

/* Where a player is after `count` plies; `side` is 0 for the contestant and 1 for the gladiator. */
static EnginePoint position(const Puzzle *puzzle, const BestPlay *play, size_t side, size_t count) {
    if (count <= side)
        return side == 0 ? puzzle->contestant : puzzle->gladiator;
    return play->moves[count - 1 - (count - 1 - side) % 2];
}

static EnginePath path_of(EngineScene *scene, const Puzzle *puzzle, const BestPlay *play,
                          size_t side) {
    const size_t count = 1 + (play->move_count + 1 - side) / 2;
    EnginePoint *points = engine_scratch(scene, count * sizeof *points);
    for (size_t i = 0; i < count; i++)
        points[i] = position(puzzle, play, side, 2 * i);
    return side == 0 ? (EnginePath){points, count, ENGINE_ROLE_FIRST, "contestant's moves"}
                     : (EnginePath){points, count, ENGINE_ROLE_SECOND, "gladiator's moves"};
}

static void say_verdict(EngineScene *scene, const BestPlay *play) {
    const char *who = play->verdict == SCORES ? "The contestant can force a score"
                                              : "The gladiator can force a catch";
    if (play->verdict == DRAW)
        engine_say(scene,
                   "A draw: the contestant cannot force a score, nor the gladiator a catch.");
    else if (play->move_count > 0)
        engine_say(scene, "%s in %zu %s.", who, play->move_count,
                   play->move_count == 1 ? "ply" : "plies");
    else
        engine_say(scene, "%s.", who);
}

static void say_ending(EngineScene *scene, const Puzzle *puzzle, const BestPlay *play) {
    const size_t last = play->move_count;
    const EnginePoint contestant = position(puzzle, play, 0, last),
                      gladiator = position(puzzle, play, 1, last);
    if (play->verdict != DRAW) {
        engine_say(scene, "The contestant %s at %d,%d.",
                   play->verdict == SCORES ? "scores" : "is caught", contestant.x, contestant.y);
        return;
    }
    size_t earlier = last % 2;
    while (earlier < last && !(same_point(position(puzzle, play, 0, earlier), contestant) &&
                               same_point(position(puzzle, play, 1, earlier), gladiator)))
        earlier += 2;
    if (earlier == 0)
        engine_say(scene, "Ply %zu brings back the start, and neither side can do better.", last);
    else
        engine_say(
            scene,
            "Ply %zu brings back the position after ply %zu, and neither side can do better.", last,
            earlier);
}

static void say_moves(EngineScene *scene, const Puzzle *puzzle, const BestPlay *play) {
    for (size_t ply = 0; ply < play->move_count; ply++) {
        const EnginePoint to = play->moves[ply];
        const bool stays = same_point(position(puzzle, play, ply % 2, ply), to);
        engine_say(scene, "%zu. %s %s %d,%d", ply + 1, ply % 2 ? "G" : "C",
                   stays ? "stays at" : "moves to", to.x, to.y);
    }
}

static void show_play(EngineScene *scene, const Puzzle *puzzle, const BestPlay *play) {
    const EnginePath paths[] = {path_of(scene, puzzle, play, 0), path_of(scene, puzzle, play, 1)};
    EngineGrid grid = {.paths = paths, .path_count = ENGINE_COUNT(paths)};
    describe_arena(scene, puzzle, puzzle->gladiator,
                   &grid)[cell_index(puzzle, puzzle->contestant)] = 'C';
    say_verdict(scene, play);
    engine_draw(scene, &grid);
    if (!scene->request->picture)
        say_moves(scene, puzzle, play);
    if (scene->request->explain)
        say_ending(scene, puzzle, play);
}

static void show_starts(EngineScene *scene, const Puzzle *puzzle, const int8_t *starts) {
    static const char marks[] = {START_CAUGHT, START_DRAWS, START_SCORES};
    int64_t counts[3] = {0};
    EngineGrid grid = {.caption = "The verdict for each start of the contestant",
                       .fact = "start_map"};
    char *cells = describe_arena(scene, puzzle, puzzle->gladiator, &grid);
    for (size_t i = 0; i < area_of(puzzle); i++)
        if (cells[i] == OPEN) {
            cells[i] = marks[starts[i] - CAUGHT];
            counts[starts[i] - CAUGHT]++;
        }
    engine_draw(scene, &grid);
    engine_open(scene, "starts", ENGINE_RECORD);
    engine_score(scene, "scores", "Starts that score (+)", counts[SCORES - CAUGHT]);
    engine_score(scene, "draws", "Starts that draw (=)", counts[DRAW - CAUGHT]);
    engine_score(scene, "caught", "Starts that are caught (-)", counts[0]);
    engine_close(scene);
}

static void add_play_facts(EngineScene *scene, const BestPlay *play) {
    engine_fact_number(scene, "plies", play->verdict == DRAW ? 0 : (int64_t)play->move_count);
    engine_open(scene, "moves", ENGINE_LIST);
    for (size_t ply = 0; ply < play->move_count; ply++) {
        engine_open(scene, NULL, ENGINE_LIST);
        engine_fact_number(scene, NULL, play->moves[ply].x);
        engine_fact_number(scene, NULL, play->moves[ply].y);
        engine_close(scene);
    }
    engine_close(scene);
}

void powerball_render(EngineScene *scene, const void *puzzle, const void *solved) {
    const Solution *solution = solved;
    const EngineRequest *request = scene->request;
    const char *answer = verdict_answer(solution->play.verdict);
    engine_answer(scene, answer);
    if (request->facts)
        engine_fact_number(scene, "verdict", solution->play.verdict);
    if (request->facts && request->explain)
        add_play_facts(scene, &solution->play);
    if (!request->picture && (request->explain || solution->starts))
        engine_say(scene, "%s", answer);
    if (request->explain || (request->picture && !solution->starts))
        show_play(scene, puzzle, &solution->play);
    if (solution->starts)
        show_starts(scene, puzzle, solution->starts);
}
