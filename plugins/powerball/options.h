/* Powerball's keys for --set, in the descriptor's order. */
#ifndef POWERBALL_OPTIONS_H
#define POWERBALL_OPTIONS_H

#include <engine/plugin.h>

enum { OPTION_BASKET, OPTION_CONTESTANT, OPTION_GLADIATOR, OPTION_SHOW };
enum { SHOW_VERDICT, SHOW_STARTS };

static inline bool shows_starts(const EngineRequest *request) {
    return request->values[OPTION_SHOW].number == SHOW_STARTS &&
           (request->report || request->facts);
}

#endif
