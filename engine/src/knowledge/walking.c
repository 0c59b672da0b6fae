/* The choices of `explore` and `travel` are part of the rules: changing one needs a flag in the
 * Ruleset. */
#include "knowledge/walking.h"

#include <twelvedeep/route.h>

#include "base/numbers.h"
#include "knowledge/legal.h"
#include "knowledge/terrain.h"
#include "knowledge/trail.h"

static bool can_reach_hero(const View *view, const SeenMonster *monster) {
    const Ruleset *rules = ruleset_find(view->rules);
    if (ruleset_monster(rules, monster->kind) == NULL ||
        (monster_tags(rules, monster) & (BIT(TAG_CASTER) | BIT(TAG_PHASER))) != 0 ||
        terrain_has_straight_way(view, monster->at, view->hero.at)) {
        return true;
    }
    TileSet ways = terrain_possible_ways(view);
    TileSet reach = terrain_reach(&ways, monster->at);
    return tileset_has(&reach, view->hero.at);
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
    uint64_t columns = (UINT64_C(2) << box.right) - (UINT64_C(1) << box.left);
    for (int y = box.top; y <= box.bottom; y++) {
        uint64_t finds = terrain_finds_in_row(view, y) & columns;
        found |= (finds & ~journey->noted.rows[y]) != 0;
        journey->noted.rows[y] |= finds;
    }
    for (int i = 0; i < view->item_count; i++) {
        found |= !item_is_gathered(&view->items[i]) && note(journey, view->items[i].at);
    }
    return found;
}

/* Remembering monsters keeps a journey from turning away from one, forgetting it and coming back.
 */
static void note_monsters(Journey *restrict journey, const View *restrict view) {
    for (int y = 0; y < MAP_HEIGHT; y++) {
        journey->occupied.rows[y] &= ~view->map.visible.rows[y];
    }
    for (int i = 0; i < view->monster_count; i++) {
        tileset_add(&journey->occupied, view->monsters[i].at);
    }
}

static bool find_route(const Journey *journey, const View *view, const TileSet *avoid,
                       Route *route) {
    if (journey->goal.type != GOAL_EXPLORE) {
        return route_find_tile(view, journey->goal.at, avoid, route);
    }
    Trail trail;
    trail_begin(&trail, view, avoid);
    for (int i = 0; i < view->item_count; i++) {
        if (item_is_gathered(&view->items[i]) && trail_is_open(&trail, view->items[i].at)) {
            trail_add_goal(&trail, view->items[i].at);
        }
    }
    return trail_explore(&trail, route);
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
