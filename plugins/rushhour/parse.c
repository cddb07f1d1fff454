#include "rushhour.h"

#include <stdio.h>

#define CELLS "ABCDEFGHIJKLMNOPQRSTUVWXYZo.x"

/* A line of 9 cells is more likely a row of too wide a board than a whole board of 3 x 3. */
enum { MIN_SIDE = 3, MIN_ONE_LINE_SIDE = 4, DATABASE_CELLS = 36 };

static size_t run_length(const EngineBoard *board, size_t x, size_t y, size_t axis) {
    const char *first = board->cells + y * board->width + x;
    const size_t stride = axis == ACROSS ? 1 : board->width,
                 room = board->width - (axis == ACROSS ? x : y);
    size_t length = 1;
    while (length < room && first[length * stride] == *first)
        length++;
    return length;
}

static size_t count_of(const char *cells, char letter) {
    size_t count = 0;
    for (; *cells; cells++)
        count += *cells == letter;
    return count;
}

/* `index` is the first cell with its letter. The car is noted in `at_bit` under its rear. */
static bool add_car(EngineInput *input, const EngineBoard *board, size_t index, Lot *lot,
                    Car at_bit[AXES][LANE * LANE]) {
    const char letter = board->cells[index];
    const size_t x = index % lot->side, y = index / lot->side;
    const size_t axis = run_length(board, x, y, ACROSS) > 1 ? ACROSS : DOWN;
    const size_t length = run_length(board, x, y, axis);
    if (length < 2 || length != count_of(board->cells, letter)) {
        engine_fail(input, engine_cell_source(board, index),
                    "the cells of car %c must be one straight line of two or more ('o' is empty, "
                    "'x' a wall)",
                    letter);
        return false;
    }
    if (letter == OWN_CAR && axis == DOWN) {
        engine_fail(input, engine_cell_source(board, index),
                    "car A must lie across, since the exit is on the right");
        return false;
    }
    at_bit[axis][bit_of(axis, x, y)] = (Car){letter, (uint8_t)length};
    lot->start.rears[axis] |= UINT64_C(1) << bit_of(axis, x, y);
    return true;
}

static void order_cars(Lot *lot, Car at_bit[AXES][LANE * LANE]) {
    for (size_t axis = 0; axis < AXES; axis++) {
        Car *car = lot->cars[axis];
        for (uint64_t rest = lot->start.rears[axis]; rest; rest &= rest - 1) {
            const unsigned bit = (unsigned)__builtin_ctzll(rest), lane = bit - bit % LANE;
            *car = at_bit[axis][bit];
            const bool leads_its_lane = (uint8_t)((rest & (rest - 1)) >> lane) == 0;
            if (car->letter == OWN_CAR && leads_its_lane)
                lot->exit = UINT64_C(1) << (lane + lot->side - car->length);
            car++;
        }
    }
}

static bool build_lot(EngineInput *input, const EngineBoard *board, Lot *lot) {
    Car at_bit[AXES][LANE * LANE];
    lot->side = board->width;
    for (size_t index = 0; board->cells[index]; index++) {
        const char cell = board->cells[index];
        for (size_t axis = 0; cell != WALL && axis < AXES; axis++)
            lot->floor[axis] |= UINT64_C(1) << bit_of(axis, index % lot->side, index / lot->side);
        const bool starts_car = cell >= 'A' && cell <= 'Z' && !memchr(board->cells, cell, index);
        if (starts_car && !add_car(input, board, index, lot, at_bit))
            return false;
    }
    if (!strchr(board->cells, OWN_CAR)) {
        engine_fail(input, board->rows[0],
                    "the board has no car A; expected it as the car to free");
        return false;
    }
    order_cars(lot, at_bit);
    return true;
}

/* A database row is "MOVES BOARD POSITIONS"; either number may be left out. */
static bool read_one_line(EngineInput *input, const char *at, Lot *lot) {
    const char *sources[LANE * LANE + 1];
    char cells[LANE * LANE + 1] = "";
    uint32_t number = 0;
    const bool has_moves = engine_scan_number(&at, &number);
    if (has_moves && input->request->verify) {
        char moves[ENGINE_NAME_SIZE];
        engine_state_answer(input, moves, (size_t)snprintf(moves, sizeof moves, "%u", number));
    }
    const char *first = at;
    size_t count = 0;
    for (; *at && strchr(CELLS, *at) && count + 1 < sizeof cells; at = engine_skip_spaces(at + 1)) {
        sources[count] = at;
        cells[count++] = *at;
    }
    const bool has_positions = count > 0 && at[-1] == ' ' && engine_scan_number(&at, &number);
    if (*at && count + 1 < sizeof cells) {
        engine_fail(input, at, "unexpected '%.*s'; a cell is a capital letter, 'o', '.' or 'x'",
                    engine_char_length(at), at);
        return false;
    }
    if (has_moves && !has_positions && count < DATABASE_CELLS) {
        engine_fail(input, at, "this database row ends after %zu cells; expected %d", count,
                    DATABASE_CELLS);
        return false;
    }
    for (uint32_t side = MIN_ONE_LINE_SIDE; !*at && side <= LANE; side++)
        if (count == (size_t)side * side) {
            const char *rows[LANE];
            for (size_t y = 0; y < side; y++)
                rows[y] = sources[y * side];
            return build_lot(input, &(EngineBoard){side, side, cells, rows}, lot);
        }
    engine_fail(input, first,
                "this line has %s%zu cells; expected a row of up to 8, or a whole board of 16, 25, "
                "36, 49 or 64",
                *at ? "over " : "", count);
    return false;
}

/* A line that is neither goes to whichever form it is nearer, for the better message. */
static bool is_whole_board(EngineLine line) {
    return line.length - count_of(line.text, ' ') >
           (LANE + MIN_ONE_LINE_SIDE * MIN_ONE_LINE_SIDE) / 2;
}

EngineParsed rushhour_parse(EngineInput *input, void *lot) {
    static const EngineBoardFormat format = {CELLS, MIN_SIDE, LANE, .square = true};
    engine_take_title(input, CELLS "0123456789");
    const EngineLine first = engine_peek(input);
    if (first.text && is_whole_board(first)) {
        engine_read(input);
        return read_one_line(input, first.text, lot) ? ENGINE_PARSED : ENGINE_SKIPPED;
    }
    EngineBoard board;
    const EngineParsed parsed = engine_read_board(input, &format, &board);
    if (parsed != ENGINE_PARSED)
        return parsed;
    return build_lot(input, &board, lot) ? ENGINE_PARSED : ENGINE_INVALID;
}
