#include "api/manual/facts.h"

#include "api/input/input.h"
#include "api/text/text_words.h"

/* These write nothing for what is empty, zero, false or "none". */

static void write_set(Buffer *out, const char *heading, Vocabulary vocabulary, uint32_t bits) {
    for (int value = 1; value < name_count(vocabulary); value++) {
        if ((bits >> value) & 1U) {
            buffer_format(out, "%s%s", heading, name_of(vocabulary, value));
            heading = ", ";
        }
    }
}

static void write_names(Buffer *out, const char *heading, Vocabulary vocabulary,
                        const uint8_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (input_offered_name(vocabulary, values[i]) != NULL) {
            buffer_format(out, "%s%s", heading, name_of(vocabulary, values[i]));
            heading = ", ";
        }
    }
}

static void write_name(Buffer *out, const char *heading, Vocabulary vocabulary, uint8_t value) {
    write_names(out, heading, vocabulary, &value, value != 0);
}

static void write_flag(Buffer *out, const char *fact, bool holds) {
    if (holds) {
        buffer_format(out, "; %s", fact);
    }
}

static void write_bonus(Buffer *out, const char *what, int bonus) {
    if (bonus != 0) {
        buffer_format(out, "; %s %+d", what, bonus);
    }
}

static void write_dice(Buffer *out, const char *heading, Dice dice) {
    if (dice.count != 0 || dice.bonus != 0) {
        buffer_add_text(out, heading);
        text_write_dice(out, dice);
    }
}

static void write_resistance(Buffer *out, DamageType type) {
    write_name(out, "; takes half damage from ", NAMES_DAMAGE_TYPE, type);
}

static void write_condition(Buffer *out, Condition condition, int turns) {
    write_name(out, "; ", NAMES_CONDITION, condition);
    if (turns > 0) {
        buffer_format(out, " for %d turn%s", turns, turns == 1 ? "" : "s");
    }
}

static void write_reach(Buffer *out, const Effect *effect) {
    switch (effect->shape) {
    case SHAPE_SELF:
        buffer_add_text(out, "; on yourself");
        if (effect->range > 0) {
            buffer_format(out, ", range %d", effect->range);
        }
        break;
    case SHAPE_CONE:
        buffer_format(out,
                      "; cone: up to %d tiles ahead of you, and no farther to the side than ahead",
                      effect->range);
        break;
    case SHAPE_LINE:
        buffer_format(out, "; line: up to %d tiles straight ahead of you", effect->range);
        break;
    case SHAPE_AROUND:
        buffer_format(out, "; around you: %d tile out, diagonals too", effect->range);
        break;
    case SHAPE_BURST:
        buffer_format(out, "; burst: radius %d round a monster in range %d", effect->radius,
                      effect->range);
        break;
    default:
        buffer_format(out, "; single monster in range %d", effect->range);
    }
}

static void write_effect(Buffer *out, const Effect *effect) {
    buffer_format(out, "; %s", name_of(NAMES_EFFECT, effect->kind));
    if (effect->kind == EFFECT_ENCHANT) {
        buffer_format(out, " the %s", name_of(NAMES_SLOT, effect->slot));
    }
    write_reach(out, effect);
    write_flag(out, "attack roll", effect->delivery == DELIVERY_ATTACK);
    write_flag(out, "never misses",
               effect->delivery == DELIVERY_CERTAIN && effect->shape != SHAPE_SELF);
    if (effect->delivery == DELIVERY_SAVE_HALVES || effect->delivery == DELIVERY_SAVE_NEGATES) {
        buffer_format(out, "; %s save %s", name_of(NAMES_ABILITY, effect->save),
                      effect->delivery == DELIVERY_SAVE_HALVES ? "halves" : "negates");
    }
    if (effect->rays > 0) {
        buffer_format(out, "; %d rays", effect->rays);
    }
    write_dice(out, effect->rays > 0 ? " of " : "; ", effect->dice);
    buffer_add_text(out, effect->adds_modifier ? " + your casting modifier" : "");
    write_name(out, " ", NAMES_DAMAGE_TYPE, effect->damage_type);
    write_condition(out, effect->condition, effect->turns);
    write_flag(out, "not on undead", effect->living_only);
    write_flag(out, "humanoids only", effect->humanoids_only);
}

void facts_write_class(Buffer *out, const Ruleset *rules, HeroClass kind) {
    const ClassInfo *info = ruleset_class(rules, kind);
    buffer_format(out, "; hit die d%d", info->hit_die);
    write_names(out, "; abilities, best first: ", NAMES_ABILITY, info->priorities,
                sizeof info->priorities);
    write_names(out, "; saves ", NAMES_ABILITY, info->saves, sizeof info->saves);
    write_flag(out, "casts spells", info->casts);
    write_set(out, "; training ", NAMES_TRAINING, info->trainings);
    write_names(out, "; starts with ", NAMES_ITEM, info->equipment, sizeof info->equipment);
    write_names(out, "; carries ", NAMES_ITEM, info->backpack, sizeof info->backpack);
    buffer_format(out, "; %d rations", info->rations);
}

void facts_write_feature(Buffer *out, const Ruleset *rules, Feature kind) {
    const FeatureInfo *info = ruleset_feature(rules, kind);
    buffer_format(out, "; %s; from level %d", name_of(NAMES_CLASS, info->hero_class), info->level);
    write_flag(out, "passive", info->uses == 0);
    if (info->uses > 0) {
        buffer_format(out, "; %d use at a time, by: feature %s", info->uses,
                      name_of(NAMES_FEATURE, kind));
    }
}

static void write_cantrip_growth(Buffer *out, const Ruleset *rules, Dice dice) {
    for (int level = 2; level <= MAX_LEVEL; level++) {
        int more =
            ruleset_level(rules, level).cantrip_dice - ruleset_level(rules, level - 1).cantrip_dice;
        if (more > 0) {
            dice.count = (uint8_t)(dice.count + more);
            write_dice(out, "; ", dice);
            buffer_format(out, " from level %d", level);
        }
    }
}

void facts_write_spell(Buffer *out, const Ruleset *rules, Spell kind) {
    const SpellInfo *info = ruleset_spell(rules, kind);
    const Effect *effect = &info->effect;
    buffer_format(out, "; %s; learned at level %d", name_of(NAMES_CLASS, info->hero_class),
                  info->learned_at);
    if (info->level == 0) {
        buffer_add_text(out, "; cantrip, needs no slot");
    } else {
        buffer_format(out, "; slot L%d", info->level);
    }
    write_effect(out, effect);
    if (effect->dice.count > 0 && info->level == 0) {
        write_cantrip_growth(out, rules, effect->dice);
    } else if (effect->dice.count > 0 && info->level < SPELL_LEVELS) {
        buffer_format(out, "; a %s more for each level of a higher slot",
                      effect->rays ? "ray" : "die");
    }
}

static void write_perks(Buffer *out, const Perks *perks) {
    write_bonus(out, "AC", perks->ac);
    write_bonus(out, "attack", perks->attack);
    write_bonus(out, "damage", perks->damage);
    write_bonus(out, "saves", perks->saves);
    write_bonus(out, "spell attack and DC", perks->spell_power);
    write_bonus(out, "stealth", perks->stealth);
    write_bonus(out, "perception", perks->perception);
    write_bonus(out, "healing", perks->healing);
    write_resistance(out, perks->resists);
    write_name(out, "; prevents ", NAMES_CONDITION, perks->prevents);
}

static void write_equipment(Buffer *out, const ItemInfo *info) {
    if (info->category == CATEGORY_WEAPON) {
        write_dice(out, "; damage ", info->damage);
        write_dice(out, " plus ", info->extra_damage);
        write_name(out, " ", NAMES_DAMAGE_TYPE, info->extra_type);
        write_flag(out, "melee", info->range <= 1);
        write_flag(out, "finesse", info->finesse);
        write_flag(out, "two-handed", info->two_handed);
    }
    if (info->range > 1) {
        buffer_format(out, "; range %d", info->range);
    }
    if (info->category == CATEGORY_ARMOR) {
        buffer_format(out, "; AC %d", info->base_ac);
    }
    if (info->max_dex > 0) {
        buffer_format(out, " + dex up to %d", info->max_dex);
    }
    write_perks(out, &info->perks);
    write_set(out, "; training ", NAMES_TRAINING, info->trainings);
}

void facts_write_item(Buffer *out, const Ruleset *rules, ItemKind kind) {
    const ItemInfo *info = ruleset_item(rules, kind);
    const char *category = name_of(NAMES_CATEGORY, info->category);
    int slot = ruleset_item_slot(rules, kind);
    buffer_format(out, "; %s", category);
    if (slot >= 0 && strcmp(name_of(NAMES_SLOT, slot), category) != 0) {
        buffer_format(out, ", worn as %s", name_of(NAMES_SLOT, slot));
    }
    write_flag(out, "magical", info->magical);
    if (slot >= 0) {
        write_equipment(out, info);
    }
    write_name(out, "; casts ", NAMES_SPELL, info->spell);
    if (ruleset_item_effect(rules, kind) != NULL) {
        write_effect(out, ruleset_item_effect(rules, kind));
    }
    buffer_format(out, "; worth %d gold", info->value);
}

void facts_write_monster(Buffer *out, const Ruleset *rules, MonsterKind kind) {
    const MonsterInfo *info = ruleset_monster(rules, kind);
    buffer_format(out, "; tier %d, whose hits deal about %d", info->tier,
                  ruleset_usual_hit(rules, info->tier, false));
    write_flag(out, "undead", info->undead);
    write_flag(out, "humanoid", info->humanoid);
    write_flag(out, "the boss", info->boss);
    write_resistance(out, info->resists);
    write_set(out, "; tags ", NAMES_TAG, info->tags);
    write_names(out, "; intents ", NAMES_INTENT, info->intents, sizeof info->intents);
}

void facts_write_tag(Buffer *out, const Ruleset *rules, Tag kind) {
    if (ruleset_champion_title(rules, kind) != NULL) {
        buffer_format(out, "; a champion with it is called %s",
                      ruleset_champion_title(rules, kind));
    }
}

void facts_write_talent(Buffer *out, const Ruleset *rules, Talent kind) {
    write_set(out, "; for ", NAMES_CLASS, ruleset_talent(rules, kind)->classes);
}

void facts_write_intent(Buffer *out, const Ruleset *rules, IntentKind kind) {
    const IntentInfo *info = ruleset_intent(rules, kind);
    buffer_add_text(out, "; no roll");
    write_dice(out, "; ", info->damage);
    write_name(out, " ", NAMES_DAMAGE_TYPE, info->damage_type);
    buffer_add_text(out, info->damage.count > 0 ? " for each tier of the monster" : "");
    write_condition(out, info->condition, info->turns);
}

void facts_write_tile(Buffer *out, const Ruleset *rules, uint8_t index) {
    Tile symbol = tile_info(index)->symbol;
    buffer_format(out, "; '%c' on the map", symbol);
    write_flag(out, "walkable", tile_is_walkable(symbol));
    if (symbol == TILE_FOUNTAIN) {
        FountainInfo fountain = ruleset_fountain(rules);
        buffer_format(out,
                      "; face it and interact to drink, once; heals %d%% of your maximum HP; ends "
                      "poison; a %d%% chance to be blessed for %d turns",
                      fountain.heal_percent, fountain.blessing_percent, fountain.blessing_turns);
    }
}
