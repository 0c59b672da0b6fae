#include "api/text/text_thing.h"

#include <twelvedeep/ruleset.h>

#include "api/text/text_choices.h"
#include "api/text/text_gear.h"
#include "api/text/text_map.h"
#include "api/text/text_words.h"

static void write_effect(Buffer *out, const View *view, Item item) {
    buffer_add_text(out, " [");
    text_gear_write_effect(out, view, item);
    buffer_add_char(out, ']');
}

void text_thing_write_tile(Buffer *out, const View *view, Point at) {
    const SetPiece *piece = view_set_piece_at(view, at);
    const Term *term =
        piece != NULL ? ruleset_set_piece(ruleset_find(view->rules), piece->kind) : NULL;
    if (term != NULL) {
        buffer_add_text(out, term->title);
    } else {
        text_map_write_tile(out, view_tile(view, at));
    }
}

void text_thing_write_monster(Buffer *out, const View *view, Point at) {
    const SeenMonster *monster = view_monster_at(view, at);
    text_write_monster(out, view, monster);
    buffer_format(out, " (id %d, %s, %s", monster->id, name_of(NAMES_HEALTH, monster->health),
                  monster->aware ? "aware" : "unaware");
    if (monster->champion != TAG_NONE) {
        buffer_format(out, ", champion: %s", name_of(NAMES_TAG, monster->champion));
    }
    for (int condition = 1; condition < CONDITION_COUNT; condition++) {
        if (monster_is(monster, (Condition)condition)) {
            buffer_format(out, ", %s", name_of(NAMES_CONDITION, condition));
        }
    }
    const Ruleset *rules = ruleset_find(view->rules);
    const MonsterInfo *info = ruleset_monster(rules, monster->kind);
    if (info != NULL && monster_is(monster, CONDITION_ENRAGED)) {
        buffer_format(out, ", hits for about %d", ruleset_usual_hit(rules, info->tier, true));
    }
    buffer_add_char(out, ')');
}

void text_thing_write_item(Buffer *out, const View *view, Point at) {
    const FloorItem *item = view_item_at(view, at);
    text_write_item(out, view, item->item);
    if (item->amount != 0) {
        buffer_format(out, " (%d)", item->amount);
    }
    if (item->price != 0) {
        buffer_format(out, " (price %d)", item->price);
    }
}

void text_thing_write_effect(Buffer *out, const View *view, Point at) {
    const FloorItem *item = view_item_at(view, at);
    if (ruleset_item_slot(ruleset_find(view->rules), item->item.kind) >= 0 ||
        (item->price != 0 && !item_is_counted(item->item.kind))) {
        write_effect(out, view, item->item);
    }
}

void text_thing_write_set_piece(Buffer *out, const View *view, Point at) {
    text_thing_write_tile(out, view, at);
    const SetPiece *piece = view_set_piece_at(view, at);
    buffer_add_text(out, " (");
    text_choices_write_terms(out, view, piece);
    buffer_add_char(out, ')');
    if (piece->item.kind != ITEM_NONE) {
        write_effect(out, view, piece->item);
    }
}

bool text_thing_is_landmark(Tile tile) {
    return tile == TILE_CLOSED_CHEST || tile == TILE_LOCKED_CHEST || tile == TILE_LOCKED_DOOR ||
           tile == TILE_FOUNTAIN || tile == TILE_TRAP;
}

void text_thing_write_landmark(Buffer *out, const View *view, Point at) {
    const KnownTrap *trap = view_trap_at(view, at);
    if (text_thing_is_landmark(view_tile(view, at))) {
        text_map_write_tile(out, view_tile(view, at));
    } else {
        buffer_add_text(out, trap != NULL ? "trap" : "sensed magic");
    }
    if (trap != NULL) {
        buffer_format(out, " (%s%s)", name_of(NAMES_TRAP, trap->kind),
                      view_tile(view, at) == TILE_TRAP ? "" : " trap");
    }
}
