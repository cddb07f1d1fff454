/* A libFuzzer target for one game, linked in: parse, solve and render, in every format. */
#include "run/answer_text.h"

#include <jansson.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool coin(GRand *random) {
    return g_rand_int_range(random, 0, 4) == 0;
}

static EngineValue *random_values(GRand *random) {
    EngineValue *values = g_new0(EngineValue, engine_plugin.option_count + 1);
    const bool gives_points = coin(random);
    for (size_t i = 0; i < engine_plugin.option_count; i++) {
        const EngineOption *option = &engine_plugin.options[i];
        if (option->kind == ENGINE_OPTION_POINT && gives_points)
            values[i] = (EngineValue){
                "X,Y", .point = {g_rand_int_range(random, 0, 4), g_rand_int_range(random, 0, 4)}};
        else if (option->kind == ENGINE_OPTION_CHOICE && strchr(option->choices, '|') &&
                 coin(random))
            values[i] = (EngineValue){"second", .number = 1};
    }
    return values;
}

static void assert_harmless(const GString *text) {
    g_assert(g_utf8_validate_len(text->str, text->len, NULL) && !strchr(text->str, '\033'));
}

static void assert_json_lines(const GString *text) {
    for (const char *line = text->str; *line; line = strchr(line, '\n') + 1) {
        json_auto_t *object = json_loadb(line, strcspn(line, "\n"), JSON_REJECT_DUPLICATES, NULL);
        g_assert(json_is_object(object));
    }
}

/* The flags come from a hash of the input, so that a game's samples are seeds as they are. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Format *const formats[] = {&text_format, &json_format, &svg_format};
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GRand) random = g_rand_new_with_seed(g_bytes_hash(bytes));
    g_autofree EngineValue *values = random_values(random);
    Plan plan = {.request.values = values,
                 .budget = {.microseconds = 20000, .bytes = (size_t)64 << MIB_SHIFT}};
    plan.request.strict = coin(random);
    plan.request.verify = coin(random);
    const bool adopted = plugin_adopt(&engine_plugin, &plan.plugin, NULL);
    g_assert(adopted);
    const Format *format = formats[g_rand_int_range(random, 0, G_N_ELEMENTS(formats))];
    plan_output(&plan, format, false, g_rand_boolean(random));

    g_auto(Parcel) parcel = {0};
    parcel_init(&parcel);
    answer_text(&plan, (const char *)data, size, &parcel);
    g_assert(parcel.status != STATUS_CRASH);
    assert_harmless(parcel.errors);
    if (format == &text_format)
        assert_harmless(parcel.out);
    if (format == &json_format && parcel.out->len < 100000)
        assert_json_lines(parcel.out);
    return 0;
}
