#include "world/perceive.h"

#include <string.h>

#include "base/grid.h"
#include "base/numbers.h"
#include "content/sheet.h"
#include "world/monster.h"
#include "world/sight.h"

void perceive_new_floor(Game *game, const Ruleset *rules) {
    View *view = &game->view;
    Point at = game->hero.at;
    memset(&view->map, 0, sizeof view->map);
    memset(view->map.tiles, TILE_UNKNOWN, sizeof view->map.tiles);
    view->map.explored_box = box_between(at.x, at.y, at.x, at.y);
    view->item_count = view->set_piece_count = 0;
    view->floor = game->level.floor;
    view->theme = rules->floors[view->floor].theme;
}

/* Part of a row, wider than sight is. */
typedef uint8_t Stretch __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

/* Copies the tiles of a stretch whose bits are set, with no branch on those. */
static void copy_where(Tile *to, const Tile *from, uint64_t bits) {
    static const Stretch places = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    static const uint64_t each_byte = UINT64_C(0x0101010101010101);
    Halves repeated = {(bits & UINT8_MAX) * each_byte, (bits >> 8 & UINT8_MAX) * each_byte};
    Stretch is_kept = (Stretch)(((Stretch)repeated & places) == 0);
    Stretch known;
    Stretch seen;
    memcpy(&known, to, sizeof known);
    memcpy(&seen, from, sizeof seen);
    known = (known & is_kept) | (seen & ~is_kept);
    memcpy(to, &known, sizeof known);
}

/* Returns whether the items in sight may differ from those that the hero knows. */
static bool look_at_tiles(Game *game) {
    KnownMap *map = &game->view.map;
    const Hero *hero = &game->hero;
    Box box = sight_cast(&game->level.opaque, hero->at, hero->facing, &map->visible);
    int left = least(box.left, MAP_WIDTH - (int)sizeof(Stretch));
    uint64_t unnoted = 0;
    for (int y = box.top; y <= box.bottom; y++) {
        copy_where(&map->tiles[y][left], &game->level.tiles[y][left], map->visible.rows[y] >> left);
        unnoted |= game->level.unnoted.rows[y] & map->visible.rows[y];
    }
    map->visible_box = box;
    map->explored_box = box_union(map->explored_box, box);
    game->view.hero.at = hero->at;
    game->view.hero.facing = hero->facing;
    return unnoted != 0;
}

static void remember_item(View *view, FloorItem item) {
    int index = view->item_count++;
    for (; index > 0 && point_precedes(item.at, view->items[index - 1].at); index--) {
        view->items[index] = view->items[index - 1];
    }
    view->items[index] = item;
}

/* Items leave the floor only in the hero's sight, so the known ones are never the more. */
static void look_at_items(Game *game) {
    View *view = &game->view;
    int kept = 0;
    for (int i = 0; i < view->item_count; i++) {
        if (!tileset_has(&view->map.visible, view->items[i].at)) {
            view->items[kept++] = view->items[i];
        }
    }
    view->item_count = (uint8_t)kept;
    for (int y = view->map.visible_box.top; y <= view->map.visible_box.bottom; y++) {
        game->level.unnoted.rows[y] &= ~view->map.visible.rows[y];
    }
    for (int i = 0; i < game->level.item_count; i++) {
        if (tileset_has(&view->map.visible, game->level.items[i].at)) {
            FloorItem item = game->level.items[i];
            if (item.price > 0) {
                tileset_add(&game->level.unnoted, item.at); /* the hero may yet haggle better */
                item.price =
                    (uint16_t)sheet_haggle(ruleset_find(view->rules), &game->hero, item.price);
            }
            remember_item(view, item);
        }
    }
}

void perceive_surroundings(Game *game) {
    Level *level = &game->level;
    bool stale = level->tiles_changed || game->hero.facing != game->view.hero.facing ||
                 !point_equals(game->hero.at, game->view.hero.at);
    bool sees_news = stale && look_at_tiles(game);
    if (sees_news || level->items_changed) {
        look_at_items(game);
    }
    level->tiles_changed = level->items_changed = false;
}

static Health health_of(const CombatTuning *combat, const Monster *monster) {
    if (monster->hp == monster->max_hp) {
        return HEALTH_UNHURT;
    }
    if (100 * monster->hp > combat->badly_wounded_percent * monster->max_hp) {
        return HEALTH_WOUNDED;
    }
    bool near_death = 100 * monster->hp < combat->near_death_percent * monster->max_hp;
    return near_death ? HEALTH_NEAR_DEATH : HEALTH_BADLY_WOUNDED;
}

static uint32_t conditions_of(const Game *game, const Ruleset *rules, const Monster *monster) {
    bool engulfing = game->engulfer == monster_handle(&game->level, monster);
    return monster->timed | (monster->mind == MIND_ASLEEP ? BIT(CONDITION_ASLEEP) : 0) |
           (monster_is_enraged(rules, monster) ? BIT(CONDITION_ENRAGED) : 0) |
           (monster_is_fleeing(rules, monster) ? BIT(CONDITION_FLEEING) : 0) |
           (monster->wary ? BIT(CONDITION_WARY) : 0) | (engulfing ? BIT(CONDITION_ENGULFING) : 0) |
           (monster->summoner != 0 ? BIT(CONDITION_SUMMONED) : 0);
}

static void look_at_monster(Game *game, const Ruleset *rules, const Monster *monster) {
    View *view = &game->view;
    int index = view->monster_count++;
    for (; index > 0 && view->monsters[index - 1].id > monster->id; index--) {
        view->monsters[index] = view->monsters[index - 1];
    }
    view->monsters[index] = (SeenMonster){
        .conditions = conditions_of(game, rules, monster),
        .id = monster->id,
        .kind = monster->kind,
        .health = health_of(rules->combat, monster),
        .at = monster->at,
        .aware = monster->mind == MIND_HUNTING,
        .champion = monster->champion,
        .intent = monster->intent,
    };
}

void perceive_creatures(Game *game, const Ruleset *rules) {
    game->view.hero = game->hero;
    game->view.monster_count = 0;
    FOR_EACH_MONSTER(monster, &game->level) {
        if (monster_is_seen(game, monster)) {
            look_at_monster(game, rules, monster);
        }
    }
}

void perceive_stranger(Game *game, const Monster *monster) {
    if (game->view.first_seen[monster->kind] == 0) {
        game->view.first_seen[monster->kind] = monster->id;
    }
}

void perceive_tile(Game *game, Point at) {
    KnownMap *map = &game->view.map;
    map->tiles[at.y][at.x] = level_tile(&game->level, at);
    map->explored_box = box_union(map->explored_box, box_between(at.x, at.y, at.x, at.y));
}

void perceive_floor_plan(Game *game) {
    for (int y = 1; y < MAP_HEIGHT - 1; y++) {
        for (int x = 1; x < MAP_WIDTH - 1; x++) {
            for (int i = 0; i < 9 && game->level.tiles[y][x] != TILE_WALL; i++) {
                perceive_tile(game, point_at(x - 1 + i % 3, y - 1 + i / 3));
            }
        }
    }
}

void perceive_set_piece(Game *game, const SetPiece *piece) {
    game->view.set_pieces[game->view.set_piece_count++] = *piece;
    perceive_tile(game, piece->at);
}

void perceive_set_pieces_gone(Game *game) {
    while (game->view.set_piece_count > 0) {
        perceive_tile(game, game->view.set_pieces[--game->view.set_piece_count].at);
    }
}

void perceive_trap(Game *game, const Trap *trap) {
    KnownMap *map = &game->view.map;
    map->traps[map->trap_count++] = (KnownTrap){.kind = trap->kind, .at = trap->at};
    perceive_tile(game, trap->at);
    perceive_unmark(game, trap->at);
}

void perceive_trap_gone(Game *game, Point at) {
    KnownMap *map = &game->view.map;
    int kept = 0;
    for (int i = 0; i < map->trap_count; i++) {
        if (!point_equals(map->traps[i].at, at)) {
            map->traps[kept++] = map->traps[i];
        }
    }
    map->trap_count = (uint8_t)kept;
}

void perceive_magic(Game *game, const TileSet *marks) {
    KnownMap *map = &game->view.map;
    map->sensed_count = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (uint64_t row = marks->rows[y]; row != 0 && map->sensed_count < MAX_SENSED;) {
            map->sensed[map->sensed_count++] = point_at(bits_pop(&row), y);
        }
    }
}

void perceive_unmark(Game *game, Point at) {
    KnownMap *map = &game->view.map;
    int kept = 0;
    for (int i = 0; i < map->sensed_count; i++) {
        if (!point_equals(map->sensed[i], at)) {
            map->sensed[kept++] = map->sensed[i];
        }
    }
    map->sensed_count = (uint8_t)kept;
}

TileSet view_sight_from(const View *view, Point eye) {
    TileSet opaque = {0};
    TileSet visible;
    for (int index = 0; index < MAP_WIDTH * MAP_HEIGHT; index++) {
        Point at = point_at(index % MAP_WIDTH, index / MAP_WIDTH);
        Tile tile = view_tile(view, at);
        if (tile == TILE_UNKNOWN || tile == TILE_WALL || tile == TILE_CLOSED_DOOR ||
            tile == TILE_LOCKED_DOOR) {
            tileset_add(&opaque, at);
        }
    }
    sight_cast(&opaque, eye, view->hero.facing, &visible);
    return visible;
}
