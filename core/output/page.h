/* One puzzle's output while it is being written, and the formats that write it. */
#ifndef CORE_PAGE_H
#define CORE_PAGE_H

#include "input/task.h"
#include "output/json.h"
#include "output/legend.h"

typedef struct Format Format;

typedef struct Style {
    const Format *format;
    bool brief;
    bool color;
    bool name_sources; /* there are several input files */
    bool echo_answers; /* the report goes to a file, so the answers go to standard output too */
} Style;

/* Where the next thing goes in a picture, in pixels. */
typedef struct Flow {
    size_t start; /* of this puzzle, in `out` */
    int x, y;
    int row_height, width;
    bool in_strip; /* the last grid was a frame */
} Flow;

typedef struct Page {
    const Style *style;
    const EngineRequest *request;
    const char *game;
    const Task *task;
    GString *out;
    GString *answer;   /* cleaned */
    size_t item_count; /* sentences and grids so far */
    bool after_grid;
    Legend legend;
    Json facts, scene; /* for JSON */
    Flow flow;         /* for SVG */
} Page;

/* Sentences arrive cleaned, and grids checked. A puzzle gets begin ... end, or else unanswered. */
struct Format {
    const char *name;
    void (*begin)(Page *page);
    void (*sentence)(Page *page, const char *text);
    void (*grid)(Page *page, const EngineGrid *grid);
    void (*end)(Page *page);
    /* `word` stands in for the one-line answer: "error" or "unknown". */
    void (*unanswered)(Page *page, const char *word, const char *message);
};

extern const Format text_format, json_format, svg_format;

#define WORD_FOR_INVALID "error"
#define WORD_FOR_LIMIT "unknown"

/* Adds "FILE:LINE:". */
void page_add_source(const Page *page, GString *out);

/* Adds the line that --brief prints. */
void page_add_answer_line(const Page *page, GString *out, const char *answer);

#endif
