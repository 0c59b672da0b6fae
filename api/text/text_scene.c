#include "api/text/text_scene.h"

#include <twelvedeep/names.h>
#include <twelvedeep/route.h>
#include <twelvedeep/ruleset.h>

#include "api/command/command.h"
#include "api/text/text_choices.h"
#include "api/text/text_reach.h"
#include "api/text/text_thing.h"
#include "api/text/text_words.h"

enum {
    NEAR_STEPS = 6,      /* beyond this, only a list's first few are worth their bytes */
    NEAR_TRAP_STEPS = 4, /* the map shows the others */
};

typedef struct List {
    const char *heading;
    const char *noun; /* for one that has gone */
    TileSet (*find)(const View *view);
    void (*describe)(Buffer *out, const View *view, Point at);
    void (*add_detail)(Buffer *out, const View *view, Point at); /* may be NULL */
    /* Whether a thing that both views have goes without saying. */
    bool (*is_old)(const View *view, const View *before, Point at);
    int far_limit; /* no far thing is added to a list this long, unless all are wanted */
    int stretch;   /* how many times the limit it may be */
    bool is_whole; /* if one is near, all count as near */
} List;

void text_scene_write_position(Buffer *out, const View *view) {
    const Hero *hero = &view->hero;
    buffer_format(out, "You are at %d,%d facing %s.", hero->at.x, hero->at.y,
                  name_of(NAMES_DIRECTION, hero->facing));
    for (int side = 0; side < SIDE_COUNT; side++) {
        Point at = point_step(hero->at, direction_turn(hero->facing, (Side)side));
        const SeenMonster *monster = view_monster_at(view, at);
        buffer_format(out, "%s %s: ", side == 0 ? " Tile" : ",", name_of(NAMES_SIDE, side));
        if (monster != NULL) {
            text_write_monster(out, view, monster);
        } else {
            text_thing_write_tile(out, view, at);
        }
    }
    buffer_add_text(out, ".\n");
}

/* The tile of the set that is nearest to `from`, which must have one; ties go by reading order. */
static Point find_nearest(const TileSet *tiles, Point from) {
    Point nearest = {0};
    int best = INT8_MAX;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (uint64_t rest = tiles->rows[y]; rest != 0; rest &= rest - 1) {
            Point at = point_at(__builtin_ctzll(rest), y);
            if (point_distance(from, at) < best) {
                best = point_distance(from, at);
                nearest = at;
            }
        }
    }
    return nearest;
}

static int count_tiles(const TileSet *tiles) {
    int count = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        count += __builtin_popcountll(tiles->rows[y]);
    }
    return count;
}

static TileSet find_monsters(const View *view) {
    TileSet tiles = {0};
    for (int i = 0; i < view->monster_count; i++) {
        tileset_add(&tiles, view->monsters[i].at);
    }
    return tiles;
}

static TileSet find_items(const View *view, bool for_sale) {
    TileSet tiles = {0};
    for (int i = 0; i < view->item_count; i++) {
        if ((view->items[i].price != 0) == for_sale) {
            tileset_add(&tiles, view->items[i].at);
        }
    }
    return tiles;
}

static TileSet find_loot(const View *view) {
    return find_items(view, false);
}

static TileSet find_wares(const View *view) {
    return find_items(view, true);
}

static TileSet find_set_pieces(const View *view) {
    TileSet tiles = {0};
    for (int i = 0; i < view->set_piece_count; i++) {
        tileset_add(&tiles, view->set_pieces[i].at);
    }
    return tiles;
}

static TileSet find_landmarks(const View *view) {
    TileSet tiles = {0};
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            Tile tile = view->map.tiles[y][x];
            bool is_near = point_distance(view->hero.at, point_at(x, y)) <= NEAR_TRAP_STEPS;
            if (text_thing_is_landmark(tile) && (tile != TILE_TRAP || is_near)) {
                tileset_add(&tiles, point_at(x, y));
            }
        }
    }
    for (int i = 0; i < view->map.sensed_count; i++) {
        if (view_item_at(view, view->map.sensed[i]) == NULL) {
            tileset_add(&tiles, view->map.sensed[i]);
        }
    }
    return tiles;
}

static bool is_old_item(const View *view, const View *before, Point at) {
    const FloorItem *now = view_item_at(view, at);
    const FloorItem *was = view_item_at(before, at);
    return text_same_item(now->item, was->item) && now->amount == was->amount &&
           now->price == was->price;
}

/* What the hero could accept or buy at once is on offer, however old. */
static bool is_old_offer(const View *view, const View *before, Point at) {
    bool is_at_hand =
        view->interaction.kind != INTERACTION_NONE && point_equals(view->interaction.at, at);
    return !is_at_hand && (view_item_at(view, at) == NULL || view_item_at(before, at) == NULL ||
                           is_old_item(view, before, at));
}

static bool is_old_landmark(const View *view, const View *before, Point at) {
    return view_tile(view, at) == view_tile(before, at) &&
           (view_trap_at(view, at) == NULL) == (view_trap_at(before, at) == NULL);
}

static const List MONSTERS_IN_SIGHT = {.heading = "Monsters in sight:\n",
                                       .find = find_monsters,
                                       .describe = text_thing_write_monster,
                                       .far_limit = MAX_MONSTERS,
                                       .stretch = 1};

static const List THINGS[] = {
    {.heading = "Items:\n",
     .noun = "item",
     .find = find_loot,
     .describe = text_thing_write_item,
     .add_detail = text_thing_write_effect,
     .is_old = is_old_item,
     .far_limit = 2,
     .stretch = 1},
    {.heading = "For sale (take X Y buys one):\n",
     .noun = "ware",
     .find = find_wares,
     .describe = text_thing_write_item,
     .add_detail = text_thing_write_effect,
     .is_old = is_old_offer,
     .far_limit = 1,
     .stretch = 5,
     .is_whole = true},
    {.heading = "Places:\n",
     .noun = "place",
     .find = find_landmarks,
     .describe = text_thing_write_landmark,
     .is_old = is_old_landmark,
     .far_limit = 1,
     .stretch = 1},
    {.heading = "Set piece (travel X Y and interact to accept, or leave it):\n",
     .noun = "set piece",
     .find = find_set_pieces,
     .describe = text_thing_write_set_piece,
     .is_old = is_old_offer,
     .far_limit = MAX_SET_PIECES,
     .stretch = 1},
};

enum { THING_LISTS = sizeof THINGS / sizeof THINGS[0] };

static void write_entry(Buffer *out, const View *view, const List *list, Point at, bool in_detail) {
    buffer_add_text(out, "- ");
    list->describe(out, view, at);
    if (in_detail && list->add_detail != NULL) {
        list->add_detail(out, view, at);
    }
    buffer_add_text(out, ": ");
    text_write_place(out, view, at);
    if (list == &MONSTERS_IN_SIGHT && view->status == STATUS_PLAYING) {
        buffer_format(out, "; distance %d, ", point_distance(view->hero.at, at));
        text_reach_write_means(out, view, view_monster_at(view, at));
    }
    buffer_add_char(out, '\n');
}

/* A trap is news when it is found, however far off. */
static void add_new_traps(TileSet *tiles, const View *view, const View *before) {
    for (int i = 0; i < view->map.trap_count; i++) {
        if (before == NULL || view_trap_at(before, view->map.traps[i].at) == NULL) {
            tileset_add(tiles, view->map.traps[i].at);
        }
    }
}

/* With a `before`, only the things that are not old. */
static TileSet find_news(const View *view, const View *before, const List *list) {
    TileSet tiles = list->find(view);
    TileSet known = before != NULL ? list->find(before) : (TileSet){0};
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (uint64_t rest = tiles.rows[y] & known.rows[y]; rest != 0; rest &= rest - 1) {
            Point at = point_at(__builtin_ctzll(rest), y);
            if (list->is_old(view, before, at)) {
                tileset_remove(&tiles, at);
            }
        }
    }
    if (list->find == find_landmarks) {
        add_new_traps(&tiles, view, before);
    }
    return tiles;
}

static void write_nearest(Buffer *out, const View *view, const List *list, TileSet *tiles,
                          int limit, int far_limit) {
    int left = count_tiles(tiles);
    buffer_add_text(out, left > 0 ? list->heading : "");
    for (int listed = 0; listed < limit * list->stretch && left > 0; listed++, left--) {
        Point at = find_nearest(tiles, view->hero.at);
        bool is_near = point_distance(view->hero.at, at) <= NEAR_STEPS || view_in_sight(view, at);
        /* A last one takes no more room than the line that would count it. */
        if (!is_near && left > 1 && listed >= far_limit) {
            break;
        }
        far_limit = is_near && list->is_whole ? LIST_EVERYTHING : far_limit;
        tileset_remove(tiles, at);
        write_entry(out, view, list, at, is_near || far_limit == LIST_EVERYTHING);
    }
    if (left > 0) {
        buffer_format(out, "- %d more: see map=full\n", left);
    }
}

static void write_stairs(Buffer *out, const View *view) {
    Point stairs;
    Route route;
    if (!view_find_stairs(view, &stairs)) {
        buffer_add_text(out, view->floor == FLOOR_COUNT
                                 ? "This is the last floor: slay its boss to win.\n"
                                 : "Stairs: not found yet.\n");
        return;
    }
    buffer_add_text(out, view->floor == view->last_floor ? "Stairs (to victory): " : "Stairs: ");
    text_write_place(out, view, stairs);
    if (!route_find_tile(view, stairs, NULL, &route)) {
        buffer_add_text(out, "; no safe way is known");
    } else if (route.steps > 0) {
        buffer_format(out, "; %d step%s, starting with: ", route.steps,
                      route.steps == 1 ? "" : "s");
        text_write_command(out, command_of_action(route_action(view, route.first)));
    }
    buffer_add_text(out, ".\n");
}

static void write_interaction(Buffer *out, const View *view) {
    if (view->interaction.kind == INTERACTION_NONE) {
        return;
    }
    char name[EVENT_TEXT_SIZE];
    view_interaction_name(view, name);
    Refusal refusal = view_check(view, (Action){.type = ACTION_INTERACT});
    buffer_format(out, "interact would %s: %s.%s%s\n",
                  name_of(NAMES_INTERACTION, view->interaction.kind), name,
                  refusal == ACCEPTED ? "" : " Not now: ",
                  refusal == ACCEPTED ? "" : refusal_message(refusal));
}

void text_scene_write_monsters(Buffer *out, const View *view, int limit) {
    TileSet tiles = find_monsters(view);
    write_nearest(out, view, &MONSTERS_IN_SIGHT, &tiles, limit, MAX_MONSTERS);
    text_reach_write_areas(out, view, limit);
    text_choices_write_intents(out, view, limit);
}

void text_scene_write_things(Buffer *out, const View *view, int limit) {
    text_scene_write_monsters(out, view, limit);
    for (const List *list = THINGS; list < THINGS + THING_LISTS; list++) {
        TileSet tiles = list->find(view);
        write_nearest(out, view, list, &tiles, limit,
                      limit == LIST_EVERYTHING ? limit : list->far_limit);
    }
    if (view->status == STATUS_PLAYING) {
        write_stairs(out, view);
        write_interaction(out, view);
    }
}

static void write_gone(Buffer *out, const View *view, const View *before, int limit) {
    int count = 0;
    for (const List *list = THINGS; list < THINGS + THING_LISTS; list++) {
        TileSet was = list->find(before);
        TileSet now = list->find(view);
        for (int y = 0; y < MAP_HEIGHT; y++) {
            for (uint64_t rest = was.rows[y] & ~now.rows[y]; rest != 0; rest &= rest - 1) {
                Point at = point_at(__builtin_ctzll(rest), y);
                bool is_left_behind =
                    list->find == find_landmarks && view_tile(view, at) == TILE_TRAP;
                if (!is_left_behind && count++ < 4 * limit) {
                    buffer_format(out, "%s%s at %d,%d", count == 1 ? "Gone: " : "; ", list->noun,
                                  at.x, at.y);
                }
            }
        }
    }
    text_end_list(out, count, count > 4 * limit ? "; and more.\n" : ".\n");
}

static bool is_in_fight(const View *view) {
    bool is_hunted = false;
    for (int i = 0; i < view->monster_count; i++) {
        is_hunted |= view->monsters[i].aware;
    }
    return is_hunted;
}

/* Nobody shops in a fight, so one line does. */
static void write_prices(Buffer *out, const View *view, TileSet *tiles, int limit) {
    int left = count_tiles(tiles);
    int count = 0;
    for (; count < limit && left > 0; left--) {
        Point at = find_nearest(tiles, view->hero.at);
        tileset_remove(tiles, at);
        text_begin_element(out, &count, "For sale: ");
        text_thing_write_item(out, view, at);
        buffer_format(out, " at %d,%d", at.x, at.y);
    }
    text_end_list(out, count, left > 0 ? ", and more.\n" : ".\n");
}

void text_scene_write_changes(Buffer *out, const View *view, const View *before, int limit) {
    const View *known = before->floor == view->floor ? before : NULL;
    Point stairs;
    text_scene_write_monsters(out, view, limit);
    if (known != NULL) {
        write_gone(out, view, known, limit);
    }
    for (const List *list = THINGS; list < THINGS + THING_LISTS; list++) {
        TileSet tiles = find_news(view, known, list);
        if (list->find == find_wares && is_in_fight(view)) {
            write_prices(out, view, &tiles, limit);
        } else {
            write_nearest(out, view, list, &tiles, limit, LIST_EVERYTHING);
        }
    }
    if (view->status != STATUS_PLAYING) {
        return;
    }
    if (known == NULL || view_find_stairs(view, &stairs) != view_find_stairs(known, &stairs)) {
        write_stairs(out, view);
    }
    if (view->interaction.kind != INTERACTION_CLOSE) {
        write_interaction(out, view);
    }
}
