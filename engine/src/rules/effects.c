#include "rules/effects.h"

#include "base/grid.h"
#include "content/casting.h"
#include "rules/conditions.h"
#include "rules/health.h"
#include "rules/rest.h"
#include "rules/rolls.h"
#include "rules/senses.h"
#include "rules/teleport.h"
#include "rules/wounds.h"

static Dice dice_of(const Turn *turn, const Effect *effect) {
    return casting_dice(turn->rules, turn->hero, effect);
}

static Event event_from(const Casting *casting, EventType type) {
    return (Event){
        .type = type, .actor = HERO_PARTY, .spell = casting->spell, .item = casting->item};
}

/* Makes the effect's attack roll or save, and rolls the damage that gets through. */
static Event deliver(Turn *turn, const Casting *casting, const Monster *monster) {
    const Effect *effect = &casting->effect;
    const Sheet *sheet = &turn->hero->sheet;
    Event blow = event_from(casting, EVENT_DAMAGE);
    int damage = 0;
    if (effect->delivery == DELIVERY_ATTACK) {
        blow.type = EVENT_ATTACK;
        blow.roll = roll_hero_attack(turn, monster, sheet->spell_attack, false);
        damage = roll_damage(turn, dice_of(turn, effect), blow.roll);
    } else {
        if (effect->delivery != DELIVERY_CERTAIN) {
            blow.type = EVENT_SAVE;
            blow.ability = effect->save;
            blow.roll = roll_monster_save(turn, monster);
        }
        damage = greatest(rng_roll(turn->dice, dice_of(turn, effect)), 0);
        if (roll_succeeds(blow.roll)) {
            damage = effect->delivery == DELIVERY_SAVE_HALVES
                         ? damage / 2
                         : (damage * casting->graze_percent + 50) / 100;
        }
    }
    blow.damage = (int16_t)damage;
    blow.damage_type = effect->damage_type;
    return blow;
}

static void push_away(Turn *turn, Monster *monster) {
    Direction away = grid_heading(turn->hero->at, monster->at);
    Point to = monster->at;
    int steps = turn->rules->combat->push_steps;
    for (int i = 0; i < steps && level_is_free(turn->level, point_step(to, away)); i++) {
        to = point_step(to, away);
    }
    if (!point_equals(to, monster->at)) {
        turn_emit(turn, (Event){.type = EVENT_PUSH,
                                .actor = HERO_PARTY,
                                .target = turn_party(turn, monster),
                                .amount = (int16_t)point_distance(to, monster->at)});
        condition_release_from(turn, monster);
        condition_interrupt(turn, monster);
        level_move_monster(turn->level, monster, to);
    }
}

static void afflict_once(Turn *turn, const Casting *casting, Monster *monster) {
    const Effect *effect = &casting->effect;
    Event blow = deliver(turn, casting, monster);
    bool lands = blow.roll.outcome != OUTCOME_MISS && !roll_succeeds(blow.roll);
    int dealt = 0;
    if (effect->kind == EFFECT_HINDER && lands) {
        /* It takes hold quietly. */
        blow.target = turn_party(turn, monster);
        turn_emit(turn, blow);
    } else {
        dealt = wound_monster(turn, monster, blow);
    }
    int drained =
        effect->kind == EFFECT_DRAIN ? dealt * turn->rules->combat->drain_percent / 100 : 0;
    if (drained > 0 && turn_is_live(turn)) {
        health_heal(turn, event_from(casting, EVENT_HEAL), drained);
    }
    if (casting->counters && dealt > 0 && monster->intent.kind != INTENT_NONE) {
        turn->countered = true;
        if (monster->kind != MONSTER_NONE) {
            condition_unbalance(turn, monster);
        }
    }
    if (!lands || monster->kind == MONSTER_NONE) {
        return;
    }
    if (effect->condition != CONDITION_NONE) {
        condition_afflict(turn, monster, effect->condition, effect->turns);
    }
    if (effect->kind == EFFECT_REPEL) {
        push_away(turn, monster);
    }
}

static void afflict(Turn *turn, const Casting *casting, Monster *monster) {
    const Effect *effect = &casting->effect;
    const MonsterInfo *info = &turn_rule(turn, monster)->info;
    if (monster->mind == MIND_LURKING) {
        senses_unmask(turn, monster, false);
    }
    if (effect_spares(effect, info)) {
        turn_emit(turn, (Event){.type = EVENT_UNAFFECTED, .target = turn_party(turn, monster)});
        return;
    }
    for (int rays = greatest(effect->rays, 1); rays > 0 && monster->kind != MONSTER_NONE; rays--) {
        afflict_once(turn, casting, monster);
    }
}

static void assail(Turn *turn, const Casting *casting) {
    FOR_EACH_MONSTER(monster, turn->level) {
        bool exposed = monster->mind == MIND_LURKING || !monster_is_embedded(turn->level, monster);
        if (turn_is_live(turn) && exposed &&
            view_effect_covers(&turn->game->view, &casting->effect, casting->aim, monster->at)) {
            afflict(turn, casting, monster);
        }
    }
    if (casting->effect.damage_type == DAMAGE_THUNDER) {
        turn_make_noise(turn, turn->rules->stealth->thunder_noise);
    }
}

static void heal(Turn *turn, const Casting *casting) {
    int amount = rng_roll(turn->dice, dice_of(turn, &casting->effect));
    bool potion = casting->item.kind != ITEM_NONE;
    int more = potion ? talent_amount(turn->rules, turn->hero, TALENT_DEEP_DRAUGHT) : 0;
    health_heal(turn, event_from(casting, EVENT_HEAL), amount + amount * more / 100);
    if (potion && more == 0 && turn->rules->hero->sated_turns > 0) {
        condition_gain(turn, CONDITION_SATED, turn->rules->hero->sated_turns);
    }
}

static void grant(Turn *turn, const Casting *casting) {
    Condition prevented = turn->rules->conditions[casting->effect.condition].perks.prevents;
    if (prevented != CONDITION_NONE) {
        condition_end(turn, prevented);
    }
    if (casting->effect.condition == CONDITION_HIDDEN) {
        /* Wariness is no help against what cannot be seen. */
        FOR_EACH_MONSTER(monster, turn->level) {
            monster->wary = false;
        }
    }
    condition_gain(turn, casting->effect.condition, casting->effect.turns);
}

static void cure(Turn *turn, const Casting *casting) {
    condition_end(turn, CONDITION_FRIGHTENED);
    grant(turn, casting);
}

static void blink(Turn *turn, const Casting *casting) {
    teleport_blink(turn, casting->effect.range);
}

static void refresh(Turn *turn, const Casting *casting) {
    (void)casting;
    rest_restore_features(turn);
    rest_restore_slot(turn, FEATURE_NONE);
}

static void enchant(Turn *turn, const Casting *casting) {
    Item *item = &turn->hero->equipment[casting->effect.slot];
    item->bonus++;
    item->corrosion = 0;
    condition_refresh_sheet(turn);
    turn_emit(turn, (Event){.type = EVENT_ENCHANT, .actor = HERO_PARTY, .item = *item});
}

void effect_apply(Turn *turn, const Casting *casting) {
    static void (*const apply[EFFECT_KIND_COUNT])(Turn *, const Casting *) = {
        [EFFECT_HARM] = assail,     [EFFECT_DRAIN] = assail, [EFFECT_REPEL] = assail,
        [EFFECT_HINDER] = assail,   [EFFECT_HEAL] = heal,    [EFFECT_BOON] = grant,
        [EFFECT_CURE] = cure,       [EFFECT_BLINK] = blink,  [EFFECT_REFRESH] = refresh,
        [EFFECT_ENCHANT] = enchant,
    };
    apply[casting->effect.kind](turn, casting);
}
