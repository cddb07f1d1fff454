/* Describes states and best play for any game that has the moves capability. */
#ifndef CORE_PLAY_SCENE_H
#define CORE_PLAY_SCENE_H

#include "search/search.h"

/* A move's name or an answer, always NUL-terminated. */
typedef struct Name {
    char text[ENGINE_NAME_SIZE + 1];
} Name;

Name name_of_move(Rules rules, const void *state, const void *next);

Name answer_of_play(Rules rules, const EnginePlay *play);

/* The player whom a status names, as the one to move or as the winner. */
const char *player_in(Rules rules, EngineStatus status);

void draw_state(EngineScene *scene, Rules rules, const void *state, const char *caption,
                uint32_t flags);

/* The host's side of engine_render_play. */
void describe_play(EngineScene *scene, Rules rules, const EnginePlay *play);

#endif
