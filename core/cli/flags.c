#include "cli/flags.h"

static const char usage[] = "Solves, checks and explains puzzles.\n\n"
                            "  engine --game NAME [FILE...]     no FILE, or -, is standard input\n"
                            "  engine --game NAME --play FILE\n"
                            "  engine --list | --info NAME | --new NAME | --check NAME|PATH";

static const char statuses[] =
    "Exit status: 0 all answered; 1 invalid input, or a failed --check or --verify; 2 wrong\n"
    "usage, no such game, or I/O failed; 3 a limit was reached; 4 a plugin crashed.";

static gboolean add_file(const char *name, const char *path, gpointer data, GError **error) {
    (void)name, (void)error;
    g_ptr_array_add(((Flags *)data)->files, g_strdup(path));
    return TRUE;
}

/* Values are taken as file names, since GOption's strings must be text in the current locale. */
#define SWITCH(name, letter, field, help)                                                          \
    { name, letter, 0, G_OPTION_ARG_NONE, &flags->field, help, NULL }
#define VALUE(name, letter, field, help, value)                                                    \
    { name, letter, 0, G_OPTION_ARG_FILENAME, &flags->field, help, value }
#define VALUES(name, field, help, value)                                                           \
    { name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->field, help, value }
#define FILES(name, help, value)                                                                   \
    { name, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, (gpointer)add_file, help, value }

static GOptionGroup *describe_flags(Flags *flags) {
    const GOptionEntry entries[] = {
        VALUE("game", 0, game, "The game to solve, or the path of its plugin", "NAME"),
        FILES("input-file", "The same as naming FILE", "FILE"),
        VALUE("output-file", 'o', output_file, "Replace FILE with the output", "FILE"),
        SWITCH("brief", 0, brief, "One line for each puzzle"),
        SWITCH("explain", 0, explain, "Show why each answer holds"),
        SWITCH("verify", 0, verify, "Compare with the answers that the input states"),
        VALUE("format", 'f', format, "text, json or svg", "FORMAT"),
        VALUES("set", assignments, "Set one of the game's own options", "KEY=VALUE"),
        SWITCH("strict", 0, strict, "Enforce the game's original limits"),
        VALUE("jobs", 'j', jobs, "Threads (default: one a core)", "N"),
        VALUE("time-limit", 0, time_limit, "For one puzzle (default: none)", "SECONDS"),
        VALUE("memory-limit", 0, memory_limit, "For one puzzle (default: half of what is free)",
              "MIB"),
        VALUE("color", 0, color, "auto, always or never", "WHEN"),
        SWITCH("play", 0, play, "Play the puzzle in FILE"),
        SWITCH("list", 0, list, "List the games"),
        VALUE("info", 0, info, "Show a game's input format and options", "NAME"),
        VALUE("new", 0, new_game, "Start a game of your own in ./NAME/", "NAME"),
        VALUE("check", 0, check, "Test a plugin against the interface", "NAME|PATH"),
        SWITCH("include-dir", 0, include_dir, "Print the folder of the plugin headers"),
        VALUES("plugin-dir", plugin_folders, "Look for games in DIR first", "DIR"),
        VALUE("config", 0, config, "Read FILE instead of your engine.conf", "FILE"),
        SWITCH("version", 0, version, "Print the version"),
        SWITCH("help", 'h', help, "Print this help"),
        FILES(G_OPTION_REMAINING, NULL, "[FILE...]"),
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group = g_option_group_new("engine", "Options:", "", flags, NULL);
    g_option_group_add_entries(group, entries);
    return group;
}

static bool check_combination(const Flags *flags, GError **error) {
    const int commands = !!flags->game + !!flags->info + !!flags->new_game + !!flags->check +
                         flags->list + flags->include_dir;
    if (flags->help || flags->version)
        return true;
    if (commands != 1)
        return fail_with(error, "give one of --game, --list, --info, --new or --check");
    if (!flags->game && (flags->files->len > 0 || flags->output_file || flags->play))
        return fail_with(error, "files, --output-file and --play go with --game");
    if (flags->output_file && !*flags->output_file)
        return fail_with(error, "the name after --output-file is empty");
    if (flags->play && (flags->output_file || flags->format || flags->brief))
        return fail_with(error, "--play does not go with --output-file, --format or --brief");
    if (flags->play && (flags->files->len != 1 || strcmp(flags->files->pdata[0], "-") == 0))
        return fail_with(
            error,
            "--play reads moves from standard input, so name the puzzle's FILE, and no other");
    if (flags->brief && flags->format && g_ascii_strcasecmp(flags->format, svg_format.name) == 0)
        return fail_with(error, "--brief gives lines, so it does not go with --format svg");
    return true;
}

/* A copy of `argv` with "-j2", which make has taught everyone, spelt as GOption wants it. */
static char **spell_out_jobs(char **argv) {
    char **arguments = g_strdupv(argv);
    for (char **argument = arguments; *argument && strcmp(*argument, "--") != 0; argument++)
        if (g_str_has_prefix(*argument, "-j") && g_ascii_isdigit((*argument)[2])) {
            g_autofree char *attached = *argument;
            *argument = g_strconcat("--jobs=", attached + 2, NULL);
        }
    return arguments;
}

bool flags_parse(Flags *flags, char **argv, GError **error) {
    *flags = (Flags){.files = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_auto(GStrv) arguments = spell_out_jobs(argv);
    g_set_prgname("engine");
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_main_group(context, describe_flags(flags));
    if (!g_option_context_parse_strv(context, &arguments, error) ||
        !check_combination(flags, error))
        return false;
    if (flags->help) {
        g_option_context_set_summary(context, usage);
        g_option_context_set_description(context, statuses);
        flags->help_text = g_option_context_get_help(context, TRUE, NULL);
    }
    if (flags->files->len == 0)
        g_ptr_array_add(flags->files, g_strdup("-"));
    g_ptr_array_add(flags->files, NULL);
    return true;
}

void flags_clear(Flags *flags) {
    char *const strings[] = {flags->game,       flags->info,         flags->new_game,
                             flags->check,      flags->output_file,  flags->config,
                             flags->format,     flags->color,        flags->jobs,
                             flags->time_limit, flags->memory_limit, flags->help_text};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    g_strfreev(flags->assignments);
    g_strfreev(flags->plugin_folders);
    g_ptr_array_unref(flags->files);
}

bool flags_apply(const Flags *flags, Settings *settings, GError **error) {
    const struct {
        const char *key, *value;
    } given[] = {{"format", flags->format},
                 {"color", flags->color},
                 {"jobs", flags->jobs},
                 {"time-limit", flags->time_limit},
                 {"memory-limit", flags->memory_limit}};
    /* Flags beat the environment, which beats the configuration; so does --brief a format. */
    const char *no_color = g_getenv("NO_COLOR");
    if (no_color && *no_color)
        settings->color = COLOR_NEVER;
    if (flags->brief)
        settings->format = &text_format;
    for (size_t i = 0; i < G_N_ELEMENTS(given); i++)
        if (given[i].value && !settings_set(settings, given[i].key, given[i].value, error)) {
            g_prefix_error(error, "--%s %s: ", given[i].key, given[i].value);
            return false;
        }
    return true;
}
