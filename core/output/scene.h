/* The host's side of EngineScene: checks each call of a game's `render` and hands it to the format.
 * One Scene serves one thread, puzzle after puzzle. */
#ifndef CORE_SCENE_H
#define CORE_SCENE_H

#include "base/pool.h"
#include "load/plugin.h"
#include "output/page.h"

typedef struct Scene {
    EngineScene base;
    Page page;
    const EngineMoves *moves;
    Pool scratch;
    GString *raw, *clean; /* the sentence being said */
    size_t start;         /* of this puzzle, in the page's `out` */
    bool answered;
    unsigned open_groups;
    uint32_t in_list; /* a bit for each open group, the innermost lowest */
    const char *refusal;
} Scene;

void scene_init(Scene *scene, const Plugin *plugin, const EngineRequest *request,
                const Style *style);
void scene_clear(Scene *scene);

/* Starts a puzzle, whose output is added to `out`. */
void scene_begin(Scene *scene, const Task *task, GString *out);

/* Returns NULL, or why a call was refused, in which case `out` is as it was. */
const char *scene_end(Scene *scene);

#endif
