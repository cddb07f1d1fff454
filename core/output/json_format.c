/* JSON Lines. The game's facts arrive between begin and end; sentences and grids, which only
 * --explain asks for, wait in `scene` and come last. */
#include "base/text.h"
#include "output/page.h"

static void begin_object(Page *page, const char *status) {
    const Source *source = &page->task->source;
    Json *json = &page->facts;
    *json = (Json){.out = page->out};
    json_put_open(json, NULL, ENGINE_RECORD);
    json_put_text(json, "game", page->game);
    json_put_open(json, "source", ENGINE_RECORD);
    json_put_text(json, "file", source->file);
    json_put_number(json, "line", (int64_t)source->line);
    json_put_close(json);
    if (source->title)
        json_put_text(json, "title", source->title);
    json_put_text(json, "status", status);
}

static void end_object(Page *page) {
    json_put_close(&page->facts);
    text_add_char(page->out, '\n');
}

static void begin(Page *page) {
    begin_object(page, "solved");
    json_put_text(&page->facts, "answer", page->answer->str);
    if (page->request->report) {
        page->scene = (Json){.out = g_string_truncate(page->scene.out, 0)};
        json_put_open(&page->scene, NULL, ENGINE_LIST);
    }
}

static void sentence(Page *page, const char *text) {
    json_put_text(&page->scene, NULL, text);
}

static void put_clues(Json *json, const char *name, const EngineClue *clues, size_t count) {
    if (!clues)
        return;
    json_put_open(json, name, ENGINE_LIST);
    for (size_t i = 0; i < count; i++) {
        json_put_open(json, NULL, ENGINE_LIST);
        for (size_t k = 0; k < clues[i].count; k++)
            json_put_number(json, NULL, clues[i].numbers[k]);
        json_put_close(json);
    }
    json_put_close(json);
}

static void grid(Page *page, const EngineGrid *drawn) {
    Json *json = &page->scene;
    json_put_open(json, NULL, ENGINE_RECORD);
    if (drawn->caption)
        json_put_text(json, "caption", drawn->caption);
    json_put_rows(json, "rows", drawn);
    put_clues(json, "row_clues", drawn->row_clues, drawn->height);
    put_clues(json, "column_clues", drawn->column_clues, drawn->width);
    json_put_close(json);
}

static void end(Page *page) {
    if (page->request->report) {
        json_put_close(&page->scene);
        json_put_literal(&page->facts, "scene", page->scene.out->str);
    }
    end_object(page);
}

static void unanswered(Page *page, const char *word, const char *message) {
    begin_object(page, strcmp(word, WORD_FOR_INVALID) == 0 ? "invalid" : "unknown");
    json_put_text(&page->facts, "message", message);
    end_object(page);
}

const Format json_format = {"json", begin, sentence, grid, end, unanswered};
