#include "content/tables.h"

static const Ruleset rulesets[RULES_NEWEST + 1] = {
    [1] = {.scope = &scope_1,
           .observation_version = 1,
           .classes = class_table,
           .features = feature_table,
           .levels = level_table,
           .spells = spell_table,
           .items = item_table,
           .monsters = monster_table,
           .tags = tag_table,
           .conditions = condition_table,
           .traps = trap_table,
           .themes = theme_table,
           .floors = floor_table,
           .loot_odds = loot_odds_table,
           .loot = loot_table,
           .hero = &hero_tuning,
           .combat = &combat_tuning,
           .tactics = &tactics_tuning,
           .stealth = &stealth_tuning,
           .pursuit = &pursuit_tuning,
           .exploration = &exploration_tuning,
           .layout = &layout_tuning,
           .stock = &stock_tuning,
           .shop = &shop_tuning,
           .score = &score_tuning},
    [2] = {.scope = &scope_2,
           .observation_version = 2,
           .classes = class_table_2,
           .features = feature_table_2,
           .levels = level_table,
           .spells = spell_table,
           .items = item_table,
           .monsters = monster_table_2,
           .tags = tag_table_2,
           .conditions = condition_table,
           .traps = trap_table,
           .themes = theme_table,
           .floors = floor_table_2,
           .loot_odds = loot_odds_table,
           .loot = loot_table,
           .hero = &hero_tuning_2,
           .combat = &combat_tuning_2,
           .tactics = &tactics_tuning_2,
           .stealth = &stealth_tuning_2,
           .pursuit = &pursuit_tuning,
           .exploration = &exploration_tuning,
           .layout = &layout_tuning_2,
           .stock = &stock_tuning_2,
           .shop = &shop_tuning,
           .score = &score_tuning_2,
           .talents = talent_table,
           .intents = intent_table,
           .set_pieces = set_piece_table,
           .champions = &champion_tuning,
           .ability_band = &ability_band,
           .outfits = outfit_table,
           .kits = kit_table,
           .topics = topic_table,
           .keyed_dice = true,
           .wary_monsters = true,
           .hunters_pass_doors = true,
           .rests_heal_monsters = true,
           .parting_blows = true,
           .hunters_press = true,
           .reckless_attacks = true,
           .refuses_waste = true,
           .sleepers_stir = true,
           .rolls_keep_secrets = true,
           .straight_corridors = true,
           .journeys_bear_poison = true},
};

const Ruleset *ruleset_find(int number) {
    return number >= 1 && number <= RULES_NEWEST ? &rulesets[number] : NULL;
}

int ruleset_name_count(const Ruleset *rules, Vocabulary vocabulary) {
    return (unsigned)vocabulary < VOCABULARY_COUNT ? rules->scope->names[vocabulary] : 0;
}

int ruleset_tile_count(const Ruleset *rules) {
    return rules->scope->tiles;
}

bool ruleset_has_action_type(const Ruleset *rules, ActionType type) {
    return type < rules->scope->action_types;
}

bool ruleset_has_short_games(const Ruleset *rules) {
    return rules->outfits != NULL;
}

int ruleset_observation_version(const Ruleset *rules) {
    return rules->observation_version;
}

static bool has(const Ruleset *rules, Vocabulary vocabulary, int kind) {
    return kind < rules->scope->names[vocabulary];
}

const ClassInfo *ruleset_class(const Ruleset *rules, HeroClass hero_class) {
    bool exists = has(rules, NAMES_CLASS, hero_class) && rules->classes[hero_class].title != NULL;
    return exists ? &rules->classes[hero_class] : NULL;
}

const FeatureInfo *ruleset_feature(const Ruleset *rules, Feature feature) {
    bool exists = has(rules, NAMES_FEATURE, feature) && rules->features[feature].title != NULL;
    return exists ? &rules->features[feature] : NULL;
}

const SpellInfo *ruleset_spell(const Ruleset *rules, Spell spell) {
    bool exists = has(rules, NAMES_SPELL, spell) && rules->spells[spell].title != NULL;
    return exists ? &rules->spells[spell] : NULL;
}

const ItemInfo *ruleset_item(const Ruleset *rules, ItemKind kind) {
    bool exists = has(rules, NAMES_ITEM, kind) && rules->items[kind].title != NULL;
    return exists ? &rules->items[kind] : NULL;
}

const MonsterInfo *ruleset_monster(const Ruleset *rules, MonsterKind kind) {
    bool exists = has(rules, NAMES_MONSTER, kind) && rules->monsters[kind].info.title != NULL;
    return exists ? &rules->monsters[kind].info : NULL;
}

static const Term *if_titled(const Term *term) {
    return term->title != NULL ? term : NULL;
}

const Term *ruleset_tag(const Ruleset *rules, Tag tag) {
    return has(rules, NAMES_TAG, tag) ? if_titled(&rules->tags[tag]) : NULL;
}

const Term *ruleset_condition(const Ruleset *rules, Condition condition) {
    return has(rules, NAMES_CONDITION, condition) ? if_titled(&rules->conditions[condition].term)
                                                  : NULL;
}

const Term *ruleset_trap(const Ruleset *rules, TrapKind kind) {
    return has(rules, NAMES_TRAP, kind) ? if_titled(&rules->traps[kind].term) : NULL;
}

const Term *ruleset_theme(const Ruleset *rules, Theme theme) {
    return has(rules, NAMES_THEME, theme) ? if_titled(&rules->themes[theme].term) : NULL;
}

const TalentInfo *ruleset_talent(const Ruleset *rules, Talent talent) {
    bool exists = has(rules, NAMES_TALENT, talent) && rules->talents[talent].info.title != NULL;
    return exists ? &rules->talents[talent].info : NULL;
}

const IntentInfo *ruleset_intent(const Ruleset *rules, IntentKind kind) {
    bool exists = has(rules, NAMES_INTENT, kind) && rules->intents[kind].info.title != NULL;
    return exists ? &rules->intents[kind].info : NULL;
}

const Term *ruleset_set_piece(const Ruleset *rules, SetPieceKind kind) {
    return has(rules, NAMES_SET_PIECE, kind) ? if_titled(&rules->set_pieces[kind].term) : NULL;
}

const char *ruleset_champion_title(const Ruleset *rules, Tag tag) {
    return rules->champions != NULL && has(rules, NAMES_TAG, tag)
               ? rules->champions->tags[tag].title
               : NULL;
}

const Term *ruleset_topic(const Ruleset *rules, int index) {
    for (int i = 0; rules->topics != NULL && rules->topics[i].title != NULL; i++) {
        if (i == index) {
            return &rules->topics[i];
        }
    }
    return NULL;
}

const Effect *ruleset_item_effect(const Ruleset *rules, ItemKind kind) {
    const ItemInfo *item = ruleset_item(rules, kind);
    if (item == NULL) {
        return NULL;
    }
    if (item->spell != SPELL_NONE) {
        return &rules->spells[item->spell].effect;
    }
    return item->effect.kind != EFFECT_NONE ? &item->effect : NULL;
}

int ruleset_item_slot(const Ruleset *rules, ItemKind kind) {
    const ItemInfo *item = ruleset_item(rules, kind);
    switch (item != NULL ? item->category : CATEGORY_NONE) {
    case CATEGORY_WEAPON:
        return SLOT_WEAPON;
    case CATEGORY_ARMOR:
        return SLOT_ARMOR;
    case CATEGORY_SHIELD:
        return SLOT_SHIELD;
    case CATEGORY_RING:
        return SLOT_RING;
    case CATEGORY_AMULET:
        return SLOT_AMULET;
    default:
        return -1;
    }
}

bool ruleset_is_proficient(const Ruleset *rules, HeroClass hero_class, ItemKind kind) {
    const ItemInfo *item = ruleset_item(rules, kind);
    const ClassInfo *info = ruleset_class(rules, hero_class);
    if (item == NULL || info == NULL) {
        return false;
    }
    return item->trainings == 0 || (item->trainings & info->trainings) != 0;
}

LevelInfo ruleset_level(const Ruleset *rules, int level) {
    const LevelRule *rule = &rules->levels[level];
    LevelInfo info = {
        .xp = rule->xp, .proficiency = rule->proficiency, .cantrip_dice = rule->cantrip_dice};
    for (int i = 0; i < SPELL_LEVELS; i++) {
        info.slots[i] = rule->slots[i];
    }
    return info;
}

FountainInfo ruleset_fountain(const Ruleset *rules) {
    return (FountainInfo){.heal_percent = rules->exploration->fountain_heal_percent,
                          .blessing_percent = rules->exploration->fountain_blessing_percent,
                          .blessing_turns = rules->exploration->fountain_blessing_turns};
}

int ruleset_usual_hit(const Ruleset *rules, int tier, bool is_enraged) {
    int halves = 0;
    int kinds = 0;
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterInfo *info = ruleset_monster(rules, (MonsterKind)kind);
        if (info != NULL && info->tier == tier) {
            Dice dice = rules->monsters[kind].damage;
            halves += dice.count * (dice.sides + 1) + 2 * dice.bonus;
            kinds++;
        }
    }
    int rage = is_enraged ? rules->tactics->rage_per_tier * tier : 0;
    return kinds > 0 ? (halves + kinds) / (2 * kinds) + rage : 0;
}

bool ruleset_intent_leaps(const Ruleset *rules, IntentKind kind) {
    return ruleset_intent(rules, kind) != NULL && rules->intents[kind].leaps;
}

int ruleset_journey_turns(const Ruleset *rules) {
    return rules->exploration->journey_turns;
}
