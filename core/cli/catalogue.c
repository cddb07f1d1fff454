#include "cli/catalogue.h"

#include "base/status.h"
#include "cli/values.h"
#include "load/folders.h"
#include "load/probe.h"
#include "search/search.h"

enum { LOAD_SECONDS = 2 };

static char *describe_plugin(const void *path, GError **error) {
    Plugin plugin;
    if (!plugin_load(path, &plugin, error))
        return NULL;
    return g_strdup_printf("%-8s %s", plugin.game->version, plugin.game->summary);
}

void list_games(const GPtrArray *folders) {
    g_autoptr(GPtrArray) paths = folders_scan(folders);
    g_autofree char *last_name = NULL;
    const char *last_path = NULL;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *name = plugin_name_of(path);
        if (g_strcmp0(name, last_name) == 0) {
            complain("%s is shadowed by %s", path, last_path);
            continue;
        }
        g_autoptr(GError) error = NULL;
        g_autofree char *description = probe_run(describe_plugin, path, LOAD_SECONDS, NULL, &error);
        if (description)
            print_line("%-12s %s", name, description);
        else
            complain("%s is refused: %s", path, error->message);
        g_free(last_name);
        last_name = g_steal_pointer(&name);
        last_path = path;
    }
    if (paths->len == 0)
        complain("no games were found");
}

static void print_section(const char *heading, const char *text) {
    if (!text)
        return;
    g_autofree char *trimmed = g_strchomp(g_strdelimit(g_strdup(text), "\t", ' '));
    g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);
    print_line("%s", "");
    print_line("%s:", heading);
    for (char **line = lines; *line; line++)
        print_line("%s%s", **line ? "  " : "", *line);
}

static const char *capabilities_of(const Plugin *plugin) {
    if (!plugin->moves)
        return "none";
    return has_two_players(plugin->moves) ? "moves, for two players (try --play)"
                                          : "moves, for one player (try --play)";
}

void print_info(const Plugin *plugin, const char *path) {
    const EnginePlugin *game = plugin->game;
    g_autoptr(GString) options = g_string_new(game->option_count ? "" : "none");
    for (size_t i = 0; i < game->option_count; i++)
        g_string_append_printf(options, "--set %s=%s\n    %s\n", game->options[i].name,
                               value_pattern(&game->options[i]), game->options[i].help);
    print_line("%s %s: %s", game->name, game->version, game->summary);
    print_section("Input", game->input_format);
    print_section("Options", options->str);
    print_section("Capabilities", capabilities_of(plugin));
    print_section("Path", path);
    print_section("Sample", game->sample);
    print_section("Its answer", game->sample_answer);
}
