#include "agents/bot/reference/forecast.h"

#include <string.h>

#include "agents/bot/reference/supplies.h"

enum { REGENERATION = 500, SCORCH_TURNS = 4, HP_PER_GOLD = 14 };

void forecast_begin(const Situation *s, Fight *fight) {
    fight->hero = *s->hero;
    fight->count = 0;
    fight->boss = false;
    for (int i = 0; i < s->view->monster_count; i++) {
        Foe foe = odds_size_up(s, &s->view->monsters[i]);
        int place = fight->count++;
        for (; place > 0 && fight->foes[place - 1].delay > foe.delay; place--) {
            fight->foes[place] = fight->foes[place - 1];
        }
        fight->foes[place] = foe;
        fight->boss |= foe.info != NULL && foe.info->boss;
    }
}

int forecast_loss(const Situation *s, const Fight *fight) {
    const Hero *hero = &fight->hero;
    int clock = 50;
    int loss = 0;
    for (int i = 0; i < fight->count; i++) {
        const Foe *foe = &fight->foes[i];
        if (foe->hp > 0) {
            int damage = odds_steady_damage(s, hero, foe) - (foe->regenerates ? REGENERATION : 0);
            clock += 100 * foe->hp / max_of(damage, 150);
            loss += odds_harm(hero, foe) * max_of(clock - foe->delay, 0) / 100;
        }
    }
    return hero_is(hero, CONDITION_MENDING) ? max_of(loss - 350 * min_of(clock, 1000) / 100, 0)
                                            : loss;
}

/* Lost HP matter more as they near all that there are. HP left to the foes break ties. */
static int pain(const Situation *s, const Fight *fight) {
    int loss = forecast_loss(s, fight);
    int total = loss + 3 * max_of(loss - 40 * fight->hero.hp, 0);
    for (int i = 0; i < fight->count; i++) {
        const Foe *foe = &fight->foes[i];
        total += max_of(foe->hp, 0) / 16 + (foe->hp > 0 ? foe->threat : foe->threat / 3);
        /* Its allies go with it. */
        total += s->footwork && foe_has_tag(foe, TAG_SUMMONER) && fight->count > 1
                     ? 2 * max_of(foe->hp, 0)
                     : 0;
    }
    return total;
}

static void hinder(const Situation *s, Foe *foe, const Effect *effect, int chance,
                   bool struck_next) {
    bool boss = foe->info != NULL && foe->info->boss;
    if (effect->condition == CONDITION_SLOWED) {
        bool again = s->footwork && monster_is(foe->seen, CONDITION_SLOWED);
        foe->delay += again ? 0 : min_of(foe->delay, 100 * effect->turns) * chance / 100;
    } else if (effect->condition == CONDITION_STUNNED) {
        foe->delay = max_of(foe->delay, chance * (boss ? 2 : effect->turns));
    } else if (effect->condition == CONDITION_ASLEEP && !boss) {
        foe->delay = max_of(foe->delay, chance * (struck_next ? 2 : effect->turns));
    }
    foe->delay += effect->kind == EFFECT_REPEL ? 2 * chance : 0;
}

static int chance_to_interrupt(const Effect *effect, const Foe *foe, int chance) {
    bool boss = foe->info != NULL && foe->info->boss;
    bool interrupts = effect->condition == CONDITION_STUNNED || effect->kind == EFFECT_REPEL ||
                      (effect->condition == CONDITION_ASLEEP && !boss);
    return interrupts ? chance : 0;
}

/* Applies an effect's average outcome to the fight, and returns the HP that it drains. */
static int imagine_effect(const Situation *s, Fight *fight, const Effect *effect, Point aim) {
    if (effect->kind == EFFECT_BOON) {
        fight->hero.conditions[effect->condition] = effect->turns;
        fight->hero.sheet = ruleset_sheet(s->rules, &fight->hero);
    } else if (effect->kind == EFFECT_CURE) {
        fight->hero.conditions[CONDITION_POISONED] = fight->hero.conditions[CONDITION_FRIGHTENED] =
            0;
    }
    int drained = 0;
    for (int i = 0; i < fight->count; i++) {
        Foe *foe = &fight->foes[i];
        if (view_effect_covers(s->view, effect, aim, foe->seen->at)) {
            int chance = odds_effect_chance(&fight->hero, effect, foe);
            int damage = odds_effect_damage(&fight->hero, effect, foe);
            foe->hp -= damage + damage * foe->exposure / 100;
            foe->threat -= foe->threat * chance_to_interrupt(effect, foe, chance) / 100;
            foe->regenerates &= effect->damage_type != DAMAGE_FIRE;
            drained += effect->kind == EFFECT_DRAIN ? damage / 2 : 0;
            hinder(s, foe, effect, chance, i == 0);
            /* Room is all that a Charger wants. */
            if (s->footwork && effect->kind == EFFECT_REPEL && foe_has_tag(foe, TAG_CHARGER) &&
                is_corridor(s->view, s->hero->at)) {
                foe->delay = 0;
                foe->threat += foe->blow;
            }
        }
    }
    return min_of(drained, 100 * (s->hero->max_hp - s->hero->hp));
}

static void imagine_attack(const Situation *s, Fight *fight, const SeenMonster *target) {
    bool awkward = s->hero->sheet.range > 1 && !hero_has_talent(s->hero, TALENT_POINT_BLANK) &&
                   point_distance(s->hero->at, view_nearest_monster(s->view)->at) == 1;
    for (int i = 0; i < fight->count; i++) {
        Foe *foe = &fight->foes[i];
        if (foe->seen == target) {
            foe->hp -= odds_weapon_damage(s, s->hero, foe) * (awkward ? 65 : 100) / 100 *
                       (100 + foe->exposure) / 100;
        }
    }
}

/* True if it breaks an intent, and so costs no slot. */
static bool imagine_counterspell(const Fight *before, Fight *after) {
    bool counters = false;
    for (int i = 0; i < before->count; i++) {
        Foe *foe = &after->foes[i];
        if (foe->hp < before->foes[i].hp && foe->seen->intent.kind != INTENT_NONE) {
            foe->threat = 0;
            foe->delay += 200;
            counters = true;
        }
    }
    return counters;
}

/* Slots and HP both come back with a long rest, so a slot is cheap while slots are the more
 * plentiful. */
static int slot_cost(const Situation *s, int level) {
    int plenty = supplies_slot_percent(s->hero) - supplies_stamina_percent(s);
    int cost = 60 + 110 * hero_spell_slot(s->hero, level);
    cost *= s->footwork ? 3 : 1; /* dodging saves much of what a spell would */
    return level == 0 ? 0 : cost * min_of(max_of(100 - 2 * plenty, 30), 220) / 100;
}

typedef struct Choice {
    Action action;
    int pain;
    bool found;
} Choice;

static void weigh(const Situation *s, const Fight *fight, Action action, const Effect *effect,
                  int cost, Choice *best) {
    if (view_check(s->view, action) != ACCEPTED) {
        return;
    }
    const SeenMonster *target = view_target(s->view, action);
    Fight after;
    memcpy(&after, fight, offsetof(Fight, foes) + (size_t)fight->count * sizeof(Foe));
    int gain = 0;
    if (effect == NULL) {
        imagine_attack(s, &after, target);
    } else {
        gain = imagine_effect(s, &after, effect, target != NULL ? target->at : s->hero->at);
    }
    if (action.type == ACTION_CAST && cost > 0 && hero_has_talent(s->hero, TALENT_COUNTERSPELL)) {
        cost = imagine_counterspell(fight, &after) ? 0 : cost;
    }
    /* There is nothing to save supplies for after the boss. */
    int total = pain(s, &after) - gain + (fight->boss ? cost / 16 : cost);
    if (total < best->pain) {
        *best = (Choice){action, total, true};
    }
}

static void weigh_at_each_target(const Situation *s, const Fight *fight, Action action,
                                 const Effect *effect, int cost, Choice *best) {
    if (effect != NULL && effect->shape == SHAPE_SELF) {
        weigh(s, fight, action, effect, cost, best);
        return;
    }
    for (int i = 0; i < fight->count; i++) {
        action.target = fight->foes[i].seen->id;
        weigh(s, fight, action, effect, cost, best);
    }
}

bool forecast_best_action(const Situation *s, const Fight *fight, Action *action) {
    Choice best = {.pain = pain(s, fight)};
    Action legal[ACTION_CODE_COUNT];
    for (int i = 0, count = view_legal_actions(s->view, legal); i < count; i++) {
        if (legal[i].type == ACTION_ATTACK) {
            weigh_at_each_target(s, fight, legal[i], NULL, 0, &best);
        } else if (legal[i].type == ACTION_CAST) {
            Effect effect = odds_spell_effect(s, s->hero, legal[i].argument);
            int cost = slot_cost(s, ruleset_spell(s->rules, legal[i].argument)->level);
            weigh_at_each_target(s, fight, legal[i], &effect, cost, &best);
        } else if (legal[i].type == ACTION_USE) {
            ItemKind kind = s->hero->backpack[legal[i].argument].kind;
            int cost = supplies_worth(s, kind) * HP_PER_GOLD *
                       (hero_free_slot(s->hero) < 0 ? 50 : 100) / 100;
            weigh_at_each_target(s, fight, legal[i], ruleset_item_effect(s->rules, kind), cost,
                                 &best);
        }
    }
    if (best.found) {
        *action = best.action;
    }
    return best.found;
}
