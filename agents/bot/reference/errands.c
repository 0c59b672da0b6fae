#include "agents/bot/reference/errands.h"

#include <string.h>

#include "agents/bot/reference/gear.h"
#include "agents/bot/reference/supplies.h"

enum { SAFE_HEALTH_PERCENT = 55 };

/* Goes to a goal and interacts with it, but first drops something if a new item would not fit. */
static bool fetch(const Situation *s, const TileSet *goals, Action *action) {
    Interaction offered = s->view->interaction;
    bool taking = offered.kind == INTERACTION_TAKE || offered.kind == INTERACTION_BUY;
    if (taking && tileset_has(goals, offered.at)) {
        return move_for(s, PURPOSE_INTERACT, offered.at,
                        move_try(s, ACTION_INTERACT, 0, action) || gear_make_room(s, action));
    }
    return move_to_interact(s, goals, action);
}

static void add_tiles(const View *view, Tile tile, TileSet *set) {
    const Tile *first = (const Tile *)view->map.tiles;
    const Tile *end = first + sizeof view->map.tiles;
    for (const Tile *at = first; (at = memchr(at, tile, (size_t)(end - at))) != NULL; at++) {
        tileset_add(set, point_at((int)(at - first) % MAP_WIDTH, (int)(at - first) / MAP_WIDTH));
    }
}

static void add_fixtures(const Situation *s, TileSet *goals) {
    const Hero *hero = s->hero;
    bool unlocks = hero->keys > 0 || hero_has_feature(hero, FEATURE_LOCK_PICKING);
    bool disarms = hero_has_feature(hero, FEATURE_TRAP_SENSE);
    add_tiles(s->view, TILE_CLOSED_CHEST, goals);
    if (disarms && !s->footwork) { /* where speed scores, a trap's XP is not worth the walk */
        add_tiles(s->view, TILE_TRAP, goals);
    }
    if (unlocks) {
        add_tiles(s->view, TILE_LOCKED_CHEST, goals);
        add_tiles(s->view, TILE_LOCKED_DOOR, goals);
    }
}

bool errand_loot(const Situation *s, Action *action) {
    TileSet goals = {0};
    TileSet *unwanted = &s->memory->settled.unwanted;
    for (int i = 0; i < s->view->item_count; i++) {
        const FloorItem *item = &s->view->items[i];
        if (item->price > 0 || tileset_has(&s->memory->discarded, item->at) ||
            tileset_has(unwanted, item->at)) {
            continue;
        }
        tileset_add(item_is_counted(item->item.kind) || gear_is_wanted(s, item->item) ? &goals
                                                                                      : unwanted,
                    item->at);
    }
    if (hp_percent(s->hero) >= SAFE_HEALTH_PERCENT) {
        add_fixtures(s, &goals);
    }
    return fetch(s, &goals, action);
}

static bool is_fresh_dead_end(const View *view, Point at, const void *searched) {
    if (view_tile(view, at) != TILE_FLOOR || tileset_has(searched, at)) {
        return false;
    }
    int ways_in = 0;
    Direction way_in = NORTH;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (view_tile(view, point_step(at, direction)) != TILE_WALL) {
            ways_in++;
            way_in = direction;
        }
    }
    /* A mere nook in a cave has open floor on both sides of its way in. */
    Point before = point_step(at, way_in);
    return ways_in == 1 &&
           (view_tile(view, point_step(before, direction_turn(way_in, SIDE_LEFT))) == TILE_WALL ||
            view_tile(view, point_step(before, direction_turn(way_in, SIDE_RIGHT))) == TILE_WALL);
}

bool errand_search(const Situation *s, Action *action) {
    Memory *memory = s->memory;
    if (memory->searches >= SEARCHES_PER_DEAD_END) {
        tileset_add(&memory->searched, s->hero->at);
    }
    Route route;
    if (!route_find_where(s->view, is_fresh_dead_end, &memory->searched, NULL, &route)) {
        return false;
    }
    Action next =
        route.steps > 0 ? route_action(s->view, route.first) : (Action){.type = ACTION_SEARCH};
    return move_for(s, PURPOSE_SEARCH, route.goal, move_try(s, next.type, next.argument, action));
}

/* In thousandths of the hero's strength, like gear_gain(). */
static int benefit_of(const Situation *s, Item item) {
    const Effect *effect = ruleset_item_effect(s->rules, item.kind);
    if (item.kind == ITEM_RATION) {
        return 240 / (s->hero->rations + 1);
    }
    if (effect == NULL) {
        return gear_gain(s, item);
    }
    if (!gear_is_wanted(s, item)) {
        return 0;
    }
    return effect->kind == EFFECT_ENCHANT ? 90 : supplies_worth(s, item.kind) / 5;
}

bool errand_shop(const Situation *s, Action *action) {
    const FloorItem *best = NULL;
    int best_bargain = 0;
    for (int i = 0; i < s->view->item_count; i++) {
        const FloorItem *ware = &s->view->items[i];
        if (ware->price > 0 && ware->price <= s->hero->gold) {
            int bargain = 1000 * benefit_of(s, ware->item) / ware->price;
            if (bargain > best_bargain) {
                best = ware;
                best_bargain = bargain;
            }
        }
    }
    if (best == NULL) {
        return false;
    }
    TileSet goal = {0};
    tileset_add(&goal, best->at);
    return fetch(s, &goal, action);
}
