#include "beliefs.h"

/* No opinion comes nearer to 0 or 1, so that a line can always overrule another. */
static const double LEAST_DOUBT = 1e-4;

/* A line with a white cell added at each end, which makes the outer gaps like the inner ones.
 * State s can then only lie on the places s + shift, for the `shifts` smallest shifts. */
typedef struct Weighing {
    const Line *line;
    uint32_t shifts;
    double black[MAX_STATES], white[MAX_STATES]; /* by place: the weight of that colour */
    double white_total[MAX_STATES];              /* by place: of the arrangements white there */
} Weighing;

bool beliefs_init(Beliefs *beliefs, EngineJob *job, const Board *board) {
    /* Gaps and shifts add up to side + 3 at most, so their product is at most this square. */
    const size_t half = (board->width > board->height ? board->width : board->height) / 2 + 2;
    *beliefs = (Beliefs){.of_rows = engine_alloc(job, board->cell_count, sizeof(double)),
                         .of_columns = engine_alloc(job, board->cell_count, sizeof(double)),
                         .gap_weights = engine_alloc(job, half * half, sizeof(double))};
    if (!beliefs->of_rows || !beliefs->of_columns || !beliefs->gap_weights)
        return false;
    for (uint32_t cell = 0; cell < board->cell_count; cell++)
        beliefs->of_rows[cell] = beliefs->of_columns[cell] = 0.5;
    return true;
}

/* Returns whether the line has an unknown cell. */
static bool set_weights(Weighing *weighing, const Colour *grid, const double *crossing) {
    const Line *line = weighing->line;
    bool open = false;
    for (uint32_t place = 0; place < line->length + 2; place++) {
        const bool inside = place >= 1 && place <= line->length;
        const uint32_t cell = line_cell(line, place - 1);
        const Colour colour = inside ? grid[cell] : WHITE;
        const double black = colour == UNKNOWN ? crossing[cell] : colour;
        weighing->black[place] = black;
        weighing->white[place] = 1 - black;
        weighing->white_total[place] = 0;
        open |= colour == UNKNOWN;
    }
    return open;
}

static void pass_black_state(const Weighing *weighing, uint32_t state, double *restrict by_shift) {
    const double *black = &weighing->black[state];
    for (size_t shift = 0; shift < weighing->shifts; shift++)
        by_shift[shift] *= black[shift];
}

/* Records, for each gap and shift, the weight of all ways to fill the line up to there. Returns
 * the end of the record, whose last entry is the weight of all arrangements. */
static const double *weigh_beginnings(const Weighing *weighing, double *restrict record) {
    double by_shift[MAX_STATES];
    memset(by_shift, 0, weighing->shifts * sizeof(double));
    by_shift[0] = 1;
    for (uint32_t state = 0; state < weighing->line->state_count; state++) {
        if (!line_is_gap(weighing->line, state)) {
            pass_black_state(weighing, state, by_shift);
            continue;
        }
        double staying = 0;
        for (size_t shift = 0; shift < weighing->shifts; shift++) {
            staying = (staying + by_shift[shift]) * weighing->white[state + shift];
            *record++ = by_shift[shift] = staying;
        }
    }
    return record;
}

/* Reads the record backwards, joining each beginning to all the ways to end the line. */
static void weigh_endings(Weighing *weighing, const double *record) {
    double by_shift[MAX_STATES];
    memset(by_shift, 0, weighing->shifts * sizeof(double));
    by_shift[weighing->shifts - 1] = 1;
    for (uint32_t state = weighing->line->state_count; state-- > 0;) {
        if (!line_is_gap(weighing->line, state)) {
            pass_black_state(weighing, state, by_shift);
            continue;
        }
        double staying = 0;
        for (size_t shift = weighing->shifts; shift-- > 0;) {
            const double ending = staying + by_shift[shift];
            weighing->white_total[state + shift] += *--record * ending;
            by_shift[shift] = staying = ending * weighing->white[state + shift];
        }
    }
}

/* The chance of black after two independent opinions. */
static double combine(double one, double other) {
    return one * other / (one * other + (1 - one) * (1 - other));
}

static double clamp(double chance, double margin) {
    const double raised = chance > margin ? chance : margin;
    return raised < 1 - margin ? raised : 1 - margin;
}

static void revise(Weighing *weighing, const Line *line, const Colour *grid, const double *crossing,
                   double *own, double *record) {
    weighing->line = line;
    weighing->shifts = line->length + 3 - line->state_count;
    if (!set_weights(weighing, grid, crossing))
        return;
    const double *record_end = weigh_beginnings(weighing, record);
    const double total = record_end[-1];
    if (total <= 0) /* underflow, on a long line that is at odds with its crossing lines */
        return;
    weigh_endings(weighing, record_end);
    for (uint32_t place = 0; place < line->length; place++) {
        const uint32_t cell = line_cell(line, place);
        if (grid[cell] != UNKNOWN)
            continue;
        const double black = clamp(1 - weighing->white_total[place + 1] / total, 0);
        /* Takes the crossing line's opinion back out, or it would hear its own echo. */
        own[cell] = clamp(combine(black, 1 - crossing[cell]), LEAST_DOUBT);
    }
}

void beliefs_sweep(Beliefs *beliefs, const Board *board) {
    Weighing weighing = {0};
    const Line *rows = board->lines, *columns = &board->lines[board->height];
    for (uint32_t y = 0; y < board->height; y++)
        revise(&weighing, &rows[y], board->colours, beliefs->of_columns, beliefs->of_rows,
               beliefs->gap_weights);
    for (uint32_t x = 0; x < board->width; x++)
        revise(&weighing, &columns[x], board->colours, beliefs->of_rows, beliefs->of_columns,
               beliefs->gap_weights);
}

double beliefs_chance_of_black(const Beliefs *beliefs, uint32_t cell) {
    return combine(beliefs->of_rows[cell], beliefs->of_columns[cell]);
}
