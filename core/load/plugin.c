#include "load/plugin.h"

#include "base/crash.h"

#include <dlfcn.h>

enum { MAX_STATE_SIZE = 4096, MAX_MOVES = UINT16_MAX };

typedef struct Requirement {
    bool met;
    const char *what;
} Requirement;

static bool require(const Requirement *requirements, size_t count, const char *owner,
                    GError **error) {
    for (size_t i = 0; i < count; i++)
        if (!requirements[i].met)
            return fail_with(error, "%s lacks %s", owner, requirements[i].what);
    return true;
}

static bool check_moves(const EngineMoves *moves, GError **error) {
    if (!moves)
        return fail_with(error, "its moves capability lacks a table");
    const Requirement requirements[] = {
        {moves->state_size >= 1 && moves->state_size <= MAX_STATE_SIZE,
         "a state_size from 1 to 4096"},
        {moves->max_moves >= 1 && moves->max_moves <= MAX_MOVES, "a max_moves from 1 to 65535"},
        {!moves->players[0] == !moves->players[1], "the name of one of its two players"},
        {moves->start, "the function start"},
        {moves->status, "the function status"},
        {moves->successors, "the function successors"},
        {moves->name, "the function name"},
        {moves->board, "the function board"},
    };
    return require(requirements, G_N_ELEMENTS(requirements), "its moves capability", error);
}

static bool check_option(const EngineOption *option, GError **error) {
    const Requirement requirements[] = {
        {option->name && *option->name && !strchr(option->name, '='), "a name without '='"},
        {option->help, "a help text"},
        {option->kind <= ENGINE_OPTION_TEXT, "a known kind"},
        {option->kind != ENGINE_OPTION_CHOICE || option->choices, "its choices"},
    };
    return require(requirements, G_N_ELEMENTS(requirements), "one of its options", error);
}

/* The version and the size come first, since they say whether the rest can be read at all. */
static bool check_descriptor(const EnginePlugin *game, GError **error) {
    if (game->abi_version == 0)
        return fail_with(error,
                         "its descriptor has no ABI version; start it with ENGINE_PLUGIN_HEADER");
    if (game->abi_version != ENGINE_ABI_VERSION)
        return fail_with(error, "it has ABI version %u, and this engine has %d; rebuild it",
                         game->abi_version, ENGINE_ABI_VERSION);
    if (game->size < sizeof *game)
        return fail_with(error, "its descriptor is too small; start it with ENGINE_PLUGIN_HEADER");
    const Requirement requirements[] = {
        {game->vtable.parse, "the function parse"},
        {game->vtable.solve, "the function solve"},
        {game->vtable.render, "the function render"},
        {game->name, "a name"},
        {game->summary, "a summary"},
        {game->version, "a version"},
        {game->puzzle_size > 0, "a puzzle_size"},
        {game->solution_size > 0, "a solution_size"},
        {game->options || !game->option_count, "the options that it counts"},
        {game->option_count || !game->options, "an option_count for its options"},
        {game->capabilities || !game->capability_count, "the capabilities that it counts"},
        {game->capability_count || !game->capabilities, "a capability_count for its capabilities"},
    };
    return require(requirements, G_N_ELEMENTS(requirements), "its descriptor", error);
}

bool plugin_adopt(const EnginePlugin *game, Plugin *plugin, GError **error) {
    *plugin = (Plugin){.game = game};
    if (!check_descriptor(game, error))
        return false;
    for (size_t i = 0; i < game->option_count; i++)
        if (!check_option(&game->options[i], error))
            return false;
    for (size_t i = 0; i < game->capability_count; i++) {
        const EngineCapability *capability = &game->capabilities[i];
        if (g_strcmp0(capability->name, ENGINE_MOVES) != 0 ||
            capability->version != ENGINE_MOVES_VERSION)
            continue;
        plugin->moves = capability->table;
        return check_moves(plugin->moves, error);
    }
    return true;
}

static bool open_library(const char *path, Plugin *plugin, GError **error) {
    static void *library; /* never closed: the descriptor points into it */
    library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        const char *reason = dlerror();
        if (g_str_has_prefix(reason, path) && g_str_has_prefix(reason + strlen(path), ": "))
            reason += strlen(path) + strlen(": ");
        return fail_with(error, "it cannot be loaded as a shared library: %s", reason);
    }
    const EnginePlugin *game = dlsym(library, "engine_plugin");
    if (!game)
        return fail_with(error, "it does not export the symbol engine_plugin");
    return plugin_adopt(game, plugin, error);
}

bool plugin_load(const char *path, Plugin *plugin, GError **error) {
    crash_note("loading", NULL, 0);
    const bool loaded = open_library(path, plugin, error);
    crash_note(NULL, NULL, 0);
    return loaded;
}

char *plugin_name_of(const char *path) {
    char *name = g_path_get_basename(path);
    if (g_str_has_suffix(name, ".so"))
        *strrchr(name, '.') = '\0';
    return name;
}
