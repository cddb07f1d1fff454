/* What `render` describes: first the answer, then facts, sentences and grids in reading order.
 * Every call checks and copies its arguments; a bad one is refused and fails the puzzle. Calls for
 * output that the request does not want do nothing. */
#ifndef ENGINE_SCENE_H
#define ENGINE_SCENE_H

#include <engine/grid.h>

#include <stdarg.h>

typedef enum EngineGroup { ENGINE_LIST, ENGINE_RECORD } EngineGroup;

typedef struct EngineScene EngineScene;

/* Call these through the functions below and in moves.h. */
typedef struct EngineSceneCalls {
    void (*answer)(EngineScene *scene, const char *text);
    void (*say)(EngineScene *scene, const char *format, va_list arguments);
    void (*draw)(EngineScene *scene, const EngineGrid *grid, size_t grid_size);
    void (*score)(EngineScene *scene, const char *name, const char *label, int64_t value);
    void (*fact_number)(EngineScene *scene, const char *name, int64_t value);
    void (*fact_bool)(EngineScene *scene, const char *name, bool value);
    void (*fact_text)(EngineScene *scene, const char *name, const char *value);
    void (*open)(EngineScene *scene, const char *name, EngineGroup group);
    void (*close)(EngineScene *scene);
    void *(*scratch)(EngineScene *scene, size_t size);
    void (*render_play)(EngineScene *scene, const void *puzzle, const void *play);
} EngineSceneCalls;

struct EngineScene {
    const EngineSceneCalls *host;
    const EngineRequest *request;
};

/* The one-line answer: once, before anything else. It is the whole text output of a scene that has
 * no sentence and no grid; any other scene says it where it reads best. */
static inline void engine_answer(EngineScene *scene, const char *text) {
    scene->host->answer(scene, text);
}

/* One line of the report. */
ENGINE_PRINTF(2, 3) static inline void engine_say(EngineScene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    scene->host->say(scene, format, arguments);
    va_end(arguments);
}

/* Grids with no sentence between them stand side by side in a picture. */
static inline void engine_draw(EngineScene *scene, const EngineGrid *grid) {
    scene->host->draw(scene, grid, sizeof *grid);
}

/* A number that is both the fact `name` and the report's line "label: value". */
static inline void engine_score(EngineScene *scene, const char *name, const char *label,
                                int64_t value) {
    scene->host->score(scene, name, label, value);
}

/* Facts become JSON fields. `name` is NULL inside a list, and only there. */
static inline void engine_fact_number(EngineScene *scene, const char *name, int64_t value) {
    scene->host->fact_number(scene, name, value);
}

static inline void engine_fact_bool(EngineScene *scene, const char *name, bool value) {
    scene->host->fact_bool(scene, name, value);
}

static inline void engine_fact_text(EngineScene *scene, const char *name, const char *value) {
    scene->host->fact_text(scene, name, value);
}

/* Starts a fact that holds the facts up to the matching engine_close. Groups nest 8 deep. */
static inline void engine_open(EngineScene *scene, const char *name, EngineGroup group) {
    scene->host->open(scene, name, group);
}

static inline void engine_close(EngineScene *scene) {
    scene->host->close(scene);
}

/* Zeroed memory to compose a grid in, freed when `render` returns. Never NULL. */
static inline void *engine_scratch(EngineScene *scene, size_t size) {
    return scene->host->scratch(scene, size);
}

#endif
