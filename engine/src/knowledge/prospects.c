/* Which journeys would begin. In the open that only depends on whether there is a way, and one
 * flood answers for all goals. With a monster or the goal at hand, it matters how the way starts,
 * and journey_begin() is asked. */
#include <twelvedeep/journey.h>

#include "knowledge/errands.h"
#include "knowledge/fighting.h"
#include "knowledge/legal.h"
#include "knowledge/terrain.h"
#include "knowledge/walking.h"

_Static_assert(MAX_MONSTERS <= 64, "each monster in sight has a bit");

static bool would_begin(const View *view, GoalType type, uint16_t target) {
    Journey journey;
    return journey_begin(&journey, view, (Goal){.type = type, .target = target}) == ACCEPTED;
}

static TileSet find_reach(const View *view) {
    TileSet ways = terrain_ways(view);
    return terrain_reach(&ways, view->hero.at);
}

/* Whether a route can end on a tile, which it need not be able to cross. */
static bool borders(const TileSet *reach, Point at) {
    uint64_t around = reach->rows[at.y] << 1 | reach->rows[at.y] >> 1 |
                      (at.y > 0 ? reach->rows[at.y - 1] : 0) |
                      (at.y < MAP_HEIGHT - 1 ? reach->rows[at.y + 1] : 0);
    return (around >> at.x & 1U) != 0;
}

static bool can_explore(const View *view, const TileSet *reach) {
    TileSet errands = terrain_frontier(view);
    for (int i = 0; i < view->item_count; i++) {
        if (item_is_gathered(&view->items[i])) {
            tileset_add(&errands, view->items[i].at);
        }
    }
    tileset_remove(&errands, view->hero.at);
    uint64_t within_reach = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        within_reach |= errands.rows[y] & reach->rows[y];
    }
    return within_reach != 0;
}

static bool can_take(const View *view, const TileSet *reach) {
    Point tiles[MOST_BOOTY];
    bool is_within_reach = false;
    for (int i = errand_list_booty(view, tiles) - 1; i >= 0; i--) {
        if (point_distance(view->hero.at, tiles[i]) <= 1 &&
            errand_is_free_booty(view, tiles[i], ACCEPTED)) {
            return would_begin(view, GOAL_TAKE, 0);
        }
        is_within_reach = is_within_reach || (borders(reach, tiles[i]) &&
                                              errand_is_free_booty(view, tiles[i], ACCEPTED));
    }
    return is_within_reach;
}

static void find_walks(Prospects *prospects, const View *view) {
    if (view_monster_at(view, point_step(view->hero.at, view->hero.facing)) != NULL) {
        prospects->can_explore = would_begin(view, GOAL_EXPLORE, 0);
        prospects->can_reach_stairs = would_begin(view, GOAL_STAIRS, 0);
        prospects->can_take = would_begin(view, GOAL_TAKE, 0);
        prospects->can_descend = would_begin(view, GOAL_DESCEND, 0);
        return;
    }
    TileSet reach = find_reach(view);
    Point stairs;
    prospects->can_explore = can_explore(view, &reach);
    prospects->can_take = can_take(view, &reach);
    prospects->can_reach_stairs = prospects->can_descend = view_find_stairs(view, &stairs) &&
                                                           !point_equals(stairs, view->hero.at) &&
                                                           tileset_has(&reach, stairs);
}

static bool has_stairs_at_hand(const View *view) {
    return view_tile(view, view->hero.at) == TILE_STAIRS ||
           view_tile(view, point_step(view->hero.at, view->hero.facing)) == TILE_STAIRS;
}

static void find_fights(Prospects *prospects, const View *view) {
    bool is_free = prospects->can_hold && !hero_is(&view->hero, CONDITION_ENGULFED);
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        bool is_open = (is_free && terrain_has_straight_way(view, view->hero.at, monster->at)) ||
                       would_begin(view, GOAL_FIGHT, monster->id);
        prospects->foes |= (uint64_t)is_open << i;
    }
    const SeenMonster *chosen = journey_foe(view);
    prospects->can_fight =
        chosen != NULL && (prospects->foes >> (chosen - view->monsters) & 1U) != 0;
}

Prospects journey_prospects(const View *view) {
    Prospects prospects = {0};
    if (view->status != STATUS_PLAYING) {
        return prospects;
    }
    if (walking_check_departure(view) == ACCEPTED) {
        find_walks(&prospects, view);
    }
    if (has_stairs_at_hand(view)) {
        prospects.can_descend = would_begin(view, GOAL_DESCEND, 0);
    }
    prospects.can_hold = !fighting_has_neighbour(view);
    find_fights(&prospects, view);
    return prospects;
}
