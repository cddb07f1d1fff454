#include "cli/values.h"

#include "base/status.h"

const char *value_pattern(const EngineOption *option) {
    static const char *const patterns[] = {[ENGINE_OPTION_NUMBER] = "NUMBER",
                                           [ENGINE_OPTION_POINT] = "X,Y",
                                           [ENGINE_OPTION_TEXT] = "TEXT"};
    return option->kind == ENGINE_OPTION_CHOICE ? option->choices : patterns[option->kind];
}

static bool parse_choice(const EngineOption *option, EngineValue *value) {
    g_auto(GStrv) choices = g_strsplit(option->choices, "|", -1);
    for (value->number = 0; choices[value->number]; value->number++)
        if (g_ascii_strcasecmp(choices[value->number], value->text) == 0)
            return true;
    return false;
}

static bool parse_value(const EngineOption *option, EngineValue *value) {
    const char *at = value->text;
    uint32_t pair[2] = {0};
    switch (option->kind) {
    case ENGINE_OPTION_CHOICE:
        return parse_choice(option, value);
    case ENGINE_OPTION_NUMBER:
        return engine_scan_number(&at, &value->number) && !*at && value->number < UINT32_MAX;
    case ENGINE_OPTION_POINT:
        if (engine_scan_list(&at, ",", pair, 2) != 2 || *at || MAX(pair[0], pair[1]) > INT32_MAX)
            return false;
        value->point = (EnginePoint){(int32_t)pair[0], (int32_t)pair[1]};
        return true;
    default:
        return true;
    }
}

static bool assign(const EnginePlugin *game, const char *assignment, EngineValue *values,
                   GError **error) {
    const size_t key_length = strcspn(assignment, "=");
    g_autoptr(GString) keys = g_string_new(NULL);
    for (size_t i = 0; i < game->option_count; i++) {
        const EngineOption *option = &game->options[i];
        g_string_append_printf(keys, "%s%s", i > 0 ? ", " : "", option->name);
        if (strlen(option->name) != key_length ||
            strncmp(assignment, option->name, key_length) != 0)
            continue;
        values[i] = (EngineValue){.text = assignment + key_length + 1};
        return (assignment[key_length] && parse_value(option, &values[i])) ||
               fail_with(error, "expected %s=%s", option->name, value_pattern(option));
    }
    if (game->option_count == 0)
        return fail_with(error, "%s has no options", game->name);
    return fail_with(error, "unknown key; the options of %s are: %s", game->name, keys->str);
}

EngineValue *values_parse(const EnginePlugin *game, char *const *assignments, GError **error) {
    EngineValue *values = g_new0(EngineValue, game->option_count + 1);
    for (; assignments && *assignments; assignments++)
        if (!assign(game, *assignments, values, error)) {
            g_prefix_error(error, "--set %s: ", *assignments);
            g_free(values);
            return NULL;
        }
    return values;
}
