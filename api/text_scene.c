#include "api/text_scene.h"

#include <stdlib.h>

#include <twelvedeep/names.h>
#include <twelvedeep/route.h>
#include <twelvedeep/ruleset.h>

#include "api/command.h"
#include "api/text_map.h"

/* Items and landmarks that are far away matter less than monsters, and traps not at all. */
enum { MAX_ITEMS = 6, MAX_LANDMARKS = 4, NEAR_TRAP_STEPS = 4 };

/* "2 ahead, 1 left, at 14,4" */
static void write_place(Buffer *out, const View *view, Point at) {
    Offset offset = view_offset(view, at);
    if (offset.ahead != 0) {
        buffer_format(out, "%d %s, ", abs(offset.ahead), offset.ahead > 0 ? "ahead" : "behind");
    }
    if (offset.right != 0) {
        buffer_format(out, "%d %s, ", abs(offset.right), offset.right > 0 ? "right" : "left");
    }
    buffer_format(out, "%sat %d,%d", point_equals(at, view->hero.at) ? "underfoot, " : "", at.x,
                  at.y);
}

static const char *monster_title(const View *view, const SeenMonster *monster) {
    const MonsterInfo *info = ruleset_monster(ruleset_find(view->rules), monster->kind);
    return info != NULL ? info->title : "Unknown";
}

void text_scene_write_position(Buffer *out, const View *view) {
    const Hero *hero = &view->hero;
    buffer_format(out, "You are at %d,%d facing %s.", hero->at.x, hero->at.y,
                  name_of(NAMES_DIRECTION, hero->facing));
    for (int side = 0; side < SIDE_COUNT; side++) {
        Point at = point_step(hero->at, direction_turn(hero->facing, (Side)side));
        const SeenMonster *monster = view_monster_at(view, at);
        buffer_format(out, "%s %s: ", side == 0 ? " Tile" : ",", name_of(NAMES_SIDE, side));
        if (monster != NULL) {
            buffer_add_text(out, monster_title(view, monster));
        } else {
            text_map_write_tile(out, view_tile(view, at));
        }
    }
    buffer_add_text(out, ".\n");
}

static void write_monster(Buffer *out, const View *view, Point at) {
    const SeenMonster *monster = view_monster_at(view, at);
    buffer_format(out, "%s (id %d, %s, %s", monster_title(view, monster), monster->id,
                  name_of(NAMES_HEALTH, monster->health), monster->aware ? "aware" : "unaware");
    for (int condition = 1; condition < CONDITION_COUNT; condition++) {
        if (monster_is(monster, (Condition)condition)) {
            buffer_format(out, ", %s", name_of(NAMES_CONDITION, condition));
        }
    }
    buffer_add_char(out, ')');
}

static void write_item(Buffer *out, const View *view, Point at) {
    const FloorItem *item = view_item_at(view, at);
    char name[ITEM_NAME_SIZE];
    buffer_add(out, name, item_name(ruleset_find(view->rules), item->item, name));
    if (item->amount != 0) {
        buffer_format(out, " (%d)", item->amount);
    }
    if (item->price != 0) {
        buffer_format(out, " (price %d)", item->price);
    }
}

static bool is_landmark(Tile tile) {
    return tile == TILE_CLOSED_CHEST || tile == TILE_LOCKED_CHEST || tile == TILE_LOCKED_DOOR ||
           tile == TILE_FOUNTAIN || tile == TILE_TRAP;
}

static void write_landmark(Buffer *out, const View *view, Point at) {
    const KnownTrap *trap = view_trap_at(view, at);
    if (is_landmark(view_tile(view, at))) {
        text_map_write_tile(out, view_tile(view, at));
    } else {
        buffer_add_text(out, trap != NULL ? "trap" : "sensed magic");
    }
    if (trap != NULL) {
        buffer_format(out, " (%s%s)", name_of(NAMES_TRAP, trap->kind),
                      view_tile(view, at) == TILE_TRAP ? "" : " trap");
    }
}

/* Takes the tile nearest to `from` out of the set; ties go by reading order. False if it is empty.
 */
static bool take_nearest(TileSet *tiles, Point from, Point *nearest) {
    int best = INT8_MAX;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (uint64_t rest = tiles->rows[y]; rest != 0; rest &= rest - 1) {
            Point at = point_at(__builtin_ctzll(rest), y);
            if (point_distance(from, at) < best) {
                best = point_distance(from, at);
                *nearest = at;
            }
        }
    }
    if (best != INT8_MAX) {
        tileset_remove(tiles, *nearest);
    }
    return best != INT8_MAX;
}

static int count_tiles(const TileSet *tiles) {
    int count = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        count += __builtin_popcountll(tiles->rows[y]);
    }
    return count;
}

typedef void Describer(Buffer *out, const View *view, Point at);

static void write_nearest(Buffer *out, const View *view, const char *heading, TileSet *tiles,
                          int limit, Describer *describe) {
    Point at = {0};
    for (int i = 0; i < limit && take_nearest(tiles, view->hero.at, &at); i++) {
        buffer_format(out, "%s- ", i == 0 ? heading : "");
        describe(out, view, at);
        buffer_add_text(out, ": ");
        write_place(out, view, at);
        buffer_add_char(out, '\n');
    }
    if (count_tiles(tiles) > 0) {
        buffer_format(out, "- and %d farther off\n", count_tiles(tiles));
    }
}

static TileSet find_landmarks(const View *view) {
    TileSet tiles = {0};
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            Tile tile = view->map.tiles[y][x];
            bool is_near = point_distance(view->hero.at, point_at(x, y)) <= NEAR_TRAP_STEPS;
            if (is_landmark(tile) && (tile != TILE_TRAP || is_near)) {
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

static void write_stairs(Buffer *out, const View *view) {
    Point stairs;
    Route route;
    if (!view_find_stairs(view, &stairs)) {
        buffer_add_text(out, view->floor == FLOOR_COUNT
                                 ? "This is the last floor: slay its boss to win.\n"
                                 : "Stairs: not found yet.\n");
        return;
    }
    buffer_add_text(out, "Stairs: ");
    write_place(out, view, stairs);
    if (!route_find_tile(view, stairs, NULL, &route)) {
        buffer_add_text(out, "; no safe way is known");
    } else if (route.steps > 0) {
        char first[COMMAND_LINE_SIZE];
        command_write_line(command_of_action(route_action(view, route.first)), first);
        buffer_format(out, "; %d step%s, starting with: %s", route.steps,
                      route.steps == 1 ? "" : "s", first);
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

void text_scene_write_things(Buffer *out, const View *view, int limit) {
    TileSet monsters = {0};
    TileSet items = {0};
    TileSet landmarks = find_landmarks(view);
    for (int i = 0; i < view->monster_count; i++) {
        tileset_add(&monsters, view->monsters[i].at);
    }
    for (int i = 0; i < view->item_count; i++) {
        tileset_add(&items, view->items[i].at);
    }
    write_nearest(out, view, "Monsters in sight:\n", &monsters, limit, write_monster);
    write_nearest(out, view, "Items:\n", &items, limit < MAX_ITEMS ? limit : MAX_ITEMS, write_item);
    write_nearest(out, view, "Places:\n", &landmarks, limit < MAX_LANDMARKS ? limit : MAX_LANDMARKS,
                  write_landmark);
    if (view->status == STATUS_PLAYING) {
        write_stairs(out, view);
        write_interaction(out, view);
    }
}
