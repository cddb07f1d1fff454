#include "kit/check.h"

#include "cli/values.h"
#include "kit/trials.h"
#include "load/probe.h"

enum { TRIAL_SECONDS = 5 };

typedef struct Attempt {
    const char *path;
    const Trial *trial;
} Attempt;

static char *attempt_trial(const void *data, GError **error) {
    const Attempt *attempt = data;
    Subject subject = {.name = plugin_name_of(attempt->path)};
    if (!plugin_load(attempt->path, &subject.plugin, error))
        return NULL;
    subject.values = values_parse(subject.plugin.game, NULL, NULL);
    if (attempt->trial->needs_moves && !subject.plugin.moves)
        return g_strdup("skip");
    return attempt->trial->run(&subject, error) ? g_strdup("ok") : NULL;
}

static bool run_trial(const char *path, const Trial *trial) {
    g_autoptr(GError) error = NULL;
    bool printed = false;
    g_autofree char *verdict =
        probe_run(attempt_trial, &(Attempt){path, trial}, TRIAL_SECONDS, &printed, &error);
    if (verdict && !printed) {
        print_line("%-4s  %s", verdict, trial->name);
        return true;
    }
    print_line("FAIL  %s: %s", trial->name, error ? error->message : "it prints");
    const char *advice = error ? trial->advice : "Report with engine_fail and engine_say instead.";
    if (advice)
        print_line("      %s", advice);
    return false;
}

Status check_plugin(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        fail_with(error, "there is no file %s", path);
        return STATUS_TROUBLE;
    }
    bool passed = true;
    for (const Trial *trial = trials; trial->name; trial++) {
        const bool this_passed = run_trial(path, trial);
        passed = passed && this_passed;
        if (!this_passed && trial->is_essential)
            break;
    }
    print_line("%s %s", path, passed ? "passes" : "fails");
    return passed ? STATUS_OK : STATUS_INVALID;
}
