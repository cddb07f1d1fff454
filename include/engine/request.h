/* What the user asked for. One request serves a whole run and never changes. */
#ifndef ENGINE_REQUEST_H
#define ENGINE_REQUEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ENGINE_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define ENGINE_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* x is the column and y the row; 0,0 is the top left. */
typedef struct EnginePoint {
    int32_t x, y;
} EnginePoint;

typedef enum EngineOptionKind {
    ENGINE_OPTION_CHOICE, /* one of `choices` */
    ENGINE_OPTION_NUMBER, /* a whole number, 0 or more */
    ENGINE_OPTION_POINT,  /* X,Y */
    ENGINE_OPTION_TEXT,
} EngineOptionKind;

/* A key for `--set`. The host refuses unknown keys and values of the wrong kind. */
typedef struct EngineOption {
    const char *name;
    const char *help;
    EngineOptionKind kind;
    const char *choices; /* such as "false|true"; the first is the default */
} EngineOption;

/* An option's value: all zero when the user did not set it. */
typedef struct EngineValue {
    const char *text;  /* as typed */
    uint32_t number;   /* the number, or the choice's index */
    EnginePoint point; /* for ENGINE_OPTION_POINT */
} EngineValue;

typedef struct EngineRequest {
    const EngineValue *values; /* one for each of the descriptor's options, in their order */
    bool strict;               /* enforce the limits of the game's original statement */
    bool verify;               /* an answer stated in the input will be compared */
    bool explain;              /* show why the answer holds */
    /* What will be shown besides the answer. Skip the work for whatever will not. */
    bool facts;   /* named facts, and grids that name a fact */
    bool report;  /* sentences and grids */
    bool picture; /* the report is drawn, so it should hold a grid even without `explain` */
} EngineRequest;

#endif
