/* The generic search against plain value iteration, on games that are random graphs. */
#include "search/search.h"
#include "support/run.h"
#include "support/solo_job.h"

enum { MAX_NODES = 40, MAX_MOVES = 4, UNDECIDED = -1 };

/* A state is a node's number in its last byte, after zeros up to the size under test. */
typedef struct Graph {
    size_t state_size;
    int count;
    EngineStatus status[MAX_NODES];
    int move_count[MAX_NODES];
    uint8_t moves[MAX_NODES][MAX_MOVES];
} Graph;

static int node_of(const Graph *graph, const void *states, size_t index) {
    return ((const uint8_t *)states)[(index + 1) * graph->state_size - 1];
}

static EngineStatus status(const void *graph, const void *state) {
    return ((const Graph *)graph)->status[node_of(graph, state, 0)];
}

static size_t successors(const void *data, const void *state, void *next) {
    const Graph *graph = data;
    const int node = node_of(graph, state, 0);
    g_assert_false(is_over(graph->status[node]));
    for (size_t i = 0; i < (size_t)graph->move_count[node]; i++)
        ((uint8_t *)next)[(i + 1) * graph->state_size - 1] = graph->moves[node][i];
    return (size_t)graph->move_count[node];
}

static Graph random_graph(GRand *random, bool two_players) {
    static const size_t sizes[] = {1, 5, 8, 16, 27};
    Graph graph = {.state_size = sizes[g_rand_int_range(random, 0, G_N_ELEMENTS(sizes))]};
    graph.count = g_rand_int_range(random, 1, MAX_NODES + 1);
    for (int node = 0; node < graph.count; node++) {
        const bool ends = g_rand_int_range(random, 0, 6) == 0;
        graph.status[node] =
            (EngineStatus)(ends ? g_rand_int_range(random, ENGINE_FIRST_WON, ENGINE_DRAWN + 1)
                                : two_players && g_rand_boolean(random));
        if (!two_players && graph.status[node] == ENGINE_SECOND_WON)
            graph.status[node] = ENGINE_DRAWN;
        graph.move_count[node] = g_rand_int_range(random, 0, MAX_MOVES + 1);
        for (int i = 0; i < MAX_MOVES; i++)
            graph.moves[node][i] = (uint8_t)g_rand_int_range(random, 0, graph.count);
    }
    return graph;
}

/* For each node, the least number of moves within which `win` can be forced. */
static void count_distances(const Graph *graph, EngineStatus win, int *distance) {
    for (int node = 0; node < graph->count; node++)
        distance[node] = graph->status[node] == win ? 0 : UNDECIDED;
    for (int depth = 1; depth <= graph->count; depth++)
        for (int node = 0; node < graph->count; node++) {
            if (distance[node] != UNDECIDED || is_over(graph->status[node]))
                continue;
            int winning = 0;
            for (int i = 0; i < graph->move_count[node]; i++) {
                const int next = distance[graph->moves[node][i]];
                winning += next != UNDECIDED && next < depth;
            }
            if (winning > 0 &&
                (win_for(graph->status[node]) == win || winning == graph->move_count[node]))
                distance[node] = depth;
        }
}

static void assert_best_play(const Graph *graph, const EnginePlay *play, bool two_players) {
    int first[MAX_NODES] = {0}, second[MAX_NODES] = {0};
    count_distances(graph, ENGINE_FIRST_WON, first);
    count_distances(graph, ENGINE_SECOND_WON, second);
    int visits[MAX_NODES] = {0}, node = 0;
    for (size_t i = 0; i <= play->move_count; i++) {
        const int next = node_of(graph, play->states, i), left = (int)(play->move_count - i);
        g_assert_true(i == 0 ? next == 0
                             : memchr(graph->moves[node], next, (size_t)graph->move_count[node]) !=
                                   NULL);
        node = next;
        visits[node]++;
        g_assert_cmpint(first[node], ==, play->result == ENGINE_FIRST_WON ? left : UNDECIDED);
        g_assert_cmpint(second[node], ==, play->result == ENGINE_SECOND_WON ? left : UNDECIDED);
    }
    if (two_players)
        g_assert_true(is_over(graph->status[node]) || graph->move_count[node] == 0 ||
                      visits[node] == 2);
}

static void test_random_graphs(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int results[ENGINE_DRAWN + 1] = {0};
    for (int round = 0; round < 10000; round++) {
        const bool two_players = round % 2;
        const Graph graph = random_graph(random, two_players);
        const EngineMoves moves = {graph.state_size,
                                   MAX_MOVES,
                                   {two_players ? "A" : NULL},
                                   .status = status,
                                   .successors = successors};
        EngineJob *job = solo_job_new(0, 0);
        EnginePlay play = {0};
        g_assert_cmpint(search_from(job, (Rules){&moves, &graph}, (uint8_t[32]){0}, &play), ==,
                        ENGINE_SOLVED);
        assert_best_play(&graph, &play, two_players);
        results[play.result]++;
        solo_job_free(job);
    }
    for (int result = ENGINE_FIRST_WON; result <= ENGINE_DRAWN; result++)
        g_assert_cmpint(results[result], >, 500);
}

static EngineStatus never_over(const void *puzzle, const void *state) {
    (void)puzzle, (void)state;
    return ENGINE_FIRST_MOVES;
}

static size_t count_up(const void *puzzle, const void *state, void *next) {
    (void)puzzle;
    *(uint64_t *)next = *(const uint64_t *)state + 1;
    return 1;
}

static void test_limits(void) {
    for (int way = 0; way < 4; way++) {
        const EngineMoves moves = {sizeof(uint64_t),
                                   1,
                                   {way % 2 ? "A" : NULL},
                                   .status = never_over,
                                   .successors = count_up};
        EngineJob *job = way < 2 ? solo_job_new((size_t)4 << 20, 0) : solo_job_new(0, 20000);
        EnginePlay play = {0};
        g_assert_cmpint(search_from(job, (Rules){&moves, NULL}, &(uint64_t){0}, &play), ==,
                        ENGINE_GAVE_UP);
        solo_job_free(job);
    }
}

int main(int argc, char **argv) {
    tests_init(&argc, &argv);
    g_test_add_func("/search/random-graphs", test_random_graphs);
    g_test_add_func("/search/limits", test_limits);
    return tests_run();
}
