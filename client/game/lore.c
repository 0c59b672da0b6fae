#include "client/game/lore.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "api/text/text_gear.h"

/* Sentences are added with a space after each. */
static Words trimmed(Words words) {
    size_t length = strlen(words.text);
    if (length > 0 && words.text[length - 1] == ' ') {
        words.text[length - 1] = '\0';
    }
    return words;
}

Words lore_dice(Dice dice) {
    Words words = {""};
    if (dice.count == 0) {
        words_add(&words, "%d", dice.bonus);
    } else if (dice.bonus == 0) {
        words_add(&words, "%dd%d", dice.count, dice.sides);
    } else {
        words_add(&words, "%dd%d%+d", dice.count, dice.sides, dice.bonus);
    }
    return words;
}

Words lore_sentence(const char *name) {
    Words words = {""};
    words_add(&words, "%s", name);
    for (char *gap = words.text; (gap = strchr(gap, '_')) != NULL;) {
        *gap = ' ';
    }
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    return words;
}

Words lore_name(Vocabulary vocabulary, int value) {
    return lore_sentence(name_of(vocabulary, value));
}

Words lore_capitals(const char *text) {
    Words words = {""};
    words_add(&words, "%s", text);
    for (char *at = words.text; *at != '\0'; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    return words;
}

static void add_amount(Words *words, const Effect *effect) {
    if (effect->dice.count == 0 && effect->dice.bonus == 0) {
        return;
    }
    const char *modifier = effect->adds_modifier ? " + your casting modifier" : "";
    if (effect->kind == EFFECT_HEAL) {
        words_add(words, "Heals %s%s. ", lore_dice(effect->dice).text, modifier);
        return;
    }
    if (effect->rays > 1) {
        words_add(words, "%d rays, each ", effect->rays);
    }
    words_add(words, "%s%s %s damage. ", lore_dice(effect->dice).text, modifier,
              name_of(NAMES_DAMAGE_TYPE, effect->damage_type));
}

static void add_reach(Words *words, const Effect *effect) {
    if (effect->shape == SHAPE_SINGLE) {
        words_add(words, "Range %d. ", effect->range);
    } else if (effect->shape == SHAPE_BURST) {
        words_add(words, "Range %d, radius %d. ", effect->range, effect->radius);
    } else if (effect->shape == SHAPE_CONE) {
        words_add(words, "A cone %d deep. ", effect->range);
    } else if (effect->shape == SHAPE_LINE) {
        words_add(words, "Straight ahead, up to %d. ", effect->range);
    } else if (effect->shape == SHAPE_AROUND) {
        words_add(words, "All round you, up to %d. ", effect->range);
    }
}

/* `sheet` may be NULL. */
static void add_delivery(Words *words, const Effect *effect, const Sheet *sheet) {
    if (effect->delivery == DELIVERY_ATTACK && sheet != NULL) {
        words_add(words, "%+d to hit. ", sheet->spell_attack);
    } else if (effect->delivery == DELIVERY_ATTACK) {
        words_add(words, "Rolls to hit. ");
    } else if (effect->delivery != DELIVERY_CERTAIN) {
        if (sheet != NULL) {
            words_add(words, "A DC %d ", sheet->spell_dc);
        }
        words_add(words, "%s save %s it. ",
                  lore_capitals(name_of(NAMES_ABILITY, effect->save)).text,
                  effect->delivery == DELIVERY_SAVE_HALVES ? "halves" : "stops");
    }
}

static Words describe_effect(const Ruleset *rules, const Effect *effect, const Sheet *sheet) {
    Words words = {""};
    add_amount(&words, effect);
    add_reach(&words, effect);
    add_delivery(&words, effect, sheet);
    const Term *condition = ruleset_condition(rules, effect->condition);
    if (condition != NULL && effect->turns > 0) {
        words_add(&words, "%s for %d turns. ", condition->title, effect->turns);
    }
    return trimmed(words);
}

Words lore_effect(const Ruleset *rules, const Effect *effect) {
    return describe_effect(rules, effect, NULL);
}

Words lore_action(const View *view, Action action) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Hero *hero = &view->hero;
    Effect effect = ruleset_hero_effect(rules, hero, action);
    Words words = describe_effect(rules, &effect, &hero->sheet);
    Effect pulse = ruleset_hero_pulse(rules, hero, effect.condition);
    if (effect.shape == SHAPE_SELF && pulse.kind != EFFECT_NONE) {
        words_add(&words, " Each turn: %s", describe_effect(rules, &pulse, &hero->sheet).text);
    }
    const TalentInfo *draught = ruleset_talent(rules, TALENT_DEEP_DRAUGHT);
    if (action.type == ACTION_USE && effect.kind == EFFECT_HEAL && draught != NULL &&
        hero_has_talent(hero, TALENT_DEEP_DRAUGHT)) {
        words_add(&words, " %s adds to that.", draught->title);
    }
    return words;
}

const char *lore_intent_title(const Ruleset *rules, IntentKind kind) {
    const IntentInfo *info = ruleset_intent(rules, kind);
    return info != NULL ? info->title : "Attack";
}

Words lore_intent(const Ruleset *rules, const SeenMonster *monster) {
    Words words = {""};
    const IntentInfo *info = ruleset_intent(rules, monster->intent.kind);
    if (monster->intent.kind != INTENT_NONE) {
        words_add(&words, "%s", lore_intent_title(rules, monster->intent.kind));
    }
    if (info != NULL) {
        words_add(&words, ", %s damage", lore_dice(monster_intent_damage(rules, monster)).text);
    }
    if (info != NULL && info->condition != CONDITION_NONE) {
        words_add(&words, ", %s", lore_condition(rules, info->condition));
    }
    return words;
}

static void add_weapon(Words *words, const ItemInfo *info) {
    words_add(words, "%s damage", lore_dice(info->damage).text);
    if (info->extra_damage.count > 0) {
        words_add(words, " and %s %s", lore_dice(info->extra_damage).text,
                  name_of(NAMES_DAMAGE_TYPE, info->extra_type));
    }
    if (info->range > 1) {
        words_add(words, ", range %d", info->range);
    }
    words_add(words, "%s%s. ", info->finesse ? ", finesse" : "",
              info->two_handed ? ", two-handed" : "");
}

static void add_armor(Words *words, const ItemInfo *info) {
    enum { ANY_MODIFIER = 5 };
    words_add(words, "AC %d%s", info->base_ac, info->max_dex > 0 ? " + DEX" : "");
    if (info->max_dex > 0 && info->max_dex < ANY_MODIFIER) {
        words_add(words, " (at most %d)", info->max_dex);
    }
    words_add(words, ". ");
}

Words lore_item(const Ruleset *rules, Item item) {
    Words words = {""};
    const ItemInfo *info = ruleset_item(rules, item.kind);
    const Effect *effect = ruleset_item_effect(rules, item.kind);
    if (effect != NULL) {
        return lore_effect(rules, effect);
    }
    if (info != NULL && info->category == CATEGORY_WEAPON) {
        add_weapon(&words, info);
    } else if (info != NULL && info->category == CATEGORY_ARMOR) {
        add_armor(&words, info);
    } else if (info != NULL && info->category == CATEGORY_SHIELD) {
        words_add(&words, "%+d AC. ", info->perks.ac);
    }
    if (item.corrosion > 0) {
        words_add(&words, "Corroded: -%d until a long rest. ", item.corrosion);
    }
    return trimmed(words);
}

Words lore_own_item(const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    if (ruleset_item_effect(rules, item.kind) == NULL) {
        return lore_item(rules, item);
    }
    View carrying = *view;
    carrying.hero.backpack[0] = item;
    return lore_action(&carrying, (Action){.type = ACTION_USE});
}

const char *lore_item_description(const Ruleset *rules, Item item) {
    const ItemInfo *info = ruleset_item(rules, item.kind);
    const SpellInfo *spell = info != NULL ? ruleset_spell(rules, info->spell) : NULL;
    return spell != NULL ? spell->description : info != NULL ? info->description : "";
}

static Words damage_of(const Ruleset *rules, const Hero *hero) {
    const ItemInfo *weapon = ruleset_item(rules, hero->equipment[SLOT_WEAPON].kind);
    Words words = lore_dice(hero->sheet.damage);
    if (weapon != NULL && weapon->extra_damage.count > 0) {
        words_add(&words, "+%s %s", lore_dice(weapon->extra_damage).text,
                  name_of(NAMES_DAMAGE_TYPE, weapon->extra_type));
    }
    return words;
}

static void add_change(Words *words, const char *name, int now, int then, bool is_signed) {
    if (now != then) {
        words_add(words, is_signed ? "%s %+d → %+d. " : "%s %d → %d. ", name, now, then);
    }
}

static void add_changes(Words *words, const Ruleset *rules, const Hero *before, const Hero *after) {
    const Sheet *now = &before->sheet;
    const Sheet *then = &after->sheet;
    add_change(words, "AC", now->ac, then->ac, false);
    add_change(words, "Attack", now->attack_bonus, then->attack_bonus, true);
    if (strcmp(damage_of(rules, before).text, damage_of(rules, after).text) != 0) {
        words_add(words, "Damage %s → %s. ", damage_of(rules, before).text,
                  damage_of(rules, after).text);
    }
    add_change(words, "Range", now->range, then->range, false);
    add_change(words, "Spell DC", now->spell_dc, then->spell_dc, false);
    add_change(words, "Stealth", now->stealth, then->stealth, true);
    add_change(words, "Perception", now->perception, then->perception, true);
    if (now->saves[0] != then->saves[0]) { /* an item adds as much to each */
        words_add(words, "Saves %+d. ", then->saves[0] - now->saves[0]);
    }
}

Words lore_comparison(const View *view, Item item) {
    Words words = {""};
    const Ruleset *rules = ruleset_find(view->rules);
    int slot = ruleset_item_slot(rules, item.kind);
    if (slot < 0 || ruleset_class(rules, view->hero.hero_class) == NULL) {
        return words;
    }
    bool is_trained = ruleset_is_proficient(rules, view->hero.hero_class, item.kind);
    if (!is_trained) {
        words_add(&words, slot == SLOT_WEAPON ? "You are untrained in it. "
                                              : "Your class cannot wear it. ");
    }
    if (is_trained || slot == SLOT_WEAPON) {
        Hero now = view->hero;
        Hero then = text_gear_hero_wearing(view, item);
        int emptied = text_gear_slot_in_the_way(view, item);
        now.sheet = ruleset_sheet(rules, &now);
        add_changes(&words, rules, &now, &then);
        if (emptied >= 0) {
            words_add(&words, "Take off your %s first. ", name_of(NAMES_SLOT, emptied));
        }
    }
    return trimmed(words);
}

bool lore_is_upgrade(const View *view, Item item) {
    int slot = ruleset_item_slot(ruleset_find(view->rules), item.kind);
    if (slot < 0 || !text_gear_is_gain(view, item) || text_gear_slot_in_the_way(view, item) >= 0) {
        return false;
    }
    Item worn = view->hero.equipment[slot];
    View then = *view;
    then.hero = text_gear_hero_wearing(view, item);
    return then.hero.sheet.ac >= view->hero.sheet.ac &&
           (worn.kind == ITEM_NONE || !text_gear_is_gain(&then, worn));
}

const char *lore_class(const Ruleset *rules, HeroClass hero_class) {
    const ClassInfo *info = ruleset_class(rules, hero_class);
    return info != NULL ? info->title : "Adventurer";
}

const char *lore_condition(const Ruleset *rules, Condition condition) {
    const Term *term = ruleset_condition(rules, condition);
    return term != NULL ? term->title : name_of(NAMES_CONDITION, condition);
}

bool lore_is_harmful(Condition condition) {
    return condition == CONDITION_POISONED || condition == CONDITION_STUNNED ||
           condition == CONDITION_ENGULFED || condition == CONDITION_FRIGHTENED ||
           condition == CONDITION_ASLEEP || condition == CONDITION_SLOWED;
}

Color lore_item_color(const Ruleset *rules, Item item) {
    const ItemInfo *info = ruleset_item(rules, item.kind);
    if (info != NULL && info->effect.kind == EFFECT_HEAL) {
        return COLOR_HEALTH;
    }
    return item.bonus > 0 || (info != NULL && info->magical) ? COLOR_MAGIC : COLOR_TEXT;
}
