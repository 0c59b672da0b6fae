#include "api/text/text_hero.h"

#include <twelvedeep/names.h>
#include <twelvedeep/ruleset.h>

#include "api/text/text_gear.h"
#include "api/text/text_reach.h"
#include "api/text/text_words.h"

/* Each that differs from `before`, which may be NULL. */
static void write_counts(Buffer *out, const Hero *hero, const Hero *before, int *count) {
    const Hero *old = before != NULL ? before : hero;
    const struct {
        const char *name;
        int now, was, limit;
    } counts[] = {{"AC", hero->sheet.ac, old->sheet.ac, 0},
                  {"XP", hero->xp, old->xp, hero->xp_next},
                  {"gold", hero->gold, old->gold, 0},
                  {"keys", hero->keys, old->keys, 0},
                  {"rations", hero->rations, old->rations, 0},
                  {"hit dice", hero->hit_dice, old->hit_dice, 0}};
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        if (before == NULL || counts[i].now != counts[i].was) {
            text_begin_element(out, count, "Now: ");
            buffer_format(out, "%s %d", counts[i].name, counts[i].now);
            if (counts[i].limit != 0) {
                buffer_format(out, "/%d", counts[i].limit);
            }
        }
    }
}

static void write_attack(Buffer *out, const View *view) {
    const Sheet *sheet = &view->hero.sheet;
    buffer_format(out, "Attack %+d for ", sheet->attack_bonus);
    text_write_dice(out, sheet->damage);
    if (sheet->attacks > 1) {
        buffer_format(out, " x%d", sheet->attacks);
    }
    if (sheet->range > 1) {
        buffer_format(out, ", range %d.", sheet->range);
    } else {
        buffer_add_text(out, ", tile ahead only.");
    }
}

static void write_uses(Buffer *out, const View *view) {
    const Hero *hero = &view->hero;
    int features = 0;
    for (int feature = 1; feature < FEATURE_COUNT; feature++) {
        Uses uses = hero->feature_uses[feature];
        if (hero_has_feature(hero, (Feature)feature) && uses.max > 0) {
            text_begin_element(out, &features, " Uses: ");
            buffer_format(out, "%s %d/%d", name_of(NAMES_FEATURE, feature), uses.left, uses.max);
        }
    }
    text_end_list(out, features, ".");
}

static void write_spell_slots(Buffer *out, const View *view) {
    const Hero *hero = &view->hero;
    int levels = 0;
    for (int i = 0; i < SPELL_LEVELS; i++) {
        if (hero->spell_slots[i].max > 0) {
            text_begin_element(out, &levels, " Slots: ");
            buffer_format(out, "L%d %d/%d", i + 1, hero->spell_slots[i].left,
                          hero->spell_slots[i].max);
        }
    }
    text_end_list(out, levels, ".");
}

/* Spells that can be cast now are among the commands, and need not be named twice. */
static void write_idle_spells(Buffer *out, const View *view) {
    int count = 0;
    for (int spell = 1; spell < SPELL_COUNT; spell++) {
        int code = action_code((Action){.type = ACTION_CAST, .argument = (uint8_t)spell});
        if (hero_knows_spell(&view->hero, (Spell)spell) && code >= 0 &&
            !action_set_has(&view->legal, code)) {
            text_begin_element(out, &count, "Spells not castable now: ");
            buffer_add_text(out, name_of(NAMES_SPELL, spell));
        }
    }
    text_end_list(out, count, ".\n");
}

static void write_conditions(Buffer *out, const View *view) {
    const Hero *hero = &view->hero;
    int count = 0;
    for (int condition = 1; condition < CONDITION_COUNT; condition++) {
        if (hero->conditions[condition] > 0) {
            text_begin_element(out, &count, "Conditions (turns left): ");
            buffer_format(out, "%s %d", name_of(NAMES_CONDITION, condition),
                          hero->conditions[condition]);
        }
    }
    text_end_list(out, count, ".\n");
}

void text_hero_write_sheet(Buffer *out, const View *view) {
    const Hero *hero = &view->hero;
    int count = 1;
    buffer_format(out, "%s, level %d %s: HP %d/%d", view->name, hero->level,
                  name_of(NAMES_CLASS, hero->hero_class), hero->hp, hero->max_hp);
    write_counts(out, hero, NULL, &count);
    buffer_add_text(out, ".\n");
    write_attack(out, view);
    write_uses(out, view);
    write_spell_slots(out, view);
    buffer_add_char(out, '\n');
    write_conditions(out, view);
}

static uint32_t slots_holding(const Hero *hero, Item item) {
    uint32_t slots = 0;
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        slots |= (uint32_t)text_same_item(hero->backpack[slot], item) << slot;
    }
    return slots;
}

/* Like items share an entry: "0|3 Potion of Healing". Only those of `slots`, as bits. */
static int write_contents(Buffer *out, const View *view, uint32_t slots, const char *heading) {
    int count = 0;
    while (slots != 0) {
        Item item = view->hero.backpack[__builtin_ctz(slots)];
        uint32_t alike = slots & slots_holding(&view->hero, item);
        text_begin_element(out, &count, heading);
        text_write_slots(out, alike);
        buffer_add_char(out, ' ');
        if (item.kind == ITEM_NONE) {
            buffer_add_text(out, "empty");
        } else {
            text_write_item(out, view, item);
        }
        slots &= ~alike;
    }
    text_end_list(out, count, ".\n");
    return count;
}

static uint32_t filled_slots(const Hero *hero) {
    return ((UINT32_C(1) << BACKPACK_SLOTS) - 1) & ~slots_holding(hero, (Item){0});
}

void text_hero_write_backpack(Buffer *out, const View *view) {
    const char *heading = hero_free_slot(&view->hero) < 0 ? "Backpack (full): " : "Backpack: ";
    if (write_contents(out, view, filled_slots(&view->hero), heading) == 0) {
        buffer_add_text(out, "Backpack: empty.\n");
    }
}

static void write_equipment(Buffer *out, const View *view) {
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        Item item = view->hero.equipment[slot];
        if (item.kind != ITEM_NONE) {
            text_begin_element(out, &count, "Equipped: ");
            text_write_item(out, view, item);
            if (!ruleset_is_proficient(ruleset_find(view->rules), view->hero.hero_class,
                                       item.kind)) {
                buffer_format(out, " (UNTRAINED: it costs you %d to hit)",
                              view->hero.sheet.proficiency);
            }
        }
    }
    buffer_add_text(out, count > 0 ? ".\n" : "Equipped: nothing.\n");
}

/* What the first `limit` unlike items of `slots` would do. Potions and scrolls are passed over,
 * unless there is a `before` in which the hero had none like them. */
static void write_effects(Buffer *out, const View *view, const View *before, uint32_t slots,
                          int limit) {
    const Ruleset *rules = ruleset_find(view->rules);
    while (slots != 0 && limit > 0 && view->status == STATUS_PLAYING) {
        int slot = __builtin_ctz(slots);
        Item item = view->hero.backpack[slot];
        bool is_gear = ruleset_item_slot(rules, item.kind) >= 0;
        if (is_gear || (before != NULL && slots_holding(&before->hero, item) == 0)) {
            buffer_format(out, "- %s %d: ", is_gear ? "equip" : "use", slot);
            text_gear_write_effect(out, view, item);
            int other = text_gear_slot_in_the_way(view, item);
            if (other >= 0 && text_gear_is_gain(view, item)) {
                buffer_format(out, ": [\"unequip %s\", \"equip %d\"]", name_of(NAMES_SLOT, other),
                              slot);
            }
            buffer_add_char(out, '\n');
            limit--;
        }
        slots &= ~slots_holding(&view->hero, item);
    }
}

void text_hero_write_belongings(Buffer *out, const View *view, int limit) {
    write_equipment(out, view);
    text_hero_write_backpack(out, view);
    write_effects(out, view, NULL, filled_slots(&view->hero), limit);
    if (view->status == STATUS_PLAYING && (view->turn == 0 || view->monster_count > 0)) {
        write_idle_spells(out, view);
    }
}

typedef void Part(Buffer *out, const View *view);

/* A part on a line of its own if it reads otherwise than before, or `none` if it is now empty. */
static void write_if_changed(Buffer *out, Part *write, const View *view, const View *before,
                             const char *none) {
    Buffer now = {0};
    Buffer was = {0};
    write(&now, view);
    write(&was, before);
    const char *text = buffer_text(&now);
    if (strcmp(text, buffer_text(&was)) != 0) {
        text = *text != '\0' ? text + strspn(text, " ") : none;
        buffer_add(out, text, strcspn(text, "\n"));
        buffer_add_char(out, '\n');
    }
    out->failed |= now.failed || was.failed;
    buffer_free(&now);
    buffer_free(&was);
}

static void write_changed_counts(Buffer *out, const View *view, const View *before) {
    int count = 0;
    if (view->hero.level != before->hero.level) {
        text_begin_element(out, &count, "Now: ");
        buffer_format(out, "level %d", view->hero.level);
    }
    write_counts(out, &view->hero, &before->hero, &count);
    if (view->score != before->score) {
        text_begin_element(out, &count, "Now: ");
        buffer_format(out, "score %d", view->score);
    }
    text_end_list(out, count, ".\n");
}

static void write_changed_slots(Buffer *out, const View *view, const View *before, int limit) {
    uint32_t slots = 0;
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        slots |= (uint32_t)!text_same_item(view->hero.backpack[slot], before->hero.backpack[slot])
                 << slot;
    }
    write_contents(out, view, slots,
                   hero_free_slot(&view->hero) < 0 ? "Backpack (full) changed: "
                                                   : "Backpack changed: ");
    write_effects(out, view, before, slots & filled_slots(&view->hero), limit);
}

void text_hero_write_changes(Buffer *out, const View *view, const View *before, int limit) {
    write_changed_counts(out, view, before);
    write_if_changed(out, write_attack, view, before, "");
    write_if_changed(out, write_uses, view, before, "Uses: none.");
    write_if_changed(out, write_spell_slots, view, before, "Slots: none.");
    write_if_changed(out, text_reach_write_spells, view, before, "Spell ranges: none.");
    write_if_changed(out, write_conditions, view, before, "Conditions: none.");
    write_if_changed(out, write_equipment, view, before, "");
    write_changed_slots(out, view, before, limit);
}
