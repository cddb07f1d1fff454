#include "input/board.h"

#include "input/input.h"
#include "input/title.h"

#include <engine/scan.h>

/* Without a gap, one lost row would shift every board after it. */
#define RUNS_ON                                                                                    \
    "the board above already has all its rows; expected a blank line or a title before the next"

static bool is_row_of(const char *text, const EngineBoardFormat *format, size_t width) {
    if (!text || row_width(text) != width)
        return false;
    for (const char *at = text; *at; at = engine_skip_spaces(at + 1))
        if (!strchr(format->alphabet, *at))
            return false;
    return true;
}

static bool has_symbol(const char *text, const char *alphabet) {
    for (; *alphabet; alphabet++)
        if (!g_ascii_isalnum(*alphabet) && strchr(text, *alphabet))
            return true;
    return false;
}

/* Reads on, to see whether a whole square comes next, of which `above` could be no row. */
static bool square_follows(EngineInput *input, const EngineBoardFormat *format, const char *above) {
    const char *first = engine_read(input).text;
    const size_t side = first ? row_width(first) : 0;
    if (!is_row_of(first, format, side) || side < format->min_side || side > format->max_side ||
        is_row_of(above, format, side))
        return false;
    for (size_t y = 1; y < side; y++)
        if (!is_row_of(engine_read_any(input).text, format, side))
            return false;
    return true;
}

/* Where cells are letters, "EASY" looks like a row. It is none if a whole square follows it. */
static void take_title_of_square(EngineInput *input, const EngineBoardFormat *format) {
    const size_t place = engine_tell(input);
    const EngineLine title = engine_read(input);
    const size_t below = engine_tell(input);
    const bool is_title = title.length > 1 && !has_symbol(title.text, format->alphabet) &&
                          square_follows(input, format, title.text);
    engine_seek(input, is_title ? below : place);
    if (is_title) {
        engine_set_title(input, title.text, title.length);
        engine_begin(input);
    }
}

/* Checks one row against the format, and against the first row's width, which it may set. */
static bool check_row(EngineInput *input, const EngineBoardFormat *format, EngineLine row,
                      EngineBoard *board) {
    size_t width = 0;
    for (const char *at = row.text; *at; at = engine_skip_spaces(at + 1), width++)
        if (!strchr(format->alphabet, *at)) {
            engine_fail(input, at, "unexpected '%.*s'; a cell is one of \"%s\"",
                        engine_char_length(at), at, format->alphabet);
            return false;
        }
    if (board->height > 0 && width != board->width)
        engine_fail(input, row.text, "this row has %zu cells; expected %u, like the first", width,
                    board->width);
    else if (width != format->min_side && format->min_side == format->max_side)
        engine_fail(input, row.text, "this row has %zu cells; expected %u", width,
                    format->min_side);
    else if (width < format->min_side || width > format->max_side)
        engine_fail(input, row.text, "this row has %zu cells; expected %s %u", width,
                    width < format->min_side ? "at least" : "at most",
                    width < format->min_side ? format->min_side : format->max_side);
    else if (board->height == format->max_side)
        engine_fail(input, row.text, "more than %u rows; a blank line ends a board",
                    format->max_side);
    else {
        board->width = (uint32_t)width;
        board->height++;
        return true;
    }
    return false;
}

/* The next row, or no text at the board's end. A square's size is known, so its rows may stand
 * apart, but all or none of them: a single gap more likely means that a row is missing. */
static EngineLine next_row(EngineInput *input, const EngineBoardFormat *format,
                           const EngineBoard *board, bool *apart) {
    if (format->square && board->height == board->width)
        return (EngineLine){0};
    EngineLine line = engine_read_any(input);
    const bool gap = line.text && line.length == 0;
    if (board->height == 1)
        *apart = gap && format->square;
    if (gap && *apart)
        line = engine_read_any(input);
    else if (*apart && line.text)
        engine_fail(
            input, line.text,
            "a blank line follows row 1 but not row %u; expected one after every row or after none",
            board->height);
    return gap == *apart && line.length > 0 ? line : (EngineLine){0};
}

/* A pipe is not waited for: if a row comes later, the next board reports it. */
static bool square_ends(EngineInput *input, const EngineBoardFormat *format, size_t side,
                        bool apart) {
    Input *host = (Input *)input;
    const size_t place = engine_tell(input);
    host->line_after_square = place + apart;
    if (host->reader.may_wait && host->line_after_square >= host->reader.end)
        return true;
    const bool overran = host->reader.overran; /* a fault further on is not this board's */
    if (apart)
        engine_read_any(input);
    const char *extra = engine_read_any(input).text;
    engine_seek(input, place);
    host->reader.overran = overran;
    if (!is_row_of(extra, format, side))
        return true;
    engine_fail(input, extra, RUNS_ON);
    return false;
}

static void copy_cells(EngineInput *input, size_t first_row, EngineBoard *board) {
    const size_t after_board = engine_tell(input);
    const char **rows = engine_store(input, board->height * sizeof *rows);
    char *cell = engine_store(input, (size_t)board->width * board->height + 1);
    board->rows = rows;
    board->cells = cell;
    engine_seek(input, first_row);
    for (uint32_t y = 0; y < board->height; y++) {
        const EngineLine row = engine_read(input);
        rows[y] = row.text;
        for (size_t i = 0; i < row.length; i++)
            if (row.text[i] != ' ')
                *cell++ = row.text[i];
    }
    engine_seek(input, after_board);
}

EngineParsed read_board(EngineInput *input, const EngineBoardFormat *format, EngineBoard *board) {
    *board = (EngineBoard){0};
    if (!engine_take_title(input, format->alphabet) && format->square)
        take_title_of_square(input, format);
    const size_t first_row = engine_tell(input);
    EngineLine row = engine_read(input);
    if (!row.text)
        return ENGINE_END;
    if (engine_tell(input) - 1 == ((Input *)input)->line_after_square)
        return engine_fail(input, row.text, RUNS_ON);
    const char *last_row = NULL;
    bool apart = false;
    for (; row.text; row = next_row(input, format, board, &apart)) {
        if (!check_row(input, format, row, board))
            return ENGINE_INVALID;
        last_row = row.text;
    }
    const uint32_t least = format->square ? board->width : format->min_side;
    if (board->height < least)
        return engine_fail(input, last_row,
                           "the board ends after row %u; expected %s%u rows, with no stray blank "
                           "line among them",
                           board->height, format->square ? "" : "at least ", least);
    if (format->square && !square_ends(input, format, board->width, apart))
        return ENGINE_INVALID;
    copy_cells(input, first_row, board);
    return ENGINE_PARSED;
}
