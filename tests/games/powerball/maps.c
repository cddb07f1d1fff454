#include "maps.h"

/* Starts as all walls. */
typedef struct Canvas {
    GRand *random;
    int32_t side;
    char *cells;
} Canvas;

static const EnginePoint HEADINGS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static bool inside(const Canvas *canvas, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < canvas->side && y < canvas->side;
}

static char *at(const Canvas *canvas, int32_t x, int32_t y) {
    return &canvas->cells[y * canvas->side + x];
}

static int32_t between(const Canvas *canvas, int32_t least, int32_t most) {
    return g_rand_int_range(canvas->random, least, most + 1);
}

static EnginePoint anywhere(const Canvas *canvas) {
    const int32_t x = between(canvas, 0, canvas->side - 1);
    return (EnginePoint){x, between(canvas, 0, canvas->side - 1)};
}

static void paint(const Canvas *canvas, EnginePoint corner, int32_t side, char cell) {
    for (int32_t y = corner.y; y < corner.y + side; y++)
        for (int32_t x = corner.x; x < corner.x + side; x++)
            if (inside(canvas, x, y))
                *at(canvas, x, y) = cell;
}

static void draw_field(const Canvas *canvas) {
    paint(canvas, (EnginePoint){0, 0}, canvas->side, OPEN);
}

static void draw_pillars(const Canvas *canvas) {
    draw_field(canvas);
    const int32_t cells_per_pillar = 16 << between(canvas, 0, 5);
    for (int32_t i = 0; i <= canvas->side * canvas->side / cells_per_pillar; i++) {
        const EnginePoint corner = anywhere(canvas);
        paint(canvas, corner, between(canvas, 1, 3), WALL);
    }
}

static int walls_around(const Canvas *canvas, int32_t x, int32_t y) {
    int walls = 0;
    for (int32_t v = y - 1; v <= y + 1; v++)
        for (int32_t u = x - 1; u <= x + 1; u++)
            walls += !inside(canvas, u, v) || *at(canvas, u, v) == WALL;
    return walls;
}

/* Noise, smoothed by majority vote. The middle stays open, so that some cells always are. */
static void draw_caves(const Canvas *canvas) {
    const size_t area = (size_t)canvas->side * (size_t)canvas->side;
    for (size_t i = 0; i < area; i++)
        canvas->cells[i] = between(canvas, 1, 100) <= 46 ? WALL : OPEN;
    for (int round = 0; round < 4; round++) {
        g_autofree char *copy = g_memdup2(canvas->cells, area);
        const Canvas before = {.side = canvas->side, .cells = copy};
        for (int32_t y = 0; y < canvas->side; y++)
            for (int32_t x = 0; x < canvas->side; x++)
                *at(canvas, x, y) = walls_around(&before, x, y) >= 5 ? WALL : OPEN;
    }
    paint(canvas, (EnginePoint){canvas->side / 2, canvas->side / 2}, 3, OPEN);
}

static void draw_rooms(const Canvas *canvas) {
    const int32_t room = between(canvas, 3, 12);
    for (int32_t y = 0; y < canvas->side; y += room + 1) {
        for (int32_t x = 0; x < canvas->side; x += room + 1) {
            paint(canvas, (EnginePoint){x, y}, room, OPEN);
            if (between(canvas, 1, 10) <= 7)
                paint(canvas, (EnginePoint){x + room, y + between(canvas, 0, room - 1)}, 1, OPEN);
            if (between(canvas, 1, 10) <= 7)
                paint(canvas, (EnginePoint){x + between(canvas, 0, room - 1), y + room}, 1, OPEN);
        }
    }
}

/* Digs a corridor from one junction to the next, unless that one is outside or was dug before. */
static bool dig(const Canvas *canvas, EnginePoint *junction, EnginePoint heading, int32_t width,
                bool into_dug) {
    const EnginePoint next = {junction->x + heading.x * (width + 1),
                              junction->y + heading.y * (width + 1)};
    if (!inside(canvas, next.x, next.y) || (!into_dug && *at(canvas, next.x, next.y) == OPEN))
        return false;
    paint(canvas, (EnginePoint){junction->x + heading.x, junction->y + heading.y}, width, OPEN);
    paint(canvas, next, width, OPEN);
    *junction = next;
    return true;
}

/* A depth-first walk that breaks through at this percentage of its dead ends. */
static void dig_maze(const Canvas *canvas, int32_t loop_percentage) {
    const int32_t width = between(canvas, 1, 3);
    g_autoptr(GArray) trail = g_array_new(FALSE, TRUE, sizeof(EnginePoint));
    g_array_set_size(trail, 1);
    paint(canvas, (EnginePoint){0, 0}, width, OPEN);
    while (trail->len) {
        EnginePoint junction = g_array_index(trail, EnginePoint, trail->len - 1);
        const int32_t first = between(canvas, 0, 3);
        int32_t turn = 0;
        while (turn < 4 && !dig(canvas, &junction, HEADINGS[(first + turn) % 4], width, false))
            turn++;
        if (turn < 4) {
            g_array_append_val(trail, junction);
            continue;
        }
        if (between(canvas, 1, 100) <= loop_percentage)
            dig(canvas, &junction, HEADINGS[first], width, true);
        g_array_set_size(trail, trail->len - 1);
    }
}

static void draw_maze(const Canvas *canvas) {
    dig_maze(canvas, 0);
}

static void draw_loops(const Canvas *canvas) {
    dig_maze(canvas, 5);
}

static void draw_spiral(const Canvas *canvas) {
    const int32_t width = between(canvas, 1, 4);
    EnginePoint junction = {0, 0};
    paint(canvas, junction, width, OPEN);
    for (size_t turn = 0; dig(canvas, &junction, HEADINGS[turn % 4], width, false); turn++)
        while (dig(canvas, &junction, HEADINGS[turn % 4], width, false)) {
        }
}

static const struct {
    const char *name;
    void (*draw)(const Canvas *canvas);
} KINDS[MAP_KINDS] = {
    [MAP_FIELD] = {"field", draw_field},    [MAP_PILLARS] = {"pillars", draw_pillars},
    [MAP_CAVES] = {"caves", draw_caves},    [MAP_ROOMS] = {"rooms", draw_rooms},
    [MAP_MAZE] = {"maze", draw_maze},       [MAP_LOOPS] = {"loops", draw_loops},
    [MAP_SPIRAL] = {"spiral", draw_spiral},
};

const char *map_name(MapKind kind) {
    return KINDS[kind].name;
}

/* Marks an open cell as the basket. The search starts within `reach` of `centre`, and widens. */
static EnginePoint claim(const Canvas *canvas, EnginePoint centre, int32_t reach) {
    for (;; reach = MIN(reach + 1, canvas->side)) {
        const int32_t x = centre.x + between(canvas, -reach, reach);
        const int32_t y = centre.y + between(canvas, -reach, reach);
        if (inside(canvas, x, y) && *at(canvas, x, y) == OPEN) {
            *at(canvas, x, y) = BASKET;
            return (EnginePoint){x, y};
        }
    }
}

Puzzle *map_generate(GRand *random, MapKind kind, int32_t side) {
    Canvas canvas = {.random = random, .side = side};
    Puzzle *puzzle = arena_new(side, side, &canvas.cells);
    KINDS[kind].draw(&canvas);
    const EnginePoint origin = {0, 0};
    puzzle->basket = claim(&canvas, origin, side);
    puzzle->contestant = claim(&canvas, origin, side);
    puzzle->gladiator = claim(&canvas, puzzle->contestant, g_rand_boolean(random) ? 4 : side);
    paint(&canvas, puzzle->contestant, 1, OPEN);
    paint(&canvas, puzzle->gladiator, 1, OPEN);
    return puzzle;
}

static Puzzle *small_arena(GRand *random) {
    const int32_t width = g_rand_int_range(random, 1, 13), height = g_rand_int_range(random, 3, 13);
    return arena_random(random, width, height, g_rand_double_range(random, 0, 0.55));
}

GPtrArray *maps_sample(guint32 seed, guint count, int32_t side) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GPtrArray *puzzles = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        const MapKind kind = (MapKind)(i / 4 % MAP_KINDS);
        g_ptr_array_add(puzzles,
                        i % 4 ? small_arena(random)
                              : map_generate(random, kind, g_rand_int_range(random, 8, side + 1)));
    }
    return puzzles;
}
