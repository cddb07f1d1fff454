/* The rules of Rush Hour. The host does the solving. */
#include "rushhour.h"

#include <stdio.h>

static const uint64_t FIRST_OF_LANES = UINT64_C(0x0101010101010101);

static uint64_t bit(unsigned index) {
    return UINT64_C(1) << index;
}

static unsigned lowest(uint64_t cells) {
    return (unsigned)__builtin_ctzll(cells);
}

static unsigned highest(uint64_t cells) {
    return 63U ^ (unsigned)__builtin_clzll(cells);
}

static uint64_t swap_bits(uint64_t cells, uint64_t lower, unsigned distance) {
    const uint64_t differing = (cells ^ cells >> distance) & lower;
    return cells ^ differing ^ differing << distance;
}

/* Rows become columns: swaps the off-diagonal corners of each 2 x 2, 4 x 4 and 8 x 8 square. */
static inline uint64_t transpose(uint64_t cells) {
    cells = swap_bits(cells, UINT64_C(0x00AA00AA00AA00AA), 7);
    cells = swap_bits(cells, UINT64_C(0x0000CCCC0000CCCC), 14);
    return swap_bits(cells, UINT64_C(0x00000000F0F0F0F0), 28);
}

/* A car's cells are the bit after its front, less its rear; so all of them are one subtraction. */
static uint64_t cells_of(const Car *car, uint64_t rears, uint8_t *length_at) {
    uint64_t after_fronts = 0;
    for (uint64_t rest = rears; rest; rest &= rest - 1, car++) {
        length_at[lowest(rest)] = car->length;
        after_fronts += (rest & -rest) << car->length;
    }
    return after_fronts - rears;
}

/* The empty cells that a car's front can reach: adding a bit to a run of ones clears the run. */
static uint64_t reach_forwards(uint64_t cars, uint64_t empty) {
    empty &= ~FIRST_OF_LANES;
    return empty & ~(empty + (cars << 1 & empty));
}

/* The empty cells that a car's rear can reach, by steps that double. */
static inline uint64_t reach_backwards(uint64_t cars, uint64_t empty) {
    const uint64_t one = empty & ~(FIRST_OF_LANES << (LANE - 1)), two = one & one >> 1;
    uint64_t reached = cars >> 1 & one;
    reached |= reached >> 1 & one;
    reached |= reached >> 2 & two;
    return reached | (reached >> 4 & two & two >> 2);
}

/* The cells that the cars of one axis can slide to. */
typedef struct Reach {
    uint64_t fronts, rears;
} Reach;

static inline Reach reach_of(uint64_t floor, uint64_t cars, uint64_t crossing_cars) {
    const uint64_t empty = floor & ~cars & ~transpose(crossing_cars);
    return (Reach){reach_forwards(cars, empty), reach_backwards(cars, empty)};
}

/* Each reachable cell is one move, of the nearest car behind it or ahead of it. */
static inline State *slide(State state, size_t axis, Reach reach, const uint8_t *length_at,
                           State *next) {
    const uint64_t rears = state.rears[axis];
    for (uint64_t rest = reach.fronts; rest; rest &= rest - 1) {
        const uint64_t front = rest & -rest;
        const unsigned rear = highest(rears & (front - 1));
        state.rears[axis] = rears ^ bit(rear) ^ front >> (length_at[rear] - 1);
        *next++ = state;
    }
    for (uint64_t rest = reach.rears; rest; rest &= rest - 1) {
        const uint64_t rear = rest & -rest, ahead = rears & -rear;
        state.rears[axis] = rears ^ (ahead & -ahead) ^ rear;
        *next++ = state;
    }
    return next;
}

static size_t successors(const void *puzzle, const void *data, void *list) {
    const Lot *lot = puzzle;
    const State state = *(const State *)data;
    uint8_t length_at[AXES][LANE * LANE];
    const uint64_t across = cells_of(lot->cars[ACROSS], state.rears[ACROSS], length_at[ACROSS]);
    const uint64_t down = cells_of(lot->cars[DOWN], state.rears[DOWN], length_at[DOWN]);
    const Reach reach[AXES] = {reach_of(lot->floor[ACROSS], across, down),
                               reach_of(lot->floor[DOWN], down, across)};
    State *next = slide(state, ACROSS, reach[ACROSS], length_at[ACROSS], list);
    next = slide(state, DOWN, reach[DOWN], length_at[DOWN], next);
    return (size_t)(next - (State *)list);
}

static void start(const void *lot, void *state) {
    *(State *)state = ((const Lot *)lot)->start;
}

static EngineStatus status(const void *lot, const void *state) {
    const bool is_free = ((const State *)state)->rears[ACROSS] & ((const Lot *)lot)->exit;
    return is_free ? ENGINE_FIRST_WON : ENGINE_FIRST_MOVES;
}

/* "B+2" slides car B two cells right or down; "B-2" left or up. */
static void name(const void *lot, const void *state, const void *next, char *text) {
    const uint64_t *before = ((const State *)state)->rears, *after = ((const State *)next)->rears;
    const size_t axis = before[ACROSS] != after[ACROSS] ? ACROSS : DOWN;
    const unsigned from = lowest(before[axis] & ~after[axis]),
                   to = lowest(after[axis] & ~before[axis]);
    const Car car =
        ((const Lot *)lot)->cars[axis][__builtin_popcountll(before[axis] & (bit(from) - 1))];
    snprintf(text, ENGINE_NAME_SIZE, "%c%+d", car.letter, (int)to - (int)from);
}

static void board(EngineScene *scene, const void *puzzle, const void *state, EngineGrid *grid) {
    static const EngineSymbol symbols[] = {
        {OWN_CAR, ENGINE_ROLE_FIRST, .meaning = "must reach the right edge"},
        {WALL, ENGINE_ROLE_WALL, .meaning = "wall"},
        {'.', ENGINE_ROLE_EMPTY, .meaning = NULL},
    };
    const Lot *lot = puzzle;
    const size_t side = lot->side;
    char *cells = engine_scratch(scene, side * side);
    for (size_t index = 0; index < side * side; index++)
        cells[index] =
            (lot->floor[ACROSS] & bit(bit_of(ACROSS, index % side, index / side))) ? '.' : WALL;
    for (size_t axis = 0; axis < AXES; axis++) {
        const Car *car = lot->cars[axis];
        for (uint64_t rest = ((const State *)state)->rears[axis]; rest; rest &= rest - 1, car++) {
            const size_t lane = lowest(rest) / LANE, rear = lowest(rest) % LANE;
            for (size_t along = rear; along < rear + car->length; along++)
                cells[axis == ACROSS ? lane * side + along : along * side + lane] = car->letter;
        }
    }
    grid->width = grid->height = lot->side;
    grid->cells = cells;
    grid->symbols = symbols;
    grid->symbol_count = ENGINE_COUNT(symbols);
    grid->flags |= ENGINE_GRID_JOINED | ENGINE_GRID_SPACED;
}

static const EngineMoves moves = {
    .state_size = sizeof(State),
    .max_moves = (size_t)4 * LANE * LANE, /* each empty cell, from each direction */
    .start = start,
    .status = status,
    .successors = successors,
    .name = name,
    .board = board,
};

const EnginePlugin engine_plugin = {
    ENGINE_PLUGIN_HEADER,
    .name = "rushhour",
    .summary = "Slide the cars until car A can leave, in the fewest moves",
    .version = "1.0",
    .input_format =
        "A square board of up to 8 x 8, as rows or on one line: 'o' or '.' is empty, 'x' a\n"
        "wall, and each capital letter a car. A, the car to free, leaves on the right.\n"
        "A database row, 'MOVES BOARD POSITIONS', states its answer for --verify.",
    .sample = "..B.CC\n..B...\nAAB..D\n.EEE.D\n.....D\nx.....\n",
    .sample_answer = "9",
    .puzzle_size = sizeof(Lot),
    .solution_size = sizeof(EnginePlay),
    .vtable = {.parse = rushhour_parse, .solve = engine_search, .render = engine_render_play},
    .capabilities = &(const EngineCapability){ENGINE_MOVES, ENGINE_MOVES_VERSION, &moves},
    .capability_count = 1,
};
