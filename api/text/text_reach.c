#include "api/text/text_reach.h"

#include "api/command/command.h"
#include "api/text/text_words.h"

void text_reach_write_range(Buffer *out, const Effect *effect) {
    static const char *const shapes[SHAPE_COUNT] = {[SHAPE_CONE] = " (cone ahead)",
                                                    [SHAPE_LINE] = " (straight ahead)",
                                                    [SHAPE_AROUND] = " (all round)"};
    buffer_format(out, "%d%s", effect->range,
                  shapes[effect->shape] != NULL ? shapes[effect->shape] : "");
    if (effect->shape == SHAPE_BURST) {
        buffer_format(out, " (burst %d)", effect->radius);
    }
}

/* NULL unless the hero knows it and it takes a target. */
static const SpellInfo *aimed_spell(const View *view, int spell) {
    const SpellInfo *info = hero_knows_spell(&view->hero, (Spell)spell)
                                ? ruleset_spell(ruleset_find(view->rules), (Spell)spell)
                                : NULL;
    return info != NULL && info->effect.shape != SHAPE_SELF ? info : NULL;
}

void text_reach_write_spells(Buffer *out, const View *view) {
    int count = 0;
    for (int spell = 1; spell < SPELL_COUNT; spell++) {
        const SpellInfo *info = aimed_spell(view, spell);
        if (info != NULL) {
            text_begin_element(out, &count, "Spell ranges: ");
            buffer_format(out, "%s ", name_of(NAMES_SPELL, spell));
            text_reach_write_range(out, &info->effect);
        }
    }
    text_end_list(out, count, ".\n");
}

static bool weapon_reaches(const View *view, const SeenMonster *monster) {
    return view_check(view, (Action){.type = ACTION_ATTACK, .target = monster->id}) == ACCEPTED;
}

/* As bits by Spell. */
static uint64_t cantrips_reaching(const View *view, const SeenMonster *monster) {
    uint64_t spells = 0;
    for (int spell = 1; spell < SPELL_COUNT; spell++) {
        const SpellInfo *info = aimed_spell(view, spell);
        Action cast = {.type = ACTION_CAST, .argument = (uint8_t)spell, .target = monster->id};
        if (info != NULL && info->level == 0 && view_check(view, cast) == ACCEPTED) {
            spells |= UINT64_C(1) << spell;
        }
    }
    return spells;
}

Hold text_reach_after_step(const View *view, const SeenMonster *monster, Side side) {
    View moved = *view;
    moved.hero.at = point_step(view->hero.at, direction_turn(view->hero.facing, side));
    moved.map.visible = view_sight_from(view, moved.hero.at);
    SeenMonster *foe = &moved.monsters[monster - view->monsters];
    const Intent *intent = &monster->intent;
    int landings =
        ruleset_intent_leaps(ruleset_find(view->rules), intent->kind) ? intent->tile_count : 0;
    Hold hold = HOLD_REACH;
    for (int i = -1; i < landings; i++) { /* another monster may cut a leap short anywhere */
        foe->at = i < 0 ? monster->at : intent->tiles[i];
        if (!view_in_sight(&moved, foe->at)) {
            return HOLD_NONE;
        }
        if (!weapon_reaches(&moved, foe) && cantrips_reaching(&moved, foe) == 0) {
            hold = HOLD_SIGHT;
        }
    }
    return hold;
}

/* The turn after which a monster beside or behind the hero is on the tile ahead. */
static bool find_turn(const View *view, const SeenMonster *monster, char line[COMMAND_LINE_SIZE]) {
    for (int side = SIDE_RIGHT; side < SIDE_COUNT; side++) {
        Action turn = {.type = ACTION_TURN, .argument = (uint8_t)side};
        Point at = point_step(view->hero.at, direction_turn(view->hero.facing, (Side)side));
        if (point_equals(at, monster->at) && view_check(view, turn) == ACCEPTED) {
            command_write_line(command_of_action(turn), line);
            return true;
        }
    }
    return false;
}

void text_reach_write_means(Buffer *out, const View *view, const SeenMonster *monster) {
    bool by_weapon = weapon_reaches(view, monster);
    int count = by_weapon;
    char turn[COMMAND_LINE_SIZE];
    buffer_add_text(out, by_weapon ? "in reach of attack" : "");
    for (uint64_t rest = cantrips_reaching(view, monster); rest != 0; rest &= rest - 1) {
        buffer_format(out, "%s%s", count++ == 0 ? "in reach of " : "|",
                      name_of(NAMES_SPELL, __builtin_ctzll(rest)));
    }
    if (!by_weapon && find_turn(view, monster, turn)) {
        text_begin_element(out, &count, "");
        buffer_format(out, "%s to attack", turn);
    }
    buffer_add_text(out, count > 0 ? "" : "out of reach");
}

/* NULL unless the action is a spell or an item that can cover several monsters. */
static const Effect *area_of(const View *view, Action action) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Effect *effect = NULL;
    if (action.type == ACTION_CAST) {
        effect = &ruleset_spell(rules, action.argument)->effect;
    } else if (action.type == ACTION_USE) {
        effect = ruleset_item_effect(rules, view->hero.backpack[action.argument].kind);
    }
    return effect != NULL && effect->shape != SHAPE_SELF && effect->shape != SHAPE_SINGLE ? effect
                                                                                          : NULL;
}

/* Aims the action where it covers most, and gives those, as bits by their place in the view. */
static uint64_t aim_area(const View *view, const Effect *effect, Action *action) {
    uint64_t best = 0;
    Action aimed = *action;
    for (int aim = 0; aim < view->monster_count; aim++) {
        uint64_t covered = 0;
        aimed.target = view->monsters[aim].id;
        for (int i = 0; i < view->monster_count; i++) {
            covered |= (uint64_t)view_effect_covers(view, effect, view->monsters[aim].at,
                                                    view->monsters[i].at)
                       << i;
        }
        if (__builtin_popcountll(covered) > __builtin_popcountll(best) &&
            view_check(view, aimed) == ACCEPTED) {
            best = covered;
            *action = aimed;
        }
    }
    return best;
}

static void write_area(Buffer *out, const View *view, Command command, uint64_t covered,
                       int limit) {
    text_write_command(out, command);
    for (int listed = 0; covered != 0 && listed < limit; covered &= covered - 1) {
        buffer_format(out, "%s%d", listed++ == 0 ? " covers id " : "+",
                      view->monsters[__builtin_ctzll(covered)].id);
    }
    buffer_add_text(out, covered != 0 ? " and more" : "");
}

void text_reach_write_areas(Buffer *out, const View *view, int limit) {
    Action actions[ACTION_CODE_COUNT];
    bool is_named[ITEM_KIND_COUNT] = {0};
    int total = view->monster_count > 1 ? view_legal_actions(view, actions) : 0;
    int count = 0;
    for (Action *action = actions; action < actions + total && count < limit; action++) {
        const Effect *effect = area_of(view, *action);
        uint64_t covered = effect != NULL ? aim_area(view, effect, action) : 0;
        Command command = command_of_action(*action);
        if (action->type == ACTION_USE) {
            command.item = view->hero.backpack[action->argument].kind;
            covered = is_named[command.item] ? 0 : covered;
            is_named[command.item] = true;
        }
        if (covered != 0) {
            text_begin_element(out, &count, "Areas: ");
            write_area(out, view, command, covered, limit);
        }
    }
    text_end_list(out, count, ".\n");
}
