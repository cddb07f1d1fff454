#include "output/scene.h"

#include "base/text.h"
#include "output/grid_check.h"
#include "search/play_scene.h"

enum { MAX_OPEN_GROUPS = 8 };

/* Keeps the first fault, which may be NULL. Returns whether the scene is still sound. */
static bool refuse(Scene *scene, const char *fault) {
    if (!scene->refusal)
        scene->refusal = fault;
    return !scene->refusal;
}

static bool require(Scene *scene, bool condition, const char *fault) {
    return refuse(scene, condition ? NULL : fault);
}

static bool may_add(Scene *scene) {
    return require(scene, scene->answered, "engine_answer must be the first call");
}

static void answer(EngineScene *base, const char *text) {
    Scene *scene = (Scene *)base;
    if (!require(scene, !scene->answered, "engine_answer is called twice") ||
        !require(scene, text && *text, "the answer is empty"))
        return;
    scene->answered = true;
    scene->page.answer->len = 0;
    text_add_clean(scene->page.answer, text);
    scene->page.style->format->begin(&scene->page);
}

static void add_clean_sentence(Scene *scene) {
    scene->page.style->format->sentence(&scene->page, scene->clean->str);
    scene->page.item_count++;
    scene->page.after_grid = false;
}

G_GNUC_PRINTF(2, 0) static void say(EngineScene *base, const char *format, va_list arguments) {
    Scene *scene = (Scene *)base;
    if (!may_add(scene) || !base->request->report)
        return;
    scene->raw->len = scene->clean->len = 0;
    text_add_vformat(scene->raw, format, arguments);
    text_add_clean(scene->clean, scene->raw->str);
    add_clean_sentence(scene);
}

static bool is_reserved(const char *name) {
    static const char *const reserved[] = {"game",   "source",  "title", "status",
                                           "answer", "message", "scene"};
    for (size_t i = 0; i < G_N_ELEMENTS(reserved); i++)
        if (*name == *reserved[i] && strcmp(name, reserved[i]) == 0)
            return true;
    return false;
}

/* Where to write a fact of this name, or NULL if it is refused or not wanted. */
static Json *place_for_fact(Scene *scene, const char *name) {
    const bool in_list = scene->in_list & 1;
    const bool sound =
        may_add(scene) &&
        require(scene, in_list == !name, "a fact has a name outside a list, and none inside") &&
        require(scene, scene->open_groups > 0 || (name && !is_reserved(name)),
                "a fact has the name of one of the host's fields");
    return sound && scene->base.request->facts ? &scene->page.facts : NULL;
}

static void fact_number(EngineScene *base, const char *name, int64_t value) {
    Json *json = place_for_fact((Scene *)base, name);
    if (json)
        json_put_number(json, name, value);
}

static void fact_bool(EngineScene *base, const char *name, bool value) {
    Json *json = place_for_fact((Scene *)base, name);
    if (json)
        json_put_literal(json, name, value ? "true" : "false");
}

static void fact_text(EngineScene *base, const char *name, const char *value) {
    require((Scene *)base, value, "a fact's text is NULL");
    Json *json = place_for_fact((Scene *)base, name);
    if (json)
        json_put_text(json, name, value);
}

static void open_group(EngineScene *base, const char *name, EngineGroup group) {
    Scene *scene = (Scene *)base;
    require(scene, scene->open_groups < MAX_OPEN_GROUPS, "facts nest more than 8 deep");
    Json *json = place_for_fact(scene, name);
    if (json)
        json_put_open(json, name, group);
    scene->open_groups++;
    scene->in_list = scene->in_list << 1 | (group == ENGINE_LIST);
}

static void close_group(EngineScene *base) {
    Scene *scene = (Scene *)base;
    if (!require(scene, scene->open_groups > 0, "engine_close has no engine_open"))
        return;
    if (base->request->facts)
        json_put_close(&scene->page.facts);
    scene->open_groups--;
    scene->in_list >>= 1;
}

static void score(EngineScene *base, const char *name, const char *label, int64_t value) {
    Scene *scene = (Scene *)base;
    fact_number(base, name, value);
    if (!require(scene, label, "a score has no label") || !base->request->report)
        return;
    scene->clean->len = 0;
    text_add_clean(scene->clean, label);
    text_add(scene->clean, ": ");
    text_add_number(scene->clean, value);
    add_clean_sentence(scene);
}

static void draw(EngineScene *base, const EngineGrid *given, size_t grid_size) {
    Scene *scene = (Scene *)base;
    if (!may_add(scene) || !require(scene, given && grid_size >= sizeof *given, "a grid is NULL"))
        return;
    Json *json = given->fact ? place_for_fact(scene, given->fact) : NULL;
    EngineGrid grid = *given;
    if (!(json || base->request->report) || !refuse(scene, grid_check(&grid, &scene->scratch)))
        return;
    if (json)
        json_put_rows(json, grid.fact, &grid);
    if (base->request->report) {
        scene->page.style->format->grid(&scene->page, &grid);
        scene->page.item_count++;
        scene->page.after_grid = true;
    }
}

static void *scratch(EngineScene *base, size_t size) {
    return pool_alloc(&((Scene *)base)->scratch, size);
}

static void render_play(EngineScene *base, const void *puzzle, const void *play) {
    Scene *scene = (Scene *)base;
    if (require(scene, scene->moves, "engine_render_play needs the moves capability"))
        describe_play(base, (Rules){scene->moves, puzzle}, play);
}

void scene_init(Scene *scene, const Plugin *plugin, const EngineRequest *request,
                const Style *style) {
    static const EngineSceneCalls calls = {answer,      say,       draw,       score,
                                           fact_number, fact_bool, fact_text,  open_group,
                                           close_group, scratch,   render_play};
    *scene = (Scene){
        .base = {&calls, request},
        .page = {.style = style,
                 .request = request,
                 .game = plugin->game->name,
                 .answer = text_new(""),
                 .scene.out = text_new("")},
        .moves = plugin->moves,
        .raw = text_new(""),
        .clean = text_new(""),
    };
}

void scene_clear(Scene *scene) {
    text_free(scene->page.answer);
    text_free(scene->page.scene.out);
    text_free(scene->raw);
    text_free(scene->clean);
    pool_clear(&scene->scratch);
}

void scene_begin(Scene *scene, const Task *task, GString *out) {
    scene->page.task = task;
    scene->page.out = out;
    scene->page.item_count = scene->page.legend.count = 0;
    scene->page.after_grid = scene->answered = false;
    scene->start = out->len;
    scene->open_groups = scene->in_list = 0;
    scene->refusal = NULL;
}

const char *scene_end(Scene *scene) {
    if (require(scene, scene->answered, "render never calls engine_answer") &&
        require(scene, scene->open_groups == 0, "engine_open has no engine_close"))
        scene->page.style->format->end(&scene->page);
    else
        g_string_truncate(scene->page.out, scene->start);
    pool_reset(&scene->scratch);
    return scene->refusal;
}
