#include "rules/magic.h"

#include "content/casting.h"
#include "knowledge/aim.h"
#include "rules/conditions.h"
#include "rules/effects.h"
#include "rules/health.h"
#include "rules/rest.h"
#include "rules/weapon.h"

/* Carries a casting on from its aim to the nearest other hunter in sight. */
static void chain(Turn *turn, Casting casting) {
    Monster *next = NULL;
    int range = talent_amount(turn->rules, turn->hero, TALENT_CHAIN);
    FOR_EACH_MONSTER(monster, turn->level) {
        int distance = point_distance(casting.aim, monster->at);
        if (distance > 0 && distance <= range && monster->mind == MIND_HUNTING &&
            view_monster(&turn->game->view, monster->id) != NULL) {
            next = monster;
            range = distance - 1;
        }
    }
    if (next != NULL && turn_is_live(turn)) {
        turn_show_talent(turn, TALENT_CHAIN, next);
        casting.aim = next->at;
        effect_apply(turn, &casting);
    }
}

static void release(Turn *turn, Casting casting, int target_id, bool chains) {
    const SeenMonster *target = aim_effect(&turn->game->view, &casting.effect, target_id).target;
    casting.aim = target != NULL ? target->at : turn->hero->at;
    effect_apply(turn, &casting);
    if (chains) {
        chain(turn, casting);
    }
    if (target != NULL) {
        condition_end(turn, CONDITION_HIDDEN);
    }
}

static void shape_by_talents(const Turn *turn, Casting *casting, int slot) {
    const Hero *hero = turn->hero;
    if (casting->spell == SPELL_SACRED_FLAME) {
        casting->graze_percent = talent_amount(turn->rules, hero, TALENT_SEARING_FLAME);
    }
    casting->counters = slot > 0 && hero_has_talent(hero, TALENT_COUNTERSPELL);
}

static void follow_with_talents(Turn *turn, const Effect *effect, int slot) {
    Hero *hero = turn->hero;
    if (turn->countered) {
        rest_regain_slot(turn, slot, FEATURE_NONE);
    }
    int ward = slot * talent_amount(turn->rules, hero, TALENT_ARCANE_WARD);
    if (ward > 0 && hero->hp < hero->max_hp && turn_is_live(turn)) {
        health_restore(
            turn, (Event){.type = EVENT_HEAL, .actor = HERO_PARTY, .talent = TALENT_ARCANE_WARD},
            ward);
    }
    if (effect->shape == SHAPE_SELF && hero_has_talent(hero, TALENT_BATTLE_PRAYER)) {
        weapon_strike_ahead(turn, TALENT_BATTLE_PRAYER);
    }
}

void magic_cast(Turn *turn, Action action) {
    Hero *hero = turn->hero;
    const SpellInfo *spell = &turn->rules->spells[action.argument];
    int slot = 0;
    if (spell->level > 0) {
        slot = hero_spell_slot(hero, spell->level);
        hero->spell_slots[slot - 1].left--;
    }
    Casting casting = {.effect = casting_of_spell(turn->rules, hero, action.argument, slot),
                       .spell = action.argument};
    turn_emit(turn, (Event){.type = EVENT_CAST,
                            .actor = HERO_PARTY,
                            .spell = casting.spell,
                            .amount = (int16_t)slot});
    shape_by_talents(turn, &casting, slot);
    release(turn, casting, action.target, slot == 0 && hero_has_talent(hero, TALENT_CHAIN));
    follow_with_talents(turn, &casting.effect, slot);
}

void magic_use(Turn *turn, Action action) {
    Item item = turn->hero->backpack[action.argument];
    Casting casting = {.effect = *ruleset_item_effect(turn->rules, item.kind),
                       .spell = turn->rules->items[item.kind].spell,
                       .item = item};
    turn->hero->backpack[action.argument] = (Item){0};
    turn_emit(turn, (Event){.type = EVENT_USE, .actor = HERO_PARTY, .item = item});
    release(turn, casting, action.target, false);
}
