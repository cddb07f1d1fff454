#include "board.h"

/* Branch-free: the slot past the tail is spare, so writing to it is harmless. */
static void enqueue(LineQueue *queue, uint32_t line) {
    queue->lines[queue->tail % QUEUE_SIZE] = (uint16_t)line;
    queue->tail += !queue->waiting[line];
    queue->waiting[line] = true;
}

bool board_init(Board *board, EngineJob *job, const Nonogram *puzzle) {
    const uint32_t width = puzzle->width, height = puzzle->height, cell_count = width * height;
    *board = (Board){.width = width,
                     .height = height,
                     .cell_count = cell_count,
                     .lines = engine_alloc(job, height + width, sizeof(Line)),
                     .colours = engine_alloc(job, cell_count, sizeof(Colour)),
                     .origins = engine_alloc(job, cell_count, sizeof(Origin)),
                     .trail = engine_alloc(job, cell_count, sizeof(Literal))};
    if (!board->lines || !board->colours || !board->origins || !board->trail)
        return false;
    memset(board->colours, UNKNOWN, cell_count);
    for (uint32_t y = 0; y < height; y++)
        board->lines[y] = line_make(&puzzle->rows[y], y * width, 1, width);
    for (uint32_t x = 0; x < width; x++)
        board->lines[height + x] = line_make(&puzzle->columns[x], x, width, height);
    for (uint32_t line = 0; line < height + width; line++)
        enqueue(&board->queue, line);
    return true;
}

void board_paint(Board *board, Literal literal, Cause cause) {
    const uint32_t cell = cell_of(literal), x = cell % board->width, y = cell / board->width;
    board->origins[cell] = (Origin){board->level, board->painted, cause};
    board->trail[board->painted++] = literal;
    board->colours[cell] = colour_of(literal);
    enqueue(&board->queue, y);
    enqueue(&board->queue, board->height + x);
}

Cause board_examine_line(Board *board) {
    LineQueue *queue = &board->queue;
    const Cause line = {BY_LINE, queue->lines[queue->head % QUEUE_SIZE]};
    Deductions found;
    if (!line_deduce(&board->lines[line.index], board->colours, &found))
        return line;
    for (uint32_t i = 0; i < found.count; i++)
        board_paint(board, found.literals[i], line);
    /* Dequeued last: its own deductions tell a line nothing new, so they must not queue it. */
    queue->waiting[line.index] = false;
    queue->head++;
    return (Cause){NO_CAUSE, 0};
}

void board_retreat(Board *board, uint32_t level) {
    while (board->painted > 0 && board_level_of(board, board->trail[board->painted - 1]) > level)
        board->colours[cell_of(board->trail[--board->painted])] = UNKNOWN;
    board->level = level;
    for (LineQueue *queue = &board->queue; queue->head != queue->tail; queue->head++)
        queue->waiting[queue->lines[queue->head % QUEUE_SIZE]] = false;
}
