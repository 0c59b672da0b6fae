#include "client/panels/marks.h"

#include <ctype.h>

enum { COLOR_WALL = 245, COLOR_OLD_WALL = 237, COLOR_DOOR = 172 };

static const uint32_t ARROWS[DIRECTION_COUNT] = {U'▲', U'►', U'▼', U'◄'};

Mark mark_of_hero(Direction facing, bool is_threatened) {
    bool leads = facing == WEST;
    return (Mark){leads ? ARROWS[facing] : '@', leads ? '@' : ARROWS[facing],
                  is_threatened ? reversed(COLOR_WARNING) : bold(COLOR_HEALTH)};
}

Mark mark_as_target(Mark mark) {
    mark.style.ink = COLOR_BRIGHT;
    return mark;
}

Mark mark_as_victim(Mark mark) {
    return (Mark){mark.left, '*', reversed(COLOR_MAGIC)};
}

Mark mark_as_glimpse(Mark mark) {
    return (Mark){mark.left, '?', ink(COLOR_DANGER)};
}

Mark mark_pointing(Mark mark, Direction direction) {
    return direction == WEST ? (Mark){ARROWS[direction], mark.left, mark.style}
                             : (Mark){mark.left, ARROWS[direction], mark.style};
}

Mark mark_of_monster(const Ruleset *rules, const SeenMonster *monster) {
    const MonsterInfo *info = ruleset_monster(rules, monster->kind);
    const char *title = info != NULL ? info->title : "??";
    const char *noun = title;
    for (const char *at = title; *at != '\0'; at++) {
        noun = *at == ' ' ? at + 1 : noun;
    }
    int second = monster->champion != TAG_NONE ? toupper(noun[1]) : noun[1];
    return (Mark){(uint32_t)noun[0], (uint32_t)second,
                  monster->aware ? reversed(COLOR_DANGER) : bold(COLOR_DANGER)};
}

Mark mark_of_item(Category category, bool is_for_sale) {
    static const char symbols[CATEGORY_COUNT] = {
        [CATEGORY_NONE] = '*',   [CATEGORY_WEAPON] = ')', [CATEGORY_ARMOR] = '[',
        [CATEGORY_SHIELD] = '[', [CATEGORY_RING] = 'o',   [CATEGORY_AMULET] = 'o',
        [CATEGORY_POTION] = '!', [CATEGORY_SCROLL] = '?', [CATEGORY_GOLD] = '$',
        [CATEGORY_KEY] = 'k',    [CATEGORY_RATION] = '%',
    };
    return (Mark){(uint32_t)symbols[category], is_for_sale ? '$' : ' ', bold(COLOR_LOOT)};
}

Mark mark_of_tile(Look look, Tile tile, bool is_seen) {
    uint32_t symbol = (unsigned char)tile;
    uint32_t wall = look.ascii ? (is_seen ? '#' : '%') : look.colorless && !is_seen ? U'░' : U'█';
    switch (tile) {
    case TILE_WALL:
        return (Mark){wall, wall,
                      ink(is_seen      ? COLOR_WALL
                          : look.ascii ? COLOR_DIM
                                       : COLOR_OLD_WALL)};
    case TILE_FLOOR:
        return (Mark){U'·', ' ', is_seen ? bold(COLOR_BRIGHT) : ink(COLOR_DIM)};
    case TILE_CLOSED_DOOR:
    case TILE_OPEN_DOOR:
        return (Mark){symbol, symbol, bold(COLOR_DOOR)};
    case TILE_LOCKED_DOOR:
        return (Mark){symbol, symbol, bold(COLOR_LOOT)};
    case TILE_STAIRS:
        return (Mark){symbol, symbol, reversed(COLOR_WAY)};
    case TILE_TRAP:
        return (Mark){symbol, symbol, bold(COLOR_DANGER)};
    case TILE_CLOSED_CHEST:
    case TILE_LOCKED_CHEST:
        return (Mark){symbol, ' ', bold(COLOR_LOOT)};
    case TILE_FOUNTAIN:
        return (Mark){symbol, symbol, bold(COLOR_MAGIC)};
    case TILE_SET_PIECE:
        return (Mark){symbol, symbol, bold(COLOR_CHOICE)};
    default:
        return (Mark){symbol, ' ', ink(is_seen ? COLOR_TEXT : COLOR_DIM)};
    }
}

static bool is_sensed(const View *view, Point at) {
    for (int i = 0; i < view->map.sensed_count; i++) {
        if (point_equals(view->map.sensed[i], at)) {
            return true;
        }
    }
    return false;
}

Mark mark_with(Mark mark, Omen omen) {
    bool is_bare = mark.left == U'·';
    switch (omen) {
    case OMEN_RANGE:
        return is_bare ? (Mark){':', ' ', bold(COLOR_MAGIC)} : mark;
    case OMEN_BLAST:
        return (Mark){is_bare ? '*' : mark.left, '*', reversed(COLOR_MAGIC)};
    case OMEN_TRAP:
        return (Mark){mark.left, TILE_TRAP, bold(COLOR_DANGER)};
    case OMEN_SENSED:
        return (Mark){mark.left, '*', bold(COLOR_MAGIC)};
    default:
        return (Mark){is_bare ? 'x' : mark.left, 'x', reversed(COLOR_WARNING)};
    }
}

static Mark mark_of_ground(const View *view, Look look, Point at) {
    const FloorItem *item = view_item_at(view, at);
    if (item == NULL) {
        return mark_of_tile(look, view_tile(view, at), view_in_sight(view, at));
    }
    const ItemInfo *info = ruleset_item(ruleset_find(view->rules), item->item.kind);
    return mark_of_item(info != NULL ? info->category : CATEGORY_NONE, item->price > 0);
}

Mark mark_at(const View *view, const Reach *reach, Look look, Point at) {
    bool is_threatened = view_threat_at(view, at) != NULL;
    bool is_blasted = tileset_has(&reach->blast, at);
    if (point_equals(at, view->hero.at)) {
        return mark_of_hero(view->hero.facing, is_threatened);
    }
    const SeenMonster *monster = view_monster_at(view, at);
    if (monster != NULL) {
        Mark mark = mark_of_monster(ruleset_find(view->rules), monster);
        mark = is_blasted ? mark_as_victim(mark) : mark;
        return monster->id == reach->target && view->monster_count > 1 ? mark_as_target(mark)
                                                                       : mark;
    }
    Mark ground = mark_of_ground(view, look, at);
    if (is_threatened || is_blasted) {
        return mark_with(ground, is_threatened ? OMEN_THREAT : OMEN_BLAST);
    }
    if (is_sensed(view, at) || view_trap_at(view, at) != NULL) {
        return mark_with(ground, is_sensed(view, at) ? OMEN_SENSED : OMEN_TRAP);
    }
    return tileset_has(&reach->range, at) ? mark_with(ground, OMEN_RANGE) : ground;
}
