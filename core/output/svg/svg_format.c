/* Lays out one puzzle's section: grids flow from left to right and wrap, sentences take whole
 * lines, and the legend comes last. */
#include "base/text.h"
#include "output/page.h"
#include "output/svg/document.h"
#include "output/svg/figure.h"
#include "output/svg/markup.h"
#include "output/svg/shapes.h"

enum { PAGE_WIDTH = 900, GAP = 18, LINE_HEIGHT = 21, FONT = 14, WRAP_CHARACTERS = 96 };

/* Returns where a box of this size goes: beside the last one if it fits, else below. */
static EnginePoint place(Flow *flow, int width, int height) {
    if (flow->x > 0 && flow->x + width > PAGE_WIDTH) {
        flow->y += flow->row_height + GAP / 2;
        flow->x = flow->row_height = 0;
    }
    const EnginePoint corner = {flow->x, flow->y};
    flow->width = MAX(flow->width, flow->x + width);
    flow->row_height = MAX(flow->row_height, height);
    flow->x += width + GAP;
    return corner;
}

static void end_row(Flow *flow, int gap) {
    flow->y += flow->row_height + gap;
    flow->x = flow->row_height = 0;
}

/* The end of the first line of `text`: after the last space that fits, if there is one. */
static const char *wrap_point(const char *text) {
    const char *at = text, *after_space = NULL;
    for (int count = 0; *at && count < WRAP_CHARACTERS; count++, at = g_utf8_next_char(at))
        if (*at == ' ')
            after_space = at + 1;
    return *at && after_space ? after_space : at;
}

static void add_lines(Page *page, const char *text, const char *attributes, int font_size) {
    do {
        const char *rest = wrap_point(text);
        g_autofree char *line = g_strndup(text, (size_t)(rest - text));
        const EnginePoint corner = place(&page->flow, svg_text_width(line, font_size), LINE_HEIGHT);
        svg_add_text(page->out, corner.x, corner.y + FONT, attributes, line);
        end_row(&page->flow, 0);
        text = rest;
    } while (*text);
}

static void begin(Page *page) {
    page->flow = (Flow){.start = page->out->len};
    text_extend(page->out, sizeof(SectionHeader));
    g_autoptr(Text) heading = text_new("");
    if (page->style->name_sources || page->task->fault) {
        page_add_source(page, heading);
        text_add_char(heading, ' ');
    }
    if (page->task->source.title)
        text_add_clean(heading, page->task->source.title);
    if (heading->len > 0)
        add_lines(page, heading->str, " font-size=\"16\" font-weight=\"700\"", 18);
}

static void sentence(Page *page, const char *text) {
    if (page->after_grid)
        end_row(&page->flow, GAP);
    add_lines(page, text, "", FONT);
}

static void grid(Page *page, const EngineGrid *drawn) {
    Flow *flow = &page->flow;
    const bool is_frame = drawn->flags & ENGINE_GRID_FRAME;
    if (page->after_grid ? is_frame != flow->in_strip : flow->y > 0)
        end_row(flow, page->after_grid ? GAP : GAP / 2);
    flow->in_strip = is_frame;
    const Figure figure = figure_measure(drawn);
    const EnginePoint corner = place(flow, figure.width, figure.height);
    figure_add(page->out, &figure, corner.x, corner.y);
    legend_add_symbols(&page->legend, drawn);
    legend_add_paths(&page->legend, drawn);
}

static void add_legend(Page *page) {
    enum { SWATCH = 18, TEXT_OFFSET = SWATCH + 6, LEGEND_FONT = 12 };
    end_row(&page->flow, page->after_grid ? GAP : GAP / 2);
    for (size_t i = 0; i < page->legend.count; i++) {
        const LegendEntry *entry = &page->legend.entries[i];
        const int width = TEXT_OFFSET + svg_text_width(entry->meaning, LEGEND_FONT);
        const EnginePoint corner = place(&page->flow, width, SWATCH);
        figure_open_cells(page->out, corner.x, corner.y, SWATCH);
        svg_add_swatch(page->out, &entry->look);
        text_add(page->out, "</g>");
        svg_add_text(page->out, corner.x + TEXT_OFFSET, corner.y + 13, " font-size=\"12\"",
                     entry->meaning);
    }
}

static void end_section(Page *page) {
    Flow *flow = &page->flow;
    end_row(flow, 0);
    const SectionHeader header = {page->out->len - flow->start - sizeof header, flow->width,
                                  flow->y};
    memcpy(page->out->str + flow->start, &header, sizeof header);
}

static void end(Page *page) {
    if (page->item_count == 0)
        sentence(page, page->answer->str);
    if (page->legend.count > 0)
        add_legend(page);
    end_section(page);
}

static void unanswered(Page *page, const char *word, const char *message) {
    g_autoptr(Text) text = text_new(word);
    text_add(text, ": ");
    text_add_clean(text, message);
    begin(page);
    add_lines(page, text->str, "", FONT);
    end_section(page);
}

const Format svg_format = {"svg", begin, sentence, grid, end, unanswered};
