/* The manual as JSON. */
#include "api/manual/manual.h"

#include <twelvedeep/game.h>

#include "api/arrays/observation.h"
#include "api/base/wire_limits.h"
#include "api/command/command.h"
#include "api/input/input.h"
#include "api/json/writer.h"

/* Opens a row. `kind` is its name on the wire, and `name` is for people. */
static void open_row(Buffer *out, Vocabulary vocabulary, int kind, const char *title,
                     const char *description) {
    json_open(out, NULL, '{');
    json_put_string(out, "kind", name_of(vocabulary, kind));
    json_put_string(out, "name", title);
    json_put_string(out, "description", description);
}

static void put_set(Buffer *out, const char *key, Vocabulary vocabulary, uint32_t bits) {
    json_open(out, key, '[');
    for (int value = 1; value < name_count(vocabulary); value++) {
        if ((bits >> value) & 1U) {
            json_put_string(out, NULL, name_of(vocabulary, value));
        }
    }
    json_close(out, ']');
}

/* Skips "none". */
static void put_names(Buffer *out, const char *key, Vocabulary vocabulary, const uint8_t *values,
                      size_t count) {
    json_open(out, key, '[');
    for (size_t i = 0; i < count; i++) {
        if (input_offered_name(vocabulary, values[i]) != NULL) {
            json_put_string(out, NULL, name_of(vocabulary, values[i]));
        }
    }
    json_close(out, ']');
}

/* The put_any_ functions leave out what is zero. */
static void put_any_integer(Buffer *out, const char *key, int value) {
    if (value != 0) {
        json_put_integer(out, key, value);
    }
}

static void put_any_flag(Buffer *out, const char *key, bool value) {
    if (value) {
        json_put_bool(out, key, value);
    }
}

static void put_any_name(Buffer *out, const char *key, Vocabulary vocabulary, int value) {
    if (value != 0) {
        json_put_string(out, key, name_of(vocabulary, value));
    }
}

static void put_any_dice(Buffer *out, const char *key, Dice dice) {
    if (dice.count != 0 || dice.bonus != 0) {
        json_open(out, key, '{');
        json_put_integer(out, "count", dice.count);
        json_put_integer(out, "sides", dice.sides);
        json_put_integer(out, "bonus", dice.bonus);
        json_close(out, '}');
    }
}

static void put_effect(Buffer *out, const Effect *effect) {
    static const char *const deliveries[] = {[DELIVERY_CERTAIN] = "certain",
                                             [DELIVERY_ATTACK] = "attack",
                                             [DELIVERY_SAVE_HALVES] = "save_halves",
                                             [DELIVERY_SAVE_NEGATES] = "save_negates"};
    json_open(out, "effect", '{');
    json_put_string(out, "kind", name_of(NAMES_EFFECT, effect->kind));
    json_put_string(out, "shape", name_of(NAMES_SHAPE, effect->shape));
    json_put_string(out, "delivery", deliveries[effect->delivery]);
    if (effect->delivery == DELIVERY_SAVE_HALVES || effect->delivery == DELIVERY_SAVE_NEGATES) {
        json_put_string(out, "save", name_of(NAMES_ABILITY, effect->save));
    }
    put_any_integer(out, "range", effect->range);
    put_any_integer(out, "radius", effect->radius);
    put_any_dice(out, "dice", effect->dice);
    put_any_integer(out, "rays", effect->rays);
    put_any_name(out, "damage_type", NAMES_DAMAGE_TYPE, effect->damage_type);
    put_any_name(out, "condition", NAMES_CONDITION, effect->condition);
    put_any_integer(out, "turns", effect->turns);
    put_any_flag(out, "adds_modifier", effect->adds_modifier);
    put_any_flag(out, "living_only", effect->living_only);
    put_any_flag(out, "humanoids_only", effect->humanoids_only);
    if (effect->kind == EFFECT_ENCHANT) {
        json_put_string(out, "slot", name_of(NAMES_SLOT, effect->slot));
    }
    json_close(out, '}');
}

static void write_class(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const ClassInfo *info = ruleset_class(rules, kind);
    if (info == NULL) {
        return;
    }
    open_row(out, NAMES_CLASS, kind, info->title, info->description);
    json_put_integer(out, "hit_die", info->hit_die);
    put_names(out, "priorities", NAMES_ABILITY, info->priorities, sizeof info->priorities);
    put_names(out, "saves", NAMES_ABILITY, info->saves, sizeof info->saves);
    json_put_bool(out, "casts", info->casts);
    put_set(out, "trainings", NAMES_TRAINING, info->trainings);
    put_names(out, "equipment", NAMES_ITEM, info->equipment, sizeof info->equipment);
    put_names(out, "backpack", NAMES_ITEM, info->backpack, sizeof info->backpack);
    json_put_integer(out, "rations", info->rations);
    json_close(out, '}');
}

static void write_feature(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const FeatureInfo *info = ruleset_feature(rules, kind);
    if (info == NULL) {
        return;
    }
    open_row(out, NAMES_FEATURE, kind, info->title, info->description);
    json_put_string(out, "class", name_of(NAMES_CLASS, info->hero_class));
    json_put_integer(out, "level", info->level);
    json_put_integer(out, "uses", info->uses);
    json_put_bool(out, "passive", info->uses == 0);
    json_close(out, '}');
}

static void write_spell(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const SpellInfo *info = ruleset_spell(rules, kind);
    if (info == NULL) {
        return;
    }
    open_row(out, NAMES_SPELL, kind, info->title, info->description);
    json_put_string(out, "class", name_of(NAMES_CLASS, info->hero_class));
    json_put_integer(out, "level", info->level);
    json_put_integer(out, "learned_at", info->learned_at);
    put_effect(out, &info->effect);
    json_close(out, '}');
}

static void put_perks(Buffer *out, const Perks *perks) {
    json_open(out, "perks", '{');
    put_any_integer(out, "ac", perks->ac);
    put_any_integer(out, "attack", perks->attack);
    put_any_integer(out, "damage", perks->damage);
    put_any_integer(out, "saves", perks->saves);
    put_any_integer(out, "spell_power", perks->spell_power);
    put_any_integer(out, "stealth", perks->stealth);
    put_any_integer(out, "perception", perks->perception);
    put_any_integer(out, "healing", perks->healing);
    put_any_name(out, "resists", NAMES_DAMAGE_TYPE, perks->resists);
    put_any_name(out, "prevents", NAMES_CONDITION, perks->prevents);
    json_close(out, '}');
}

static void put_equipment(Buffer *out, const ItemInfo *info, int slot) {
    json_put_string(out, "slot", name_of(NAMES_SLOT, slot));
    put_set(out, "trainings", NAMES_TRAINING, info->trainings);
    if (info->category == CATEGORY_WEAPON) {
        put_any_dice(out, "damage", info->damage);
        put_any_dice(out, "extra_damage", info->extra_damage);
        put_any_name(out, "extra_damage_type", NAMES_DAMAGE_TYPE, info->extra_type);
        json_put_integer(out, "range", info->range > 0 ? info->range : 1);
        json_put_bool(out, "finesse", info->finesse);
        json_put_bool(out, "two_handed", info->two_handed);
    }
    if (info->category == CATEGORY_ARMOR) {
        json_put_integer(out, "base_ac", info->base_ac);
        json_put_integer(out, "max_dex", info->max_dex);
    }
    put_perks(out, &info->perks);
}

static void write_item(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const ItemInfo *info = ruleset_item(rules, kind);
    if (info == NULL) {
        return;
    }
    open_row(out, NAMES_ITEM, kind, info->title, info->description);
    json_put_string(out, "category", name_of(NAMES_CATEGORY, info->category));
    json_put_integer(out, "value", info->value);
    json_put_bool(out, "magical", info->magical);
    if (ruleset_item_slot(rules, kind) >= 0) {
        put_equipment(out, info, ruleset_item_slot(rules, kind));
    }
    put_any_name(out, "spell", NAMES_SPELL, info->spell);
    if (ruleset_item_effect(rules, kind) != NULL) {
        put_effect(out, ruleset_item_effect(rules, kind));
    }
    json_close(out, '}');
}

static void write_monster(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const MonsterInfo *info = ruleset_monster(rules, kind);
    if (info == NULL) {
        return;
    }
    open_row(out, NAMES_MONSTER, kind, info->title, info->description);
    json_put_integer(out, "tier", info->tier);
    put_set(out, "tags", NAMES_TAG, info->tags);
    json_put_bool(out, "undead", info->undead);
    json_put_bool(out, "humanoid", info->humanoid);
    json_put_bool(out, "boss", info->boss);
    put_any_name(out, "resists", NAMES_DAMAGE_TYPE, info->resists);
    if (ruleset_name_count(rules, NAMES_INTENT) > 0) {
        put_names(out, "intents", NAMES_INTENT, info->intents, sizeof info->intents);
    }
    json_close(out, '}');
}

static void write_tag(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const Term *term = ruleset_tag(rules, kind);
    if (term == NULL) {
        return;
    }
    open_row(out, NAMES_TAG, kind, term->title, term->description);
    if (ruleset_champion_title(rules, kind) != NULL) {
        json_put_string(out, "champion", ruleset_champion_title(rules, kind));
    }
    json_close(out, '}');
}

static void write_talent(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const TalentInfo *info = ruleset_talent(rules, kind);
    if (info == NULL) {
        return;
    }
    open_row(out, NAMES_TALENT, kind, info->title, info->description);
    put_set(out, "classes", NAMES_CLASS, info->classes);
    json_close(out, '}');
}

static void write_intent(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const IntentInfo *info = ruleset_intent(rules, kind);
    if (info == NULL) {
        return;
    }
    open_row(out, NAMES_INTENT, kind, info->title, info->description);
    put_any_dice(out, "damage", info->damage);
    put_any_name(out, "damage_type", NAMES_DAMAGE_TYPE, info->damage_type);
    put_any_name(out, "condition", NAMES_CONDITION, info->condition);
    put_any_integer(out, "turns", info->turns);
    json_close(out, '}');
}

typedef struct Chapter {
    const char *key;
    Vocabulary vocabulary;
    void (*write_row)(Buffer *out, const Ruleset *rules, uint8_t kind); /* or else: */
    const Term *(*find_term)(const Ruleset *rules, uint8_t kind);
} Chapter;

static void write_chapter(Buffer *out, const Ruleset *rules, const Chapter *chapter) {
    if (ruleset_name_count(rules, chapter->vocabulary) == 0) {
        return;
    }
    json_open(out, chapter->key, '[');
    for (int kind = 0; kind < name_count(chapter->vocabulary); kind++) {
        if (chapter->write_row != NULL) {
            chapter->write_row(out, rules, (uint8_t)kind);
            continue;
        }
        const Term *term = chapter->find_term(rules, (uint8_t)kind);
        if (term != NULL) {
            open_row(out, chapter->vocabulary, kind, term->title, term->description);
            json_close(out, '}');
        }
    }
    json_close(out, ']');
}

static void write_topics(Buffer *out, const Ruleset *rules) {
    if (ruleset_topic(rules, 0) == NULL) {
        return;
    }
    json_open(out, "topics", '[');
    for (int i = 0; ruleset_topic(rules, i) != NULL; i++) {
        json_open(out, NULL, '{');
        json_put_string(out, "name", ruleset_topic(rules, i)->title);
        json_put_string(out, "description", ruleset_topic(rules, i)->description);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_actions(Buffer *out, const Ruleset *rules) {
    json_open(out, "actions", '[');
    for (int i = 0; command_info(i) != NULL; i++) {
        if (!command_is_in_rules(rules, i)) {
            continue;
        }
        json_open(out, NULL, '{');
        json_put_string(out, "type", command_info(i)->type);
        json_put_string(out, "usage", command_info(i)->usage);
        json_put_string(out, "description", command_info(i)->description);
        command_write_fields(out, "fields", rules, i);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_events(Buffer *out, const Ruleset *rules) {
    json_open(out, "events", '[');
    for (int type = EVENT_UNKNOWN + 1; type < ruleset_name_count(rules, NAMES_EVENT); type++) {
        json_open(out, NULL, '{');
        json_put_string(out, "type", name_of(NAMES_EVENT, type));
        json_put_string(out, "description", event_type_summary((EventType)type));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_tiles(Buffer *out, const Ruleset *rules) {
    json_open(out, "tiles", '[');
    for (int i = 0; i < ruleset_tile_count(rules); i++) {
        json_open(out, NULL, '{');
        json_put_bytes(out, "symbol", &tile_info(i)->symbol, 1);
        json_put_string(out, "name", tile_info(i)->name);
        json_put_bool(out, "walkable", tile_is_walkable(tile_info(i)->symbol));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_errors(Buffer *out) {
    json_open(out, "errors", '[');
    for (ErrorCode code = ERROR_UNKNOWN + 1; code < ERROR_CODE_COUNT; code++) {
        json_open(out, NULL, '{');
        json_put_string(out, "code", error_info(code)->name);
        json_put_integer(out, "status", error_info(code)->status);
        json_put_string(out, "description", error_info(code)->description);
        json_close(out, '}');
    }
    json_close(out, ']');
}

ManualLimit manual_limit(const Ruleset *rules, int index) {
    const ManualLimit limits[] = {
        {"floors", FLOOR_COUNT},
        {"max_level", MAX_LEVEL},
        {"max_turns", MAX_TURNS},
        {"map_width", MAP_WIDTH},
        {"map_height", MAP_HEIGHT},
        {"sight_range", SIGHT_RANGE},
        {"backpack_slots", BACKPACK_SLOTS},
        {"name_characters", NAME_MAX_CHARACTERS},
        {"journey_turns", ruleset_journey_turns(rules)},
        {"body_bytes", LIMIT_BODY_BYTES},
        {"large_body_bytes", LIMIT_LARGE_BODY_BYTES},
        {"json_values", LIMIT_JSON_VALUES},
        {"json_keys", LIMIT_JSON_KEYS},
        {"json_depth", LIMIT_JSON_DEPTH},
        {"batch_steps", LIMIT_BATCH_STEPS},
        {"batch_turns", LIMIT_BATCH_TURNS},
        {"batch_reply_bytes", LIMIT_BATCH_REPLY_BYTES},
        {"note_bytes", LIMIT_NOTE_BYTES},
        {"game_notes_bytes", LIMIT_GAME_NOTES_BYTES},
    };
    return (size_t)index < sizeof limits / sizeof limits[0] ? limits[index] : (ManualLimit){0};
}

static void write_limits(Buffer *out, const Ruleset *rules) {
    json_open(out, "limits", '{');
    for (int i = 0; manual_limit(rules, i).key != NULL; i++) {
        json_put_integer(out, manual_limit(rules, i).key, manual_limit(rules, i).value);
    }
    json_close(out, '}');
}

void manual_write_json(Buffer *out, int number) {
    static const Chapter chapters[] = {
        {"classes", NAMES_CLASS, .write_row = write_class},
        {"features", NAMES_FEATURE, .write_row = write_feature},
        {"spells", NAMES_SPELL, .write_row = write_spell},
        {"items", NAMES_ITEM, .write_row = write_item},
        {"monsters", NAMES_MONSTER, .write_row = write_monster},
        {"tags", NAMES_TAG, .write_row = write_tag},
        {"conditions", NAMES_CONDITION, .find_term = ruleset_condition},
        {"traps", NAMES_TRAP, .find_term = ruleset_trap},
        {"themes", NAMES_THEME, .find_term = ruleset_theme},
        {"talents", NAMES_TALENT, .write_row = write_talent},
        {"intents", NAMES_INTENT, .write_row = write_intent},
        {"set_pieces", NAMES_SET_PIECE, .find_term = ruleset_set_piece},
    };
    const Ruleset *rules = ruleset_find(number);
    json_open(out, NULL, '{');
    json_put_integer(out, "rules", number);
    for (size_t i = 0; i < sizeof chapters / sizeof chapters[0]; i++) {
        write_chapter(out, rules, &chapters[i]);
    }
    write_topics(out, rules);
    write_actions(out, rules);
    write_events(out, rules);
    write_tiles(out, rules);
    write_errors(out);
    write_limits(out, rules);
    observation_write_layout(out, "observation", rules);
    json_close(out, '}');
}
