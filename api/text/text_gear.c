#include "api/text/text_gear.h"

#include <twelvedeep/ruleset.h>

#include "api/text/text_reach.h"
#include "api/text/text_words.h"

static void write_damage(Buffer *out, const Ruleset *rules, const Hero *hero) {
    const ItemInfo *weapon = ruleset_item(rules, hero->equipment[SLOT_WEAPON].kind);
    text_write_dice(out, hero->sheet.damage);
    if (weapon != NULL && weapon->extra_damage.count > 0) {
        buffer_add_char(out, '+');
        text_write_dice(out, weapon->extra_damage);
        buffer_format(out, " %s", name_of(NAMES_DAMAGE_TYPE, weapon->extra_type));
    }
}

static void write_damage_change(Buffer *out, const Ruleset *rules, const Hero *now,
                                const Hero *then, int *count) {
    Buffer from = {0};
    Buffer to = {0};
    write_damage(&from, rules, now);
    write_damage(&to, rules, then);
    if (strcmp(buffer_text(&from), buffer_text(&to)) != 0) {
        text_begin_element(out, count, "");
        buffer_format(out, "damage %s->%s", buffer_text(&from), buffer_text(&to));
    }
    out->failed |= from.failed || to.failed;
    buffer_free(&from);
    buffer_free(&to);
}

static void write_number_changes(Buffer *out, const Sheet *now, const Sheet *then, bool casts,
                                 int *count) {
    const struct {
        const char *name;
        int now, then;
    } numbers[] = {{"AC", now->ac, then->ac},
                   {"to hit", now->attack_bonus, then->attack_bonus},
                   {"range", now->range, then->range},
                   {"spell DC", now->spell_dc, casts ? then->spell_dc : now->spell_dc},
                   {"stealth", now->stealth, then->stealth},
                   {"perception", now->perception, then->perception}};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        if (numbers[i].now != numbers[i].then) {
            text_begin_element(out, count, "");
            buffer_format(out, "%s %d->%d", numbers[i].name, numbers[i].now, numbers[i].then);
        }
    }
    if (now->saves[0] != then->saves[0]) { /* an item adds as much to each */
        text_begin_element(out, count, "");
        buffer_format(out, "saves %+d", then->saves[0] - now->saves[0]);
    }
}

/* Those that no sheet shows. */
static void write_perks(Buffer *out, const ItemInfo *info, const char *verb, int *count) {
    if (info->perks.resists != DAMAGE_NONE) {
        text_begin_element(out, count, "");
        buffer_format(out, "%s %s resistance", verb,
                      name_of(NAMES_DAMAGE_TYPE, info->perks.resists));
    }
    if (info->perks.prevents != CONDITION_NONE) {
        text_begin_element(out, count, "");
        buffer_format(out, "%s a guard against being %s", verb,
                      name_of(NAMES_CONDITION, info->perks.prevents));
    }
    if (info->perks.healing != 0) {
        text_begin_element(out, count, "");
        buffer_format(out, "%s %+d to healing", verb, info->perks.healing);
    }
}

int text_gear_slot_in_the_way(const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Item *worn = view->hero.equipment;
    int slot = ruleset_item_slot(rules, item.kind);
    const ItemInfo *weapon =
        ruleset_item(rules, (slot == SLOT_WEAPON ? item : worn[SLOT_WEAPON]).kind);
    if (weapon == NULL || !weapon->two_handed) {
        return -1;
    }
    if (slot == SLOT_WEAPON && worn[SLOT_SHIELD].kind != ITEM_NONE) {
        return SLOT_SHIELD;
    }
    return slot == SLOT_SHIELD ? SLOT_WEAPON : -1;
}

Hero text_gear_hero_wearing(const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    Hero then = view->hero;
    int emptied = text_gear_slot_in_the_way(view, item);
    if (emptied >= 0) {
        then.equipment[emptied] = (Item){0};
    }
    then.equipment[ruleset_item_slot(rules, item.kind)] = item;
    then.sheet = ruleset_sheet(rules, &then);
    return then;
}

/* In halves of a hit point. A point to hit counts as one of damage. */
static int weigh_attack(const Ruleset *rules, const Hero *hero) {
    const ItemInfo *weapon = ruleset_item(rules, hero->equipment[SLOT_WEAPON].kind);
    Dice dice = hero->sheet.damage;
    Dice extra = weapon != NULL ? weapon->extra_damage : (Dice){0};
    return dice.count * (dice.sides + 1) + extra.count * (extra.sides + 1) +
           2 * (dice.bonus + hero->sheet.attack_bonus);
}

bool text_gear_is_gain(const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Hero *now = &view->hero;
    int slot = ruleset_item_slot(rules, item.kind);
    if (slot < 0) {
        return true;
    }
    if (!ruleset_is_proficient(rules, now->hero_class, item.kind)) {
        return false;
    }
    Hero then = text_gear_hero_wearing(view, item);
    bool is_trinket = slot != SLOT_WEAPON && slot != SLOT_ARMOR && slot != SLOT_SHIELD;
    return (is_trinket && now->equipment[slot].kind != item.kind) ||
           then.sheet.ac > now->sheet.ac || then.sheet.range > now->sheet.range ||
           weigh_attack(rules, &then) > weigh_attack(rules, now) ||
           (ruleset_class(rules, now->hero_class)->casts &&
            then.sheet.spell_dc > now->sheet.spell_dc);
}

static void write_comparison(Buffer *out, const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    const Hero *hero = &view->hero;
    int slot = ruleset_item_slot(rules, item.kind);
    bool is_trained = ruleset_is_proficient(rules, hero->hero_class, item.kind);
    if (!is_trained && slot != SLOT_WEAPON) {
        buffer_add_text(out, "UNTRAINED: you cannot wear it");
        return;
    }
    Hero then = text_gear_hero_wearing(view, item);
    int emptied = text_gear_slot_in_the_way(view, item);
    int count = !is_trained;
    buffer_add_text(out, is_trained ? "" : "UNTRAINED");
    write_number_changes(out, &hero->sheet, &then.sheet,
                         ruleset_class(rules, hero->hero_class)->casts, &count);
    write_damage_change(out, rules, hero, &then, &count);
    const ItemInfo *worn = ruleset_item(rules, hero->equipment[slot].kind);
    if (hero->equipment[slot].kind != item.kind) {
        write_perks(out, ruleset_item(rules, item.kind), "gain", &count);
        write_perks(out, worn != NULL ? worn : &(ItemInfo){0}, "lose", &count);
    }
    if (emptied >= 0) {
        text_begin_element(out, &count, "");
        buffer_format(out, "needs unequip %s first", name_of(NAMES_SLOT, emptied));
    }
    buffer_add_text(out, count > 0 ? "" : "no change");
}

static void write_sentence(Buffer *out, const char *sentence) {
    buffer_add(out, sentence, strlen(sentence) - 1);
}

static void write_use(Buffer *out, const Ruleset *rules, const ItemInfo *info,
                      const Effect *effect) {
    const SpellInfo *spell = ruleset_spell(rules, info->spell);
    if (effect->kind == EFFECT_HEAL || effect->kind == EFFECT_HARM) {
        text_write_dice(out, effect->dice);
        if (effect->rays > 1) {
            buffer_format(out, " x%d", effect->rays);
        }
        buffer_format(out, " %s",
                      effect->kind == EFFECT_HEAL
                          ? "healing"
                          : name_of(NAMES_DAMAGE_TYPE, effect->damage_type));
    } else {
        write_sentence(out, spell != NULL ? spell->description : info->description);
    }
    if (effect->shape != SHAPE_SELF) {
        buffer_add_text(out, ", range ");
        text_reach_write_range(out, effect);
    }
}

void text_gear_write_effect(Buffer *out, const View *view, Item item) {
    const Ruleset *rules = ruleset_find(view->rules);
    const ItemInfo *info = ruleset_item(rules, item.kind);
    const Effect *effect = ruleset_item_effect(rules, item.kind);
    if (info == NULL) {
        buffer_add_text(out, "unknown");
    } else if (effect != NULL) {
        write_use(out, rules, info, effect);
    } else if (ruleset_item_slot(rules, item.kind) >= 0) {
        write_comparison(out, view, item);
    } else {
        write_sentence(out, info->description);
    }
}
