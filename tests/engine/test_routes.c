/* The quick searches, against the plain one that asks about each tile. */
#include <twelvedeep/route.h>

#include "base/rng.h"
#include "knowledge/trail.h"
#include "tests/engine/support/scene.h"

typedef struct Maze {
    View view;
    TileSet goals, avoid;
    Point last_goal;
} Maze;

static Point any_point(Rng *rng) {
    int x = rng_below(rng, MAP_WIDTH);
    return point_at(x, rng_below(rng, MAP_HEIGHT));
}

/* Floor, strewn with tiles of every kind right up to the map's edge. */
static void strew(Maze *maze, Rng *rng, int round) {
    int kinds = ruleset_tile_count(ruleset_find(RULES_NEWEST));
    View *view = &maze->view;
    *maze =
        (Maze){.view.hero = {.at = any_point(rng), .facing = (Direction)(round % DIRECTION_COUNT)}};
    memset(view->map.tiles, TILE_FLOOR, sizeof view->map.tiles);
    for (int i = 0; i < round; i++) {
        Point at = any_point(rng);
        view->map.tiles[at.y][at.x] = tile_info(rng_below(rng, kinds))->symbol;
    }
    view->map.tiles[view->hero.at.y][view->hero.at.x] = TILE_FLOOR;
    for (int i = 0; i <= round % 7; i++) {
        maze->last_goal = any_point(rng);
        tileset_add(&maze->goals, maze->last_goal);
    }
    for (int i = 0; i < round % 101; i++) {
        tileset_add(&maze->avoid, any_point(rng));
    }
}

static bool is_goal(const View *view, Point at, const void *maze) {
    (void)view;
    return tileset_has(&((const Maze *)maze)->goals, at);
}

static bool is_last_goal(const View *view, Point at, const void *maze) {
    (void)view;
    return point_equals(((const Maze *)maze)->last_goal, at);
}

static bool is_frontier(const View *view, Point at, const void *maze) {
    bool is_beside_unknown = false;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        is_beside_unknown |= view_tile(view, point_step(at, direction)) == TILE_UNKNOWN;
    }
    return is_beside_unknown && route_leads_over(view_tile(view, at)) &&
           !point_equals(at, view->hero.at) && !tileset_has(&((const Maze *)maze)->avoid, at);
}

/* `route` is NULL if none was found. */
static void expect_plain_route(const Maze *maze, RouteGoal *test, const Route *route) {
    Route plain;
    ck_assert_int_eq(route != NULL,
                     route_find_where(&maze->view, test, maze, &maze->avoid, &plain));
    ck_assert(route == NULL || (route->steps == plain.steps && route->first == plain.first &&
                                point_equals(route->goal, plain.goal)));
}

SCENARIO(every_search_finds_the_same_route) {
    Rng rng = {0};
    Maze maze;
    Route route;
    Trail trail;
    for (int round = 0; round < 2000; round++) {
        strew(&maze, &rng, round);
        bool is_found = route_find(&maze.view, &maze.goals, &maze.avoid, &route);
        expect_plain_route(&maze, is_goal, is_found ? &route : NULL);
        is_found = route_find_tile(&maze.view, maze.last_goal, &maze.avoid, &route);
        expect_plain_route(&maze, is_last_goal, is_found ? &route : NULL);
        trail_begin(&trail, &maze.view, &maze.avoid);
        expect_plain_route(&maze, is_frontier, trail_explore(&trail, &route) ? &route : NULL);
    }
}
