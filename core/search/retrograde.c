#include "search/retrograde.h"

enum { POLL_INTERVAL = 4096 };
static const size_t NO_MOVE = SIZE_MAX;

typedef struct Node {
    size_t last_move_in; /* heads the list of the moves that lead here */
    StateId best;        /* once decided, the successor in best play */
    uint16_t moves_left; /* those not yet known to lose */
    uint8_t status;      /* an EngineStatus: who moves, until it becomes who wins */
    bool on_line;
} Node;

/* A move, in the list of those that lead to one state. */
typedef struct Move {
    size_t earlier_move_in;
    StateId from;
} Move;

typedef struct Graph {
    StateSpace *space;
    Node *nodes;
    size_t node_count, node_capacity;
    Move *moves;
    size_t move_count, move_capacity;
} Graph;

/* Makes room for `needed` items. NULL means a limit. */
static void *reserve(EngineJob *job, void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 1024;
    return engine_resize(job, items, *capacity, size);
}

static bool add_new_nodes(Graph *graph) {
    const StateSpace *space = graph->space;
    graph->nodes =
        reserve(space->job, graph->nodes, &graph->node_capacity, space->count, sizeof(Node));
    if (!graph->nodes)
        return false;
    for (; graph->node_count < space->count; graph->node_count++)
        graph->nodes[graph->node_count] = (Node){
            .last_move_in = NO_MOVE, .status = (uint8_t)space_status(space, graph->node_count)};
    return true;
}

static bool add_moves(Graph *graph, StateId from) {
    StateSpace *space = graph->space;
    if (!space_expand(space, from) || !add_new_nodes(graph))
        return false;
    graph->moves = reserve(space->job, graph->moves, &graph->move_capacity,
                           graph->move_count + space->next_count, sizeof(Move));
    if (!graph->moves)
        return false;
    graph->nodes[from].moves_left = (uint16_t)space->next_count;
    for (size_t i = 0; i < space->next_count; i++) {
        Node *to = &graph->nodes[space->next[i]];
        graph->moves[graph->move_count] = (Move){to->last_move_in, from};
        to->last_move_in = graph->move_count++;
    }
    return true;
}

static bool is_won(const Node *node) {
    return node->status == ENGINE_FIRST_WON || node->status == ENGINE_SECOND_WON;
}

/* The queue holds states in order of their distance from the end. So the first winning move that
 * a state hears of is its quickest, and the last losing move is its slowest. */
static bool decide_backwards(Graph *graph, StateId *queue) {
    size_t tail = 0;
    for (StateId id = 0; id < graph->node_count; id++)
        if (is_won(&graph->nodes[id])) {
            graph->nodes[id].best = id;
            queue[tail++] = id;
        }
    for (size_t head = 0; head < tail && !is_won(&graph->nodes[0]); head++) {
        if (head % POLL_INTERVAL == 0 && engine_stopped(graph->space->job))
            return false;
        const Node decided = graph->nodes[queue[head]];
        for (size_t at = decided.last_move_in; at != NO_MOVE;
             at = graph->moves[at].earlier_move_in) {
            Node *node = &graph->nodes[graph->moves[at].from];
            if (is_won(node) || (win_for(node->status) != decided.status && --node->moves_left > 0))
                continue;
            node->status = decided.status;
            node->best = queue[head];
            queue[tail++] = graph->moves[at].from;
        }
    }
    return true;
}

static size_t trace_win(const Graph *graph, StateId *line) {
    size_t count = 1;
    line[0] = 0;
    for (StateId id = 0; graph->nodes[id].best != id; id = graph->nodes[id].best)
        line[count++] = graph->nodes[id].best;
    return count;
}

/* Among the successors just listed, one that keeps the draw; one that repeats, if possible. */
static StateId drawing_move(const Graph *graph) {
    StateId chosen = 0;
    for (size_t i = graph->space->next_count; i-- > 0;) {
        const StateId id = graph->space->next[i];
        if (graph->nodes[id].on_line)
            return id;
        if (!is_won(&graph->nodes[id]))
            chosen = id;
    }
    return chosen;
}

/* An undecided state with a move left has one to another undecided state. Returns 0 at a limit. */
static size_t trace_draw(Graph *graph, StateId *line) {
    size_t count = 1;
    line[0] = 0;
    for (StateId id = 0; !graph->nodes[id].on_line && graph->nodes[id].moves_left > 0;) {
        graph->nodes[id].on_line = true;
        if (!space_expand(graph->space, id))
            return 0;
        id = drawing_move(graph);
        line[count++] = id;
    }
    return count;
}

bool solve_retrograde(StateSpace *space, EnginePlay *play) {
    Graph graph = {.space = space};
    if (!add_new_nodes(&graph))
        return false;
    for (StateId id = 0; id < graph.node_count; id++)
        if (!add_moves(&graph, id))
            return false;

    /* First the queue, then the line, which repeats one state at most. */
    StateId *ids = engine_alloc(space->job, graph.node_count + 1, sizeof *ids);
    if (!ids || !decide_backwards(&graph, ids))
        return false;
    const bool won = is_won(&graph.nodes[0]);
    play->result = won ? graph.nodes[0].status : ENGINE_DRAWN;
    const size_t count = won ? trace_win(&graph, ids) : trace_draw(&graph, ids);
    return count > 0 && space_line(space, ids, count, play);
}
