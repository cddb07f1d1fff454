/* Plain or coloured text. A blank line follows a grid, and parts one report from the next. */
#include "base/text.h"
#include "output/page.h"
#include "output/text_grid.h"

static void begin(Page *page) {
    (void)page;
}

static void add_heading(Page *page) {
    if (page->task->follows_another)
        text_add_char(page->out, '\n');
    if (page->style->name_sources) {
        page_add_source(page, page->out);
        text_add_char(page->out, '\n');
    }
    if (page->request->explain && page->task->source.title) {
        text_add_clean(page->out, page->task->source.title);
        text_add_char(page->out, '\n');
    }
}

static void start_item(Page *page) {
    if (page->item_count == 0)
        add_heading(page);
    else if (page->after_grid)
        text_add_char(page->out, '\n');
}

static void sentence(Page *page, const char *text) {
    start_item(page);
    text_add(page->out, text);
    text_add_char(page->out, '\n');
}

static void grid(Page *page, const EngineGrid *drawn) {
    start_item(page);
    if (drawn->caption) {
        text_add_clean(page->out, drawn->caption);
        text_add_char(page->out, '\n');
    }
    text_add_grid(page->out, drawn, page->style->color);
    if (page->request->explain)
        legend_add_symbols(&page->legend, drawn);
}

static void end(Page *page) {
    if (page->item_count == 0)
        page_add_answer_line(page, page->out, page->answer->str);
    for (size_t i = 0; i < page->legend.count; i++) {
        text_add(page->out, i == 0 ? "\n" : "   ");
        text_add_glyph(page->out, &page->legend.entries[i].look, page->style->color);
        text_add_char(page->out, ' ');
        text_add_clean(page->out, page->legend.entries[i].meaning);
        text_add(page->out, i + 1 == page->legend.count ? "\n" : "");
    }
}

/* The message is on standard error. Only --brief keeps the place of an invalid puzzle. */
static void unanswered(Page *page, const char *word, const char *message) {
    (void)message;
    if (page->style->brief || strcmp(word, WORD_FOR_LIMIT) == 0)
        page_add_answer_line(page, page->out, word);
}

const Format text_format = {"text", begin, sentence, grid, end, unanswered};
