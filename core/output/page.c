#include "output/page.h"

#include "base/text.h"

void page_add_source(const Page *page, GString *out) {
    text_add_clean(out, page->task->source.file);
    text_add_char(out, ':');
    text_add_number(out, (int64_t)page->task->source.line);
    text_add_char(out, ':');
}

void page_add_answer_line(const Page *page, GString *out, const char *answer) {
    if (page->style->name_sources) {
        page_add_source(page, out);
        text_add_char(out, ' ');
    }
    text_add(out, answer);
    text_add_char(out, '\n');
}
