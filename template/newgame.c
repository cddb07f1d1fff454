/* newgame: lead a chess knight to the star in the fewest jumps. To make it your own game, change
 * the state, the rules and the sample; the engine does the solving, drawing and playing. */
#include <engine/plugin.h>

#include <stdio.h>

/* What never changes. `parse` fills it in. */
typedef struct Puzzle {
    EngineBoard board;
    int32_t start;
} Puzzle;

/* What a move changes. States are compared as bytes: no pointers, and no padding. */
typedef struct State {
    int32_t knight; /* an index into board.cells */
} State;

static EngineParsed parse(EngineInput *input, void *data) {
    static const EngineBoardFormat format = {".#N*", .min_side = 2, .max_side = 1000};
    Puzzle *puzzle = data;
    const EngineParsed parsed = engine_read_board(input, &format, &puzzle->board);
    if (parsed != ENGINE_PARSED)
        return parsed;
    char *cells = puzzle->board.cells, *knight = strchr(cells, 'N');
    if (!knight || strchr(knight + 1, 'N') || !strchr(cells, '*'))
        return engine_fail(input, puzzle->board.rows[0], "expected one N and a * on this board");
    *knight = '.';
    puzzle->start = (int32_t)(knight - cells);
    return ENGINE_PARSED;
}

static void start(const void *puzzle, void *state) {
    ((State *)state)->knight = ((const Puzzle *)puzzle)->start;
}

static EngineStatus status(const void *puzzle, const void *state) {
    const char cell = ((const Puzzle *)puzzle)->board.cells[((const State *)state)->knight];
    return cell == '*' ? ENGINE_FIRST_WON : ENGINE_FIRST_MOVES;
}

/* Lists the states that are one move away. */
static size_t successors(const void *puzzle, const void *state, void *list) {
    static const EnginePoint jumps[] = {{1, -2}, {2, -1}, {2, 1},   {1, 2},
                                        {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}};
    const EngineBoard *board = &((const Puzzle *)puzzle)->board;
    const int32_t width = (int32_t)board->width, height = (int32_t)board->height;
    const int32_t knight = ((const State *)state)->knight;
    State *next = list;
    size_t count = 0;
    for (size_t i = 0; i < ENGINE_COUNT(jumps); i++) {
        const int32_t x = knight % width + jumps[i].x, y = knight / width + jumps[i].y;
        if (x >= 0 && x < width && y >= 0 && y < height && board->cells[y * width + x] != '#')
            next[count++].knight = y * width + x;
    }
    return count;
}

/* What a player types for a move: here, the cell to jump to. */
static void name(const void *puzzle, const void *state, const void *next, char *text) {
    const int32_t width = (int32_t)((const Puzzle *)puzzle)->board.width;
    const int32_t knight = ((const State *)next)->knight;
    (void)state;
    snprintf(text, ENGINE_NAME_SIZE, "%d,%d", knight % width, knight / width);
}

/* Says what each cell means. The engine turns that into text, colour, JSON and SVG. */
static void draw(EngineScene *scene, const void *puzzle, const void *state, EngineGrid *grid) {
    static const EngineSymbol symbols[] = {{'N', ENGINE_ROLE_FIRST, .meaning = "knight"},
                                           {'*', ENGINE_ROLE_GOAL, .meaning = "star"},
                                           {'#', ENGINE_ROLE_WALL, .meaning = "wall"},
                                           {'.', ENGINE_ROLE_EMPTY, .meaning = NULL}};
    const EngineBoard *empty = &((const Puzzle *)puzzle)->board;
    const size_t area = (size_t)empty->width * empty->height;
    char *cells = memcpy(engine_scratch(scene, area), empty->cells, area);
    cells[((const State *)state)->knight] = 'N';
    grid->width = empty->width;
    grid->height = empty->height;
    grid->cells = cells;
    grid->symbols = symbols;
    grid->symbol_count = ENGINE_COUNT(symbols);
    grid->flags |= ENGINE_GRID_SPACED | ENGINE_GRID_COORDINATES;
}

/* For two players, add .players = {"White", "Black"} and have `status` say whose turn it is. */
static const EngineMoves moves = {
    .state_size = sizeof(State),
    .max_moves = 8,
    .start = start,
    .status = status,
    .successors = successors,
    .name = name,
    .board = draw,
};

const EnginePlugin engine_plugin = {
    ENGINE_PLUGIN_HEADER,
    .name = "newgame",
    .summary = "Lead a chess knight to the star in the fewest jumps",
    .version = "0.1",
    .input_format = "Rows of '.' (open), '#' (wall), one 'N' (the knight) and '*' (a star).",
    .sample = "N..\n.#.\n..*\n", /* `engine --check` tests the game on this */
    .sample_answer = "4",
    .puzzle_size = sizeof(Puzzle),
    .solution_size = sizeof(EnginePlay),
    .vtable = {.parse = parse, .solve = engine_search, .render = engine_render_play},
    .capabilities = &(const EngineCapability){ENGINE_MOVES, ENGINE_MOVES_VERSION, &moves},
    .capability_count = 1,
};
