#include "client/game/finds.h"

#include <twelvedeep/route.h>

#include "api/command/command.h"
#include "api/text/text_gear.h"
#include "client/game/tile_index.h"
#include "client/game/unvisited.h"

enum { MOST_NAMED = 4 };

static bool can_unlock(const Hero *hero) {
    return hero->keys > 0 || hero_has_feature(hero, FEATURE_LOCK_PICKING);
}

static int count_packed(const Hero *hero) {
    int count = 0;
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        count += hero->backpack[slot].kind != ITEM_NONE;
    }
    return count;
}

static const FloorItem *free_item_at(const Situation *situation, Point at) {
    const FloorItem *item = view_item_at(&situation->view, at);
    return item != NULL && item->price == 0 && !castoffs_include(&situation->castoffs, item->item)
               ? item
               : NULL;
}

static bool is_gathered(const View *view, Point at, const void *situation) {
    const FloorItem *item = free_item_at(situation, at);
    if (item == NULL || view_trap_at(view, at) != NULL || view_monster_at(view, at) != NULL) {
        return false;
    }
    int room = text_gear_is_gain(view, item->item) ? BACKPACK_SLOTS : BACKPACK_SLOTS / 2;
    return item_is_counted(item->item.kind) || count_packed(&view->hero) < room;
}

static bool is_chest(const View *view, Point at) {
    Tile tile = view_tile(view, at);
    return tile == TILE_CLOSED_CHEST || (tile == TILE_LOCKED_CHEST && can_unlock(&view->hero));
}

static bool is_prize(const View *view, Point at, const void *situation) {
    return is_gathered(view, at, situation) ||
           (is_chest(view, at) && view_trap_at(view, at) == NULL);
}

static bool is_any_loot(const View *view, Point at, const void *situation) {
    return free_item_at(situation, at) != NULL || is_chest(view, at);
}

static bool is_lock(const View *view, Point at, const void *context) {
    (void)context;
    return view_tile(view, at) == TILE_LOCKED_DOOR && can_unlock(&view->hero);
}

static bool is_set_piece(const View *view, Point at, const void *context) {
    (void)context;
    return view_set_piece_at(view, at) != NULL;
}

static bool find(const View *view, RouteGoal *is_goal, const void *context, Point *at) {
    Route route;
    if (!route_find_where(view, is_goal, context, NULL, &route)) {
        return false;
    }
    *at = route.goal;
    return true;
}

bool finds_nearest_item(const Situation *situation, Point *at) {
    return find(&situation->view, is_gathered, situation, at);
}

bool finds_nearest_prize(const Situation *situation, Point *at) {
    return find(&situation->view, is_prize, situation, at);
}

bool finds_nearest_loot(const Situation *situation, Point *at) {
    return finds_nearest_prize(situation, at) || find(&situation->view, is_any_loot, situation, at);
}

bool finds_nearest_lock(const View *view, Point *at) {
    return find(view, is_lock, NULL, at);
}

bool finds_nearest_set_piece(const View *view, Point *at) {
    return view->interaction.kind != INTERACTION_ACCEPT && find(view, is_set_piece, NULL, at);
}

bool finds_may_remain(const Situation *situation) {
    const View *view = &situation->view;
    Point at;
    return command_check(view, command_of_goal((Goal){.type = GOAL_EXPLORE})) != REFUSED_EXPLORED ||
           unvisited_nearest(&situation->unvisited, view, &at);
}

TileSet finds_known_tiles(const View *view) {
    TileSet known = {0};
    for (int i = 0; i < TILE_INDEX_COUNT; i++) {
        if (view_tile(view, tile_index_point(i)) != TILE_UNKNOWN) {
            tileset_add(&known, tile_index_point(i));
        }
    }
    return known;
}

/* Each name once. */
typedef struct Roster {
    const char *names[MOST_NAMED + 1];
    int count;
} Roster;

static void enrol(Roster *roster, const char *name) {
    for (int i = 0; i < roster->count && name != NULL; i++) {
        name = strcmp(roster->names[i], name) != 0 ? name : NULL;
    }
    if (name != NULL && roster->count <= MOST_NAMED) {
        roster->names[roster->count++] = name;
    }
}

static Words recite(const Roster *roster) {
    Words words = {""};
    for (int i = 0; i < roster->count; i++) {
        words_add(&words, "%s%s", i > 0 ? ", " : "",
                  i < MOST_NAMED ? roster->names[i] : "and more");
    }
    return words;
}

static const char *name_fixture(const Situation *situation, Point at) {
    const SetPiece *piece = view_set_piece_at(&situation->view, at);
    if (piece != NULL) {
        return situation->labels.set_pieces[piece - situation->view.set_pieces].name;
    }
    switch (view_tile(&situation->view, at)) {
    case TILE_CLOSED_CHEST:
        return "a chest";
    case TILE_LOCKED_CHEST:
        return "a locked chest";
    case TILE_FOUNTAIN:
        return "a fountain";
    default:
        return NULL;
    }
}

static const char *name_shop(const View *view, const TileSet *known) {
    const char *name = NULL;
    for (int i = 0; i < view->item_count; i++) {
        if (view->items[i].price > 0 && tileset_has(known, view->items[i].at)) {
            return NULL;
        }
        name = view->items[i].price > 0 ? "a shop" : name;
    }
    return name;
}

bool finds_call_for_choice(const View *view, const TileSet *known) {
    for (int i = 0; i < TILE_INDEX_COUNT; i++) {
        Tile tile = view_tile(view, tile_index_point(i));
        if (!tileset_has(known, tile_index_point(i)) &&
            (tile == TILE_CLOSED_CHEST || tile == TILE_LOCKED_CHEST || tile == TILE_SET_PIECE)) {
            return true;
        }
    }
    return name_shop(view, known) != NULL;
}

Words finds_news(const Situation *situation, const TileSet *known) {
    Roster roster = {.count = 0};
    enrol(&roster, name_shop(&situation->view, known));
    for (int i = 0; i < TILE_INDEX_COUNT; i++) {
        Point at = tile_index_point(i);
        if (!tileset_has(known, at)) {
            bool is_stairs = view_tile(&situation->view, at) == TILE_STAIRS;
            enrol(&roster, is_stairs ? "the stairs" : name_fixture(situation, at));
        }
    }
    return recite(&roster);
}

Words finds_remains(const Situation *situation) {
    const View *view = &situation->view;
    Roster roster = {.count = 0};
    enrol(&roster, name_shop(view, &(TileSet){0}));
    for (int i = 0; i < TILE_INDEX_COUNT; i++) {
        Point at = tile_index_point(i);
        enrol(&roster, view_tile(view, at) == TILE_LOCKED_DOOR ? "a locked door"
                                                               : name_fixture(situation, at));
    }
    for (int i = 0; i < view->item_count; i++) {
        if (free_item_at(situation, view->items[i].at) != NULL) {
            enrol(&roster, situation->labels.items[i]);
        }
    }
    return recite(&roster);
}
