#include "world/level.h"

#include <assert.h>
#include <string.h>

#include "base/grid.h"

#define WHOLE_ROW ((UINT64_C(1) << MAP_WIDTH) - 1)

void level_clear(Level *level, int floor) {
    memset(level, 0, sizeof *level);
    memset(level->tiles, TILE_WALL, sizeof level->tiles);
    for (int y = 0; y < MAP_HEIGHT; y++) {
        level->opaque.rows[y] = WHOLE_ROW;
    }
    level->floor = (uint8_t)floor;
    level->tiles_changed = true;
}

static void set_membership(TileSet *set, Point at, bool member) {
    if (member) {
        tileset_add(set, at);
    } else {
        tileset_remove(set, at);
    }
}

void level_set_tile(Level *level, Point at, Tile tile) {
    level->tiles[at.y][at.x] = tile;
    set_membership(&level->opaque, at,
                   tile == TILE_WALL || tile == TILE_CLOSED_DOOR || tile == TILE_LOCKED_DOOR);
    set_membership(&level->walkable, at, tile_is_walkable(tile));
    set_membership(&level->doors, at, tile == TILE_CLOSED_DOOR);
    level->tiles_changed = true;
}

void level_dig_row(Level *level, int y, int left, int right) {
    uint64_t span = (UINT64_C(2) << right) - (UINT64_C(1) << left);
    memset(&level->tiles[y][left], TILE_FLOOR, (size_t)(right - left) + 1);
    level->opaque.rows[y] &= ~span;
    level->walkable.rows[y] |= span;
    level->doors.rows[y] &= ~span;
    level->tiles_changed = true;
}

static bool is_walled(const Level *level, Point at, Direction one, Direction other) {
    return tileset_has(&level->opaque, point_step(at, one)) &&
           tileset_has(&level->opaque, point_step(at, other));
}

bool level_is_corridor(const Level *level, Point at) {
    return is_walled(level, at, NORTH, SOUTH) || is_walled(level, at, EAST, WEST);
}

TileSet level_passages(const Level *level) {
    TileSet passages;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        passages.rows[y] = level->walkable.rows[y] | level->doors.rows[y];
    }
    return passages;
}

TileSet level_interior(void) {
    TileSet interior = {0};
    for (int y = 1; y < MAP_HEIGHT - 1; y++) {
        interior.rows[y] = WHOLE_ROW >> 2 << 1;
    }
    return interior;
}

Monster *level_monster_at(Level *level, Point at) {
    for (int i = 0; i < level->monster_count; i++) {
        Monster *monster = &level->monsters[i];
        if (monster->kind != MONSTER_NONE && point_equals(monster->at, at)) {
            return monster;
        }
    }
    return NULL;
}

Trap *level_trap_at(Level *level, Point at) {
    for (int i = 0; i < level->trap_count; i++) {
        if (point_equals(level->traps[i].at, at)) {
            return &level->traps[i];
        }
    }
    return NULL;
}

Chest *level_chest_at(Level *level, Point at) {
    for (int i = 0; i < level->chest_count; i++) {
        if (point_equals(level->chests[i].at, at)) {
            return &level->chests[i];
        }
    }
    return NULL;
}

FloorItem *level_item_at(Level *level, Point at) {
    for (int i = 0; i < level->item_count; i++) {
        if (point_equals(level->items[i].at, at)) {
            return &level->items[i];
        }
    }
    return NULL;
}

Room *level_room_at(Level *level, Point at) {
    for (int i = 0; i < level->room_count; i++) {
        if (box_contains(level->rooms[i].box, at)) {
            return &level->rooms[i];
        }
    }
    return NULL;
}

Monster *level_add_monster(Level *level, MonsterKind kind, Point at, int hp) {
    if (level->monster_count == MAX_MONSTERS) {
        return NULL;
    }
    Monster *monster = &level->monsters[level->monster_count++];
    monster->kind = kind;
    monster->mind = MIND_WANDERING;
    monster->at = at;
    monster->hp = monster->max_hp = (int16_t)hp;
    tileset_add(&level->occupied, at);
    return monster;
}

void level_move_monster(Level *level, Monster *monster, Point to) {
    tileset_remove(&level->occupied, monster->at);
    tileset_add(&level->occupied, to);
    monster->at = to;
}

void level_remove_monster(Level *level, Monster *monster) {
    tileset_remove(&level->occupied, monster->at);
    monster->kind = MONSTER_NONE;
    monster->timed = 0;
}

void level_add_trap(Level *level, TrapKind kind, Point at) {
    if (level->trap_count < MAX_TRAPS) {
        level->traps[level->trap_count++] = (Trap){.kind = kind, .at = at};
    }
}

void level_add_secret_door(Level *level, Point at) {
    if (level->secret_count < MAX_SECRET_DOORS) {
        level->secret_doors[level->secret_count++] = at;
        level_set_tile(level, at, TILE_WALL);
    }
}

void level_remove_trap(Level *level, Trap *trap) {
    if (level_tile(level, trap->at) == TILE_TRAP) {
        level_set_tile(level, trap->at, TILE_FLOOR);
    }
    *trap = level->traps[--level->trap_count];
}

void level_add_item(Level *level, FloorItem item) {
    assert(level->item_count < MAX_FLOOR_ITEMS);
    int index = level->item_count++;
    for (; index > 0 && point_precedes(item.at, level->items[index - 1].at); index--) {
        level->items[index] = level->items[index - 1];
    }
    level->items[index] = item;
    tileset_add(&level->unnoted, item.at);
    level->items_changed = true;
}

void level_remove_item(Level *level, FloorItem *item) {
    tileset_add(&level->unnoted, item->at);
    const FloorItem *end = &level->items[--level->item_count];
    memmove(item, item + 1, (size_t)(end - item) * sizeof *item);
    level->items_changed = true;
}

bool level_free_spot(const Level *level, Point origin, Point avoid, Point *spot) {
    Flood flood;
    flood_start(&flood, origin);
    while (flood_grow(&flood, &level->walkable)) {
        for (int y = flood.top; y <= flood.bottom; y++) {
            for (uint64_t row = flood.reached.rows[y]; row != 0;) {
                *spot = point_at(bits_pop(&row), y);
                if (level_is_free(level, *spot) && !point_equals(*spot, origin) &&
                    !point_equals(*spot, avoid)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool spill_within(Level *level, const TileSet *passable, Point avoid, Point *spot) {
    Flood flood;
    flood_start(&flood, *spot);
    do {
        for (int y = flood.top; y <= flood.bottom; y++) {
            for (uint64_t row = flood.reached.rows[y]; row != 0;) {
                Point at = point_at(bits_pop(&row), y);
                if (level_tile(level, at) == TILE_FLOOR && !point_equals(at, avoid) &&
                    level_item_at(level, at) == NULL) {
                    *spot = at;
                    return true;
                }
            }
        }
    } while (flood_grow(&flood, passable));
    return false;
}

Point level_spill_spot(Level *level, Point origin, Point avoid) {
    Point spot = origin;
    if (!spill_within(level, &level->walkable, avoid, &spot)) {
        /* A closed room is full. A floor always has more tiles than items. */
        TileSet anywhere = level_interior();
        spill_within(level, &anywhere, avoid, &spot);
    }
    return spot;
}
