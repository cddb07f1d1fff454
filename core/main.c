/* Reads the command line and the configuration, and runs the command that they give. */
#include "base/crash.h"
#include "cli/catalogue.h"
#include "cli/config.h"
#include "cli/flags.h"
#include "cli/values.h"
#include "kit/check.h"
#include "kit/scaffold.h"
#include "load/folders.h"
#include "load/home.h"
#include "play/play.h"
#include "run/run.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

/* In the order of the search. An empty name would mean the current folder, so it is left out. */
static GPtrArray *plugin_folders(const Flags *flags, const Settings *settings) {
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    const char *variable = g_getenv("ENGINE_PLUGIN_PATH");
    g_auto(GStrv) from_environment = g_strsplit(variable ? variable : "", ":", -1);
    char **const lists[] = {flags->plugin_folders, from_environment};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (char **folder = lists[i]; folder && *folder; folder++)
            if (**folder)
                g_ptr_array_add(folders, g_strdup(*folder));
    for (guint i = 0; i < settings->configured_folders->len; i++)
        g_ptr_array_add(folders, g_strdup(settings->configured_folders->pdata[i]));
    if (g_path_is_absolute(g_get_user_data_dir()))
        g_ptr_array_add(folders, g_build_filename(g_get_user_data_dir(), "engine/plugins", NULL));
    g_ptr_array_add(folders, g_strdup(home_path(HOME_PLUGINS)));
    return folders;
}

static size_t usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

static bool wants_color(const Flags *flags, const Settings *settings) {
    if (settings->color != COLOR_AUTO)
        return settings->color == COLOR_ALWAYS;
    return !flags->output_file && isatty(STDOUT_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static Status run_game(const Plugin *plugin, const Flags *flags, const Settings *settings,
                       GError **error) {
    g_autofree EngineValue *values = values_parse(plugin->game, flags->assignments, error);
    if (!values)
        return STATUS_TROUBLE;
    Plan plan = {
        .plugin = *plugin,
        .request = {.values = values, .strict = flags->strict, .verify = flags->verify},
        .style.color = wants_color(flags, settings),
        .budget = {.microseconds = settings->microseconds, .bytes = settings->memory_bytes},
    };
    const char *const *paths = (const char *const *)flags->files->pdata;
    if (flags->play)
        return play_puzzle(&plan, paths);
    plan_output(&plan, settings->format, flags->brief, flags->explain);
    return run_puzzles(&plan, paths, flags->output_file,
                       settings->jobs ? settings->jobs : usable_cores());
}

static Status use_plugin(const Flags *flags, const Settings *settings, const GPtrArray *folders,
                         GError **error) {
    const char *to_run = flags->game ? flags->game : flags->check;
    g_autofree char *path = folders_find(folders, flags->info ? flags->info : to_run, error);
    if (!path)
        return STATUS_TROUBLE;
    if (flags->check)
        return check_plugin(path, error);

    g_autofree char *name = plugin_name_of(path);
    Plugin plugin;
    crash_watch(name);
    if (!plugin_load(path, &plugin, error)) {
        g_prefix_error(error, "%s is refused: ", path);
        return STATUS_TROUBLE;
    }
    if (flags->game)
        return run_game(&plugin, flags, settings, error);
    print_info(&plugin, path);
    return STATUS_OK;
}

static Status run_configured(const Flags *flags, GError **error) {
    g_auto(Settings) settings = {0};
    settings_init(&settings);
    if (!config_load(&settings, flags->config, error) || !flags_apply(flags, &settings, error))
        return STATUS_TROUBLE;
    g_autoptr(GPtrArray) folders = plugin_folders(flags, &settings);
    if (!flags->list)
        return use_plugin(flags, &settings, folders, error);
    list_games(folders);
    return STATUS_OK;
}

static Status run_command(char **argv, GError **error) {
    g_auto(Flags) flags = {0};
    if (!flags_parse(&flags, argv, error)) {
        complain("%s (see engine --help)", (*error)->message);
        g_clear_error(error);
        return STATUS_TROUBLE;
    }
    if (flags.help)
        fputs(flags.help_text, stdout);
    else if (flags.version)
        printf("engine %s (plugin ABI %d)\n", ENGINE_VERSION, ENGINE_ABI_VERSION);
    else if (flags.include_dir)
        puts(home_path(HOME_HEADERS));
    else if (flags.new_game)
        return scaffold_game(flags.new_game, error) ? STATUS_OK : STATUS_TROUBLE;
    else
        return run_configured(&flags, error);
    return STATUS_OK;
}

typedef struct Process {
    char **argv;
    Status status;
} Process;

static void run_process(void *data) {
    Process *process = data;
    g_autoptr(GError) error = NULL;
    process->status = run_command(process->argv, &error);
    if (process->status != STATUS_TROUBLE && (fflush(stdout) != 0 || ferror(stdout))) {
        fail_with(&error, "cannot write standard output: %s", g_strerror(errno));
        process->status = status_worse(process->status, STATUS_TROUBLE);
    }
    if (error)
        complain("%s", error->message);
}

/* A file that we open must not take the place of a closed standard stream. Its stand-in is open
 * the wrong way round, so using it still fails. */
static bool reserve_standard_streams(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 &&
            /* cppcheck-suppress leakReturnValNotUsed ; it stays open, as fd */
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) != fd)
            return false;
    return true;
}

int main(int argc, char **argv) {
    (void)argc;
    if (!reserve_standard_streams()) {
        complain("a standard stream is closed, and /dev/null cannot stand in for it");
        return STATUS_TROUBLE;
    }
    Process process = {.argv = argv};
    crash_guard(run_process, &process);
    return (int)process.status;
}
