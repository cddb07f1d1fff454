#include "battleship.h"
#include "labels.h"

enum { MAX_SIDE = 4096, MAX_SHOTS = 10000000, STRICT_SIDE = 9, STRICT_SHOTS = 99 };

/* The next line without its label, or no text after reporting a fault. */
static EngineLine read_field(EngineInput *input, Field field) {
    const EngineLine line = engine_read(input);
    if (!line.text) {
        engine_fail(input, NULL, "the input ends here; expected %s", field_name(field));
        return line;
    }
    const char *value = line.text;
    const Field labelled = engine_is_digit(*value) ? FIELD_NONE : scan_label(&value);
    if (labelled == FIELD_NONE && *value >= 'A' && strchr(value, ' '))
        engine_fail(input, value, "expected %s, with no label or one like \"%s - \"",
                    field_name(field), field_label(field));
    else if (labelled != FIELD_NONE && labelled != field)
        engine_fail(input, line.text, "this line is labelled as %s; expected %s here",
                    field_name(labelled), field_name(field));
    else
        return (EngineLine){value, line.length - (size_t)(value - line.text)};
    return (EngineLine){0};
}

static bool read_count(EngineInput *input, Field field, uint32_t most, uint32_t *count) {
    const char *at = read_field(input, field).text;
    if (!at || !engine_expect_number(input, &at, field_name(field), 1, most, count))
        return false;
    if (*at)
        engine_fail(input, at, "expected %s to be one number, alone on its line",
                    field_name(field));
    return !*at;
}

typedef struct List {
    EngineInput *input;
    const char *at;
    uint32_t side;
    char inner, outer; /* ',' and ':', one way round: within a position, and between two */
} List;

static bool read_position(List *list, uint32_t *cell) {
    const char *start = list->at;
    uint32_t row = 0, column = 0;
    if (!engine_scan_number(&list->at, &row) || !engine_scan_char(&list->at, list->inner) ||
        !engine_scan_number(&list->at, &column))
        engine_fail(list->input, list->at, "expected a position, ROW%cCOLUMN", list->inner);
    else if (*list->at == list->inner)
        engine_fail(list->input, list->at, "the pairs are unclear; expected 1,1:2,0 or 1:1,2:0");
    else if (row >= list->side || column >= list->side)
        engine_fail(list->input, start,
                    "this position is off the grid; expected a row and a column from 0 to %u",
                    list->side - 1);
    else {
        engine_scan_char(&list->at, list->outer);
        *cell = row * list->side + column;
        return true;
    }
    return false;
}

/* Reads exactly `count` positions. With a `fleet` to mark them in, they must all differ. */
static const uint32_t *read_list(EngineInput *input, Field field, uint32_t side, uint32_t count,
                                 uint64_t *fleet) {
    const EngineLine line = read_field(input, field);
    if (!line.text)
        return NULL;
    const char *separator = line.text;
    while (engine_is_digit(*separator) || *separator == ' ')
        separator++;
    List list = {input, line.text, side, *separator == ':' ? ':' : ',',
                 *separator == ':' ? ',' : ':'};

    /* The line bounds the memory, whatever count is claimed: a position takes four bytes. */
    const size_t room = line.length / 4 + 1;
    uint32_t *cells = engine_store(input, (count < room ? count : room) * sizeof *cells);
    uint32_t found = 0;
    for (uint32_t cell = 0; *list.at && found < count; cells[found++] = cell) {
        const char *start = list.at;
        if (!read_position(&list, &cell))
            return NULL;
        if (fleet && !claim_cell(fleet, cell)) {
            engine_fail(input, start,
                        "two ships are on row %u, column %u; expected each on its own cell",
                        cell / side, cell % side);
            return NULL;
        }
    }
    if (*list.at)
        engine_fail(input, list.at, "expected the line to end after %u of %s", count,
                    field_name(field));
    else if (found < count)
        engine_fail(input, list.at, "the line has %u of %s; expected %u", found, field_name(field),
                    count);
    return *list.at || found < count ? NULL : cells;
}

static bool read_game(EngineInput *input, Game *game) {
    const bool strict = input->request->strict;
    if (!read_count(input, FIELD_SIDE, strict ? STRICT_SIDE : MAX_SIDE, &game->side) ||
        !read_count(input, FIELD_SHIP_COUNT, game->side * game->side, &game->ship_count))
        return false;
    uint64_t *fleet = engine_store(input, PLAYERS * fleet_words(game) * sizeof *fleet);
    for (Field player = 0; player < (Field)PLAYERS; player++, fleet += fleet_words(game)) {
        game->fleets[player] = fleet;
        game->ships[player] =
            read_list(input, FIELD_SHIPS + player, game->side, game->ship_count, fleet);
        if (!game->ships[player])
            return false;
    }
    if (!read_count(input, FIELD_SHOT_COUNT, strict ? STRICT_SHOTS : MAX_SHOTS, &game->shot_count))
        return false;
    for (Field player = 0; player < (Field)PLAYERS; player++) {
        game->shots[player] =
            read_list(input, FIELD_SHOTS + player, game->side, game->shot_count, NULL);
        if (!game->shots[player])
            return false;
    }
    return true;
}

/* A bad game's end is certain if its seven lines are numbers and lists in the right order. */
static EngineParsed skip_game(EngineInput *input, size_t first_line) {
    const size_t fault = engine_tell(input);
    engine_seek(input, first_line);
    for (Field field = 0; field < FIELD_NONE; field++) {
        const char *at = engine_read(input).text;
        const bool is_count = field <= FIELD_SHIP_COUNT || field == FIELD_SHOT_COUNT;
        if (at)
            scan_label(&at);
        if (!at || !strpbrk(at, "0123456789") || is_count != !strpbrk(at, ",:")) {
            engine_seek(input, fault);
            return ENGINE_INVALID;
        }
    }
    return ENGINE_SKIPPED;
}

/* Words are a title even with a date among them, since a mistyped number starts like a number. */
static void skip_title(EngineInput *input, const char *first) {
    const char *at = first;
    uint32_t number = 0;
    if (engine_scan_number(&at, &number) && !*at)
        return;
    const Field field = scan_label(&at);
    if (field == FIELD_SIDE || (field != FIELD_NONE && engine_is_digit(*at)))
        return;
    const bool is_date = at == first + strlen("2027") && *at == '-';
    const bool like_number = (strspn(first, "0123456789-+") && !is_date) || strlen(first) < 3;
    engine_take_title(input, like_number ? "0123456789-+.,:OolI" : "");
}

EngineParsed battleship_parse(EngineInput *input, void *game) {
    const char *first = engine_peek(input).text;
    if (!first)
        return ENGINE_END;
    skip_title(input, first);
    const size_t first_line = engine_tell(input);
    return read_game(input, game) ? ENGINE_PARSED : skip_game(input, first_line);
}
