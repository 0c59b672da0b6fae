#include "rules/magic.h"

#include "knowledge/aim.h"
#include "rules/conditions.h"
#include "rules/effects.h"

static void release(Turn *turn, Casting casting, int target_id) {
    const SeenMonster *target = aim_effect(&turn->game->view, &casting.effect, target_id).target;
    casting.aim = target != NULL ? target->at : turn->hero->at;
    effect_apply(turn, &casting);
    if (target != NULL) {
        condition_end(turn, CONDITION_HIDDEN);
    }
}

static void strengthen(Effect *effect, int levels) {
    if (effect->rays > 0) {
        effect->rays = (uint8_t)(effect->rays + levels);
    } else if (effect->dice.count > 0) {
        effect->dice.count = (uint8_t)(effect->dice.count + levels);
    }
}

void magic_cast(Turn *turn, Action action) {
    Hero *hero = turn->hero;
    const SpellInfo *spell = &turn->rules->spells[action.argument];
    Casting casting = {.effect = spell->effect, .spell = action.argument};
    int slot = 0;
    if (spell->level == 0) {
        strengthen(&casting.effect, turn->rules->levels[hero->level].cantrip_dice - 1);
    } else {
        slot = hero_spell_slot(hero, spell->level);
        hero->spell_slots[slot - 1].left--;
        strengthen(&casting.effect, slot - spell->level);
    }
    turn_emit(turn, (Event){.type = EVENT_CAST,
                            .actor = HERO_PARTY,
                            .spell = casting.spell,
                            .amount = (int16_t)slot});
    release(turn, casting, action.target);
}

void magic_use(Turn *turn, Action action) {
    Item item = turn->hero->backpack[action.argument];
    Casting casting = {.effect = *ruleset_item_effect(turn->rules, item.kind),
                       .spell = turn->rules->items[item.kind].spell,
                       .item = item};
    turn->hero->backpack[action.argument] = (Item){0};
    turn_emit(turn, (Event){.type = EVENT_USE, .actor = HERO_PARTY, .item = item});
    release(turn, casting, action.target);
}
