#include "api/text/text_remains.h"

#include <twelvedeep/route.h>
#include <twelvedeep/ruleset.h>

#include "api/text/text_gear.h"
#include "api/text/text_thing.h"
#include "api/text/text_words.h"

enum { MOST_FETCHED = 4, NEAR_STEPS = 10 };

typedef enum Sort {
    SORT_DOOR,
    SORT_CHEST,
    SORT_ITEM,
    SORT_SET_PIECE,
    SORT_FOUNTAIN,
    SORT_SHOP,
    SORT_STAIRS,
    SORT_COUNT
} Sort;

/* SORT_COUNT for a tile that is not worth a visit. */
static Sort sort_of(Tile tile) {
    switch (tile) {
    case TILE_LOCKED_DOOR:
        return SORT_DOOR;
    case TILE_CLOSED_CHEST:
    case TILE_LOCKED_CHEST:
        return SORT_CHEST;
    case TILE_SET_PIECE:
        return SORT_SET_PIECE;
    case TILE_FOUNTAIN:
        return SORT_FOUNTAIN;
    case TILE_STAIRS:
        return SORT_STAIRS;
    default:
        return SORT_COUNT;
    }
}

static TileSet find_sort(const View *view, Sort sort) {
    TileSet tiles = {0};
    for (int index = 0; index < MAP_WIDTH * MAP_HEIGHT; index++) {
        Point at = point_at(index % MAP_WIDTH, index / MAP_WIDTH);
        if (sort_of(view_tile(view, at)) == sort) {
            tileset_add(&tiles, at);
        }
    }
    for (int i = 0; i < view->item_count; i++) {
        if (sort == (view->items[i].price != 0 ? SORT_SHOP : SORT_ITEM)) {
            tileset_add(&tiles, view->items[i].at);
        }
    }
    return tiles;
}

static bool is_locked(const View *view, Point at) {
    return view_tile(view, at) == TILE_LOCKED_DOOR || view_tile(view, at) == TILE_LOCKED_CHEST;
}

static bool can_unlock(const Hero *hero) {
    return hero->keys > 0 || hero_has_feature(hero, FEATURE_LOCK_PICKING);
}

static void write_name(Buffer *out, const View *view, Sort sort, Point at) {
    if (sort == SORT_SHOP) {
        buffer_add_text(out, "shop");
    } else if (sort == SORT_ITEM) {
        text_thing_write_item(out, view, at);
        buffer_add_text(out,
                        text_gear_is_gain(view, view_item_at(view, at)->item) ? "" : " (no gain)");
    } else {
        text_thing_write_tile(out, view, at);
    }
    if (view_trap_at(view, at) != NULL) {
        buffer_add_text(out, " (trapped)");
    }
    if (is_locked(view, at)) {
        buffer_add_text(out, view->hero.keys > 0       ? " (you have a key)"
                             : can_unlock(&view->hero) ? " (you can pick it)"
                                                       : " (you have no key)");
    }
}

static void write_line(Buffer *out, const View *view, Sort sort, const Route *route) {
    Point at = route->goal;
    bool is_at_hand =
        view->interaction.kind != INTERACTION_NONE && point_equals(view->interaction.at, at);
    buffer_add_text(out, "- ");
    write_name(out, view, sort, at);
    if (sort == SORT_STAIRS) {
        buffer_add_text(out, ": descend\n");
    } else if (is_locked(view, at) && !can_unlock(&view->hero)) {
        buffer_format(out, " at %d,%d\n", at.x, at.y);
    } else if (sort == SORT_ITEM || sort == SORT_CHEST) {
        buffer_format(out, ": take %d %d\n", at.x, at.y);
    } else if (is_at_hand && sort != SORT_SHOP) {
        buffer_add_text(out, ": interact\n");
    } else {
        buffer_format(out, ": travel %d %d%s\n", at.x, at.y, sort == SORT_SHOP ? "" : ", interact");
    }
}

/* Returns how many it listed. */
static int write_sort(Buffer *out, const View *view, Sort sort, int limit) {
    TileSet tiles = find_sort(view, sort);
    Route route;
    int count = 0;
    for (; count < limit && route_find(view, &tiles, NULL, &route); count++) {
        write_line(out, view, sort, &route);
        tileset_remove(&tiles, route.goal);
    }
    if (sort != SORT_SHOP && count == limit && route_find(view, &tiles, NULL, &route)) {
        buffer_add_text(out, "- and more: see map=full\n");
    }
    return count;
}

void text_remains_write(Buffer *out, const View *view, int limit) {
    buffer_add_text(out, "Left on this floor:\n");
    for (Sort sort = 0; sort < SORT_STAIRS; sort++) {
        write_sort(out, view, sort, sort == SORT_SHOP ? 1 : limit);
    }
    if (write_sort(out, view, SORT_STAIRS, 1) == 0 && view->floor < FLOOR_COUNT) {
        buffer_add_text(out, "- No safe way to the stairs is known: search beside walls for secret "
                             "doors, or cross a trap.\n");
    } else if (view->floor == FLOOR_COUNT) {
        buffer_add_text(out, "- the boss: hold to let it come, or travel to look for it\n");
    }
}

/* The chests that can be opened with no known risk, and the free items that are a gain and fit. */
static TileSet find_worthwhile(const View *view) {
    TileSet chests = find_sort(view, SORT_CHEST);
    TileSet tiles = {0};
    for (int index = 0; index < MAP_WIDTH * MAP_HEIGHT; index++) {
        Point at = point_at(index % MAP_WIDTH, index / MAP_WIDTH);
        if (tileset_has(&chests, at) && (!is_locked(view, at) || can_unlock(&view->hero))) {
            tileset_add(&tiles, at);
        }
    }
    for (const FloorItem *item = view->items; item < view->items + view->item_count; item++) {
        if (item->price == 0 && text_gear_is_gain(view, item->item) &&
            (item_is_counted(item->item.kind) || hero_free_slot(&view->hero) >= 0)) {
            tileset_add(&tiles, item->at);
        }
    }
    for (int i = 0; i < view->map.trap_count; i++) {
        tileset_remove(&tiles, view->map.traps[i].at);
    }
    return tiles;
}

/* The nearest, and then any others that are near. Returns their count. */
static int plan_fetching(const View *view, Route routes[MOST_FETCHED]) {
    TileSet tiles = find_worthwhile(view);
    Journey journey;
    int count = 0;
    while (count < MOST_FETCHED && route_find(view, &tiles, NULL, &routes[count]) &&
           (count == 0 || routes[count].steps <= NEAR_STEPS) &&
           journey_begin(&journey, view, (Goal){GOAL_TAKE_TILE, .at = routes[count].goal}) ==
               ACCEPTED) {
        tileset_remove(&tiles, routes[count++].goal);
    }
    return count;
}

void text_remains_write_fetching(Buffer *out, const View *view, int *count) {
    Route routes[MOST_FETCHED];
    int total = plan_fetching(view, routes);
    if (total == 0) {
        return;
    }
    text_begin_element(out, count, "");
    for (int i = 0; i < total; i++) {
        buffer_add_text(out, total == 1 ? "" : i == 0 ? "[\"" : "\", \"");
        text_write_command(out, command_of_goal((Goal){GOAL_TAKE_TILE, .at = routes[i].goal}));
    }
    buffer_add_text(out, total > 1 ? "\"]" : "");
    for (int i = 0; i < total; i++) {
        Point at = routes[i].goal;
        buffer_add_text(out, i == 0 ? " (" : ", ");
        if (view_item_at(view, at) != NULL) {
            text_write_item(out, view, view_item_at(view, at)->item);
        } else {
            text_thing_write_tile(out, view, at);
        }
    }
    if (routes[0].steps > NEAR_STEPS) {
        buffer_format(out, ", %d steps off", routes[0].steps);
    }
    buffer_add_char(out, ')');
}
