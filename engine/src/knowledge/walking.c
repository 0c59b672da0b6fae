/* The choices of `explore` and `travel` are part of the rules: changing one needs a flag in the
 * Ruleset. */
#include "knowledge/walking.h"

#include <twelvedeep/route.h>

#include "base/grid.h"
#include "knowledge/legal.h"
#include "knowledge/terrain.h"

static bool can_reach_hero(const View *view, const SeenMonster *monster) {
    const Ruleset *rules = ruleset_find(view->rules);
    if (ruleset_monster(rules, monster->kind) == NULL ||
        (monster_tags(rules, monster) & (BIT(TAG_CASTER) | BIT(TAG_PHASER))) != 0) {
        return true;
    }
    TileSet ways = terrain_possible_ways(view);
    Flood flood;
    flood_start(&flood, monster->at);
    while (!tileset_has(&flood.reached, view->hero.at)) {
        if (!flood_grow(&flood, &ways)) {
            return false;
        }
    }
    return true;
}

static bool is_threatened(const View *view) {
    for (int i = 0; i < view->monster_count; i++) {
        if (view->monsters[i].aware && can_reach_hero(view, &view->monsters[i])) {
            return true;
        }
    }
    return false;
}

static bool note(Journey *journey, Point at) {
    bool new = !tileset_has(&journey->noted, at);
    tileset_add(&journey->noted, at);
    return new;
}

/* Notes the items, and the chests, fountains, stairs and set pieces within a box. True if any is
 * new. */
static bool note_finds(Journey *journey, const View *view, Box box) {
    bool found = false;
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            Tile tile = view->map.tiles[y][x];
            if (tile == TILE_CLOSED_CHEST || tile == TILE_LOCKED_CHEST || tile == TILE_FOUNTAIN ||
                tile == TILE_STAIRS || tile == TILE_SET_PIECE) {
                found |= note(journey, point_at(x, y));
            }
        }
    }
    for (int i = 0; i < view->item_count; i++) {
        found |= !item_is_gathered(&view->items[i]) && note(journey, view->items[i].at);
    }
    return found;
}

/* Remembering monsters keeps a journey from turning away from one, forgetting it and coming back.
 */
static void note_monsters(Journey *journey, const View *view) {
    for (int y = 0; y < MAP_HEIGHT; y++) {
        journey->occupied.rows[y] &= ~view->map.visible.rows[y];
    }
    for (int i = 0; i < view->monster_count; i++) {
        tileset_add(&journey->occupied, view->monsters[i].at);
    }
}

typedef struct Errands {
    TileSet pickups;
    const TileSet *avoid; /* may be NULL */
} Errands;

static bool is_worth_a_visit(const View *view, Point at, const void *context) {
    const Errands *errands = context;
    if (!route_leads_over(view_tile(view, at)) || point_equals(at, view->hero.at) ||
        (errands->avoid != NULL && tileset_has(errands->avoid, at))) {
        return false;
    }
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (view_tile(view, point_step(at, direction)) == TILE_UNKNOWN) {
            return true;
        }
    }
    return tileset_has(&errands->pickups, at);
}

static void add_pickups(TileSet *tiles, const View *view) {
    for (int i = 0; i < view->item_count; i++) {
        if (item_is_gathered(&view->items[i])) {
            tileset_add(tiles, view->items[i].at);
        }
    }
}

static bool find_route(const Journey *journey, const View *view, const TileSet *avoid,
                       Route *route) {
    if (journey->goal.type != GOAL_EXPLORE) {
        return route_find_tile(view, journey->goal.at, avoid, route);
    }
    Errands errands = {.avoid = avoid};
    add_pickups(&errands.pickups, view);
    return route_find_where(view, is_worth_a_visit, &errands, avoid, route);
}

Refusal walking_plan(Journey *journey, const View *view, Action *action) {
    bool exploring = journey->goal.type == GOAL_EXPLORE;
    Route route;
    if (!find_route(journey, view, &journey->occupied, &route) &&
        !find_route(journey, view, NULL, &route)) {
        return exploring ? REFUSED_EXPLORED : REFUSED_NO_PATH;
    }
    if (route.steps == 0) {
        return REFUSED_ARRIVED;
    }
    *action = route_action(view, route.first);
    if (action->type != ACTION_TURN) {
        Point ahead = point_step(view->hero.at, route.first);
        if (view_monster_at(view, ahead) != NULL) {
            return !exploring && route.steps == 1 ? REFUSED_ARRIVED : REFUSED_MONSTER_IN_WAY;
        }
        if (!route_leads_over(view_tile(view, ahead))) {
            return REFUSED_ARRIVED;
        }
    }
    return view_check(view, *action);
}

Refusal walking_check_departure(const View *view) {
    /* A hero who cannot turn is in no state to go anywhere. */
    Refusal refusal = view_check(view, (Action){.type = ACTION_TURN, .argument = SIDE_RIGHT});
    return refusal == ACCEPTED && is_threatened(view) ? REFUSED_THREATENED : refusal;
}

Refusal walking_begin(Journey *journey, const View *view) {
    Refusal refusal = walking_check_departure(view);
    if (refusal != ACCEPTED) {
        return refusal;
    }
    GoalType type = journey->goal.type;
    if ((type == GOAL_STAIRS || type == GOAL_DESCEND) &&
        !view_find_stairs(view, &journey->goal.at)) {
        return REFUSED_NO_STAIRS;
    }
    if (type == GOAL_TILE && view_tile(view, journey->goal.at) == TILE_UNKNOWN) {
        return REFUSED_NO_PATH;
    }
    if (type == GOAL_EXPLORE) {
        note_finds(journey, view, view->map.explored_box);
    }
    note_monsters(journey, view);
    return ACCEPTED;
}

/* What the hero may lose in the coming turn, and still go on. */
static int bearable_loss(const View *view) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Hero *hero = &view->hero;
    int loss = rules->combat->poison_damage[rules->floors[view->floor].tier];
    return rules->journeys_bear_poison && hero_is(hero, CONDITION_POISONED) &&
                   2 * (hero->hp - loss) > hero->max_hp
               ? loss
               : 0;
}

Stop walking_watch(Journey *journey, const View *view) {
    if (view->hero.hp < journey->hp) {
        return STOP_DAMAGE;
    }
    if (view->hero.monsters_seen > journey->monsters_seen || is_threatened(view)) {
        return STOP_MONSTER;
    }
    if (journey->goal.type == GOAL_EXPLORE && note_finds(journey, view, view->map.visible_box)) {
        return STOP_FIND;
    }
    note_monsters(journey, view);
    journey->hp = view->hero.hp - bearable_loss(view);
    return STOP_NONE;
}

static bool would_begin(const View *view, GoalType type) {
    Journey journey;
    return journey_begin(&journey, view, (Goal){.type = type}) == ACCEPTED;
}

Prospects journey_prospects(const View *view) {
    Point here = view->hero.at;
    if (walking_check_departure(view) != ACCEPTED) {
        return (Prospects){0};
    }
    /* Only then does it matter which way a route starts, and not just whether there is one. */
    if (view_monster_at(view, point_step(here, view->hero.facing)) != NULL) {
        return (Prospects){would_begin(view, GOAL_EXPLORE), would_begin(view, GOAL_STAIRS)};
    }
    TileSet ways = terrain_ways(view);
    TileSet reach = terrain_reach(&ways, here);
    TileSet errands = terrain_frontier(view);
    tileset_remove(&reach, here);
    add_pickups(&errands, view);
    uint64_t within_reach = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        within_reach |= errands.rows[y] & reach.rows[y];
    }
    Point stairs;
    return (Prospects){.can_explore = within_reach != 0,
                       .can_reach_stairs =
                           view_find_stairs(view, &stairs) && tileset_has(&reach, stairs)};
}
