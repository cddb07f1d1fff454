/* A grid as meaning, not pixels. The host lays it out, colours it and escapes its text. */
#ifndef ENGINE_GRID_H
#define ENGINE_GRID_H

#include <engine/request.h>

enum { ENGINE_MAX_GRID_SIDE = 4096, ENGINE_MAX_GLYPH_BYTES = 15 };

typedef enum EngineRole {
    ENGINE_ROLE_PIECE,   /* anything that stands on the board */
    ENGINE_ROLE_EMPTY,   /* floor, water, a blank */
    ENGINE_ROLE_WALL,    /* cannot be entered */
    ENGINE_ROLE_FILLED,  /* ink in a picture */
    ENGINE_ROLE_GOAL,    /* the place to reach */
    ENGINE_ROLE_FIRST,   /* the first player, or the piece that matters most */
    ENGINE_ROLE_SECOND,  /* the second player */
    ENGINE_ROLE_MARK,    /* a small note on an empty cell */
    ENGINE_ROLE_GOOD,    /* an area that favours the first player */
    ENGINE_ROLE_BAD,     /* an area that favours the second, or that needs attention */
    ENGINE_ROLE_NEUTRAL, /* an area that favours neither */
} EngineRole;

/* What one character in `cells` stands for. A character with no symbol is a piece. */
typedef struct EngineSymbol {
    char cell;
    EngineRole role;
    const char *meaning; /* for the legend, or NULL */
    const char *glyph;   /* UTF-8 to show instead of `cell`, or NULL */
} EngineSymbol;

/* The numbers in the margin of one row or column. */
typedef struct EngineClue {
    const uint32_t *numbers;
    size_t count;
} EngineClue;

/* A route through cells, drawn as arrows in pictures. */
typedef struct EnginePath {
    const EnginePoint *points;
    size_t count;
    EngineRole role;
    const char *meaning; /* for the legend, or NULL */
} EnginePath;

enum {
    ENGINE_GRID_SPACED = 1 << 0,      /* in text, a space between cells */
    ENGINE_GRID_JOINED = 1 << 1,      /* touching cells of the same piece are one shape */
    ENGINE_GRID_COORDINATES = 1 << 2, /* number the rows and columns in text too */
    ENGINE_GRID_FRAME = 1 << 3,       /* one step of a sequence: drawn small, in a strip */
};

typedef struct EngineGrid {
    uint32_t width, height; /* 1 to ENGINE_MAX_GRID_SIDE */
    const char *cells;      /* row by row, one printable ASCII character each */
    /* The rest may be left zero. */
    const EngineSymbol *symbols;
    size_t symbol_count;
    uint32_t flags;
    const char *caption;
    const char *fact;               /* also gives the rows as a fact of this name */
    const EngineClue *row_clues;    /* `height` of them */
    const EngineClue *column_clues; /* `width` of them */
    const EnginePath *paths;
    size_t path_count;
} EngineGrid;

#endif
