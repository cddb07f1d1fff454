/* The one header that a game includes. A game defines `engine_plugin` and exports nothing else.
 * It never prints, exits, opens the input or keeps mutable globals: calls come on many threads. */
#ifndef ENGINE_PLUGIN_H
#define ENGINE_PLUGIN_H

#include <engine/board.h>
#include <engine/input.h>
#include <engine/job.h>
#include <engine/moves.h>
#include <engine/scan.h>
#include <engine/scene.h>

enum { ENGINE_ABI_VERSION = 1 };

/* For each puzzle the host calls parse, solve, render if it was solved, then the frees. The puzzle
 * and the solution are the host's memory, zeroed before the call that fills them. */
typedef struct EngineVtable {
    /* Reads one puzzle. Calls for one file come one at a time, in order. */
    EngineParsed (*parse)(EngineInput *input, void *puzzle);
    /* May be called again for the same puzzle after giving up. */
    EngineOutcome (*solve)(EngineJob *job, const void *puzzle, void *solution);
    void (*render)(EngineScene *scene, const void *puzzle, const void *solution);
    /* Required of a game whose results own memory that is not the host's; otherwise NULL. Each
     * follows every call of parse or solve, whatever that returned. */
    void (*free_puzzle)(void *puzzle);
    void (*free_solution)(void *solution);
} EngineVtable;

/* An optional interface. The host ignores a name or a version that it does not know. */
typedef struct EngineCapability {
    const char *name;
    uint32_t version;
    const void *table;
} EngineCapability;

typedef struct EnginePlugin {
    uint32_t abi_version, size; /* both set by ENGINE_PLUGIN_HEADER */
    const char *name;           /* the file is NAME.so */
    const char *summary;        /* one line */
    const char *version;
    const char *input_format;  /* a few lines, for --info */
    const char *sample;        /* one puzzle as a user would write it */
    const char *sample_answer; /* its one-line answer */
    size_t puzzle_size, solution_size;
    EngineVtable vtable;
    /* The rest may be left zero. */
    const EngineOption *options;
    size_t option_count;
    const EngineCapability *capabilities;
    size_t capability_count;
    size_t max_text_mib; /* the longest text of one puzzle; 0 means 64 */
} EnginePlugin;

#define ENGINE_PLUGIN_HEADER .abi_version = ENGINE_ABI_VERSION, .size = sizeof(EnginePlugin)

__attribute__((visibility("default"))) extern const EnginePlugin engine_plugin;

#endif
