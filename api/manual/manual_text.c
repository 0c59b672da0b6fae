/* The manual as text, a topic at a time. */
#include "api/manual/manual.h"

#include <twelvedeep/ruleset.h>

#include "api/command/command.h"
#include "api/input/input.h"
#include "api/text/text_words.h"
#include "api/text/text_map.h"

static const char OVERVIEW[] =
    "Twelvedeep is a turn-based dungeon crawl on d20 rules. Go down 12 floors and slay the boss of "
    "the last. "
    "Death is final. Stairs lead down only, and nothing respawns.\n"
    "- Each accepted command takes one turn, turning included, and then the monsters act. A "
    "refused one costs nothing. "
    "explore and travel take many turns, and stop when something happens.\n"
    "- You face north, east, south or west. x grows east and y grows south. You see up to 7 tiles "
    "ahead and to the "
    "sides, and the tiles next to you. A monster farther behind you is not shown.\n"
    "- Melee reaches only the tile ahead, so turn to face a monster first. Nobody moves or strikes "
    "diagonally. "
    "Shots and spells reach monsters in sight; ranges count steps along the grid.\n"
    "- interact opens, takes, buys, drinks or descends: the view says which. To get an item or "
    "open a chest, "
    "travel to its X Y, then interact. Walking over gold, keys and rations takes them.\n"
    "- use, equip and drop take one backpack slot. In the view, 0|3|5-9 lists slots.\n"
    "- Waiting heals nothing. rest short spends a hit die to heal; rest long eats a ration and "
    "restores everything. "
    "Neither works with a hunting monster near.\n"
    "- Experience and gear come from clearing floors, and deeper floors need both. Fight groups in "
    "a corridor. "
    "The way down never needs a key or a secret door.\n";

/* For rules with no topics. Those that have them give the score as one. */
static const char PLAIN_SCORE[] =
    "- The score rises with depth above all, then with experience and gold found, and greatly with "
    "victory.\n";

static bool has_topic(const Ruleset *rules, int index);

static void write_overview(Buffer *out, const Ruleset *rules) {
    buffer_add_text(out, OVERVIEW);
    buffer_add_text(out, ruleset_topic(rules, 0) == NULL ? PLAIN_SCORE : "");
    for (int i = 0; ruleset_topic(rules, i) != NULL; i++) {
        buffer_format(out, "- %s: %s\n", ruleset_topic(rules, i)->title,
                      ruleset_topic(rules, i)->description);
    }
    if (rules != ruleset_find(RULES_DEFAULT)) {
        buffer_add_text(out, "- A game's first line names its rules. One that names none has rules "
                             "1, which lack intents, talents and set pieces: ask for those by "
                             "number.\n");
    }
    for (int i = 1; manual_topic(i) != NULL; i++) {
        if (has_topic(rules, i)) {
            buffer_format(out, "%s%s", i == 1 ? "Other topics: " : ", ", manual_topic(i));
        }
    }
    buffer_add_text(out, ".\n");
}

static void write_commands(Buffer *out, const Ruleset *rules) {
    for (int i = 0; command_info(i) != NULL; i++) {
        if (command_is_in_rules(rules, i)) {
            buffer_format(out, "%s: %s\n", command_info(i)->usage, command_info(i)->description);
        }
    }
    buffer_add_text(out, "TARGET is a monster's id. ITEM is a backpack slot, from 0 to 19.\n");
}

static void write_set(Buffer *out, const char *heading, Vocabulary vocabulary, uint32_t bits) {
    for (int value = 1; value < name_count(vocabulary); value++) {
        if ((bits >> value) & 1U) {
            buffer_format(out, "%s%s", heading, name_of(vocabulary, value));
            heading = ", ";
        }
    }
}

static void write_classes(Buffer *out, const Ruleset *rules) {
    for (int kind = 0; kind < CLASS_COUNT; kind++) {
        const ClassInfo *info = ruleset_class(rules, (HeroClass)kind);
        if (info != NULL) {
            buffer_format(out, "%s (hit die d%d; main ability %s", name_of(NAMES_CLASS, kind),
                          info->hit_die, name_of(NAMES_ABILITY, info->priorities[0]));
            write_set(out, "; trained in ", NAMES_TRAINING, info->trainings);
            buffer_format(out, "): %s\n", info->description);
        }
    }
}

static void write_features(Buffer *out, const Ruleset *rules) {
    for (int kind = 0; kind < FEATURE_COUNT; kind++) {
        const FeatureInfo *info = ruleset_feature(rules, (Feature)kind);
        if (info != NULL) {
            buffer_format(out, "%s (%s, level %d%s): %s\n", name_of(NAMES_FEATURE, kind),
                          name_of(NAMES_CLASS, info->hero_class), info->level,
                          info->uses == 0 ? ", passive" : "", info->description);
        }
    }
}

static void write_reach(Buffer *out, const Effect *effect) {
    if (effect->shape != SHAPE_SELF) {
        buffer_format(out, "; %s", name_of(NAMES_SHAPE, effect->shape));
    }
    if (effect->range > 0) {
        buffer_format(out, "; range %d", effect->range);
    }
    if (effect->radius > 0) {
        buffer_format(out, "; radius %d", effect->radius);
    }
    if (effect->delivery == DELIVERY_ATTACK) {
        buffer_add_text(out, "; attack roll");
    } else if (effect->delivery != DELIVERY_CERTAIN) {
        buffer_format(out, "; %s save %s", name_of(NAMES_ABILITY, effect->save),
                      effect->delivery == DELIVERY_SAVE_HALVES ? "halves" : "negates");
    }
}

static void write_effect(Buffer *out, const Effect *effect) {
    write_reach(out, effect);
    if (effect->dice.count > 0) {
        buffer_add_text(out, "; ");
        if (effect->rays > 1) {
            buffer_format(out, "%d times ", effect->rays);
        }
        text_write_dice(out, effect->dice);
        buffer_add_text(out, effect->adds_modifier ? "+modifier" : "");
    }
    if (effect->damage_type != DAMAGE_NONE) {
        buffer_format(out, " %s", name_of(NAMES_DAMAGE_TYPE, effect->damage_type));
    }
    if (effect->turns > 0) {
        buffer_format(out, "; %s for %d turn%s", name_of(NAMES_CONDITION, effect->condition),
                      effect->turns, effect->turns == 1 ? "" : "s");
    }
}

static void write_spells(Buffer *out, const Ruleset *rules) {
    for (int kind = 0; kind < SPELL_COUNT; kind++) {
        const SpellInfo *info = ruleset_spell(rules, (Spell)kind);
        if (info == NULL) {
            continue;
        }
        buffer_format(out, "%s (%s, level %d; ", name_of(NAMES_SPELL, kind),
                      name_of(NAMES_CLASS, info->hero_class), info->learned_at);
        if (info->level == 0) {
            buffer_add_text(out, "needs no slot");
        } else {
            buffer_format(out, "slot L%d", info->level);
        }
        write_effect(out, &info->effect);
        buffer_format(out, "): %s\n", info->description);
    }
}

static void write_item_numbers(Buffer *out, const ItemInfo *info) {
    if (info->category == CATEGORY_WEAPON) {
        buffer_add_text(out, "; ");
        text_write_dice(out, info->damage);
        buffer_format(out, "%s%s", info->finesse ? "; finesse" : "",
                      info->two_handed ? "; two-handed" : "");
    }
    if (info->range > 0) {
        buffer_format(out, "; range %d", info->range);
    }
    if (info->category == CATEGORY_ARMOR) {
        buffer_format(out, "; AC %d", info->base_ac);
    }
    if (info->max_dex > 0) {
        buffer_format(out, " + dex up to %d", info->max_dex);
    }
    if (info->perks.ac != 0) {
        buffer_format(out, "; AC %+d", info->perks.ac);
    }
    write_set(out, "; training ", NAMES_TRAINING, info->trainings);
}

static void write_items(Buffer *out, const Ruleset *rules) {
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        const ItemInfo *info = ruleset_item(rules, (ItemKind)kind);
        if (info == NULL) {
            continue;
        }
        buffer_format(out, "%s (%s", info->title, name_of(NAMES_CATEGORY, info->category));
        write_item_numbers(out, info);
        if (ruleset_item_effect(rules, (ItemKind)kind) != NULL) {
            write_effect(out, ruleset_item_effect(rules, (ItemKind)kind));
        }
        buffer_format(out, "): %s\n", info->description);
    }
}

static void write_monsters(Buffer *out, const Ruleset *rules) {
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterInfo *info = ruleset_monster(rules, (MonsterKind)kind);
        if (info != NULL) {
            buffer_format(out, "%s (tier %d%s%s", info->title, info->tier,
                          info->undead ? "; undead" : "", info->boss ? "; the boss" : "");
            write_set(out, "; ", NAMES_TAG, info->tags);
            for (int i = 0; i < MAX_PHASES && info->intents[i] != INTENT_NONE; i++) {
                buffer_format(out, "%s%s", i == 0 ? "; intent " : ", then ",
                              name_of(NAMES_INTENT, info->intents[i]));
            }
            buffer_format(out, "): %s\n", info->description);
        }
    }
}

static void write_terms(Buffer *out, const Ruleset *rules, Vocabulary vocabulary,
                        const Term *(*find)(const Ruleset *, uint8_t)) {
    for (int kind = 0; kind < name_count(vocabulary); kind++) {
        const Term *term = find(rules, (uint8_t)kind);
        if (term != NULL) {
            buffer_format(out, "%s: %s\n", name_of(vocabulary, kind), term->description);
        }
    }
}

static void write_tags(Buffer *out, const Ruleset *rules) {
    write_terms(out, rules, NAMES_TAG, ruleset_tag);
}

static void write_conditions(Buffer *out, const Ruleset *rules) {
    write_terms(out, rules, NAMES_CONDITION, ruleset_condition);
}

static void write_traps(Buffer *out, const Ruleset *rules) {
    write_terms(out, rules, NAMES_TRAP, ruleset_trap);
}

static void write_talents(Buffer *out, const Ruleset *rules) {
    for (int kind = 0; kind < TALENT_COUNT; kind++) {
        const TalentInfo *info = ruleset_talent(rules, (Talent)kind);
        if (info != NULL) {
            buffer_add_text(out, name_of(NAMES_TALENT, kind));
            write_set(out, " (", NAMES_CLASS, info->classes);
            buffer_format(out, "): %s\n", info->description);
        }
    }
}

static void write_intents(Buffer *out, const Ruleset *rules) {
    buffer_add_text(out, "The dice are for each tier of the monster. The view gives the total.\n");
    for (int kind = 0; kind < INTENT_KIND_COUNT; kind++) {
        const IntentInfo *info = ruleset_intent(rules, (IntentKind)kind);
        if (info != NULL) {
            buffer_format(out, "%s (no roll", name_of(NAMES_INTENT, kind));
            write_effect(out, &(Effect){.dice = info->damage,
                                        .damage_type = info->damage_type,
                                        .condition = info->condition,
                                        .turns = info->turns});
            buffer_format(out, "): %s\n", info->description);
        }
    }
}

static void write_set_pieces(Buffer *out, const Ruleset *rules) {
    write_terms(out, rules, NAMES_SET_PIECE, ruleset_set_piece);
}

static void write_tiles(Buffer *out, const Ruleset *rules) {
    buffer_add_text(out, "On the map an arrow is you, M a monster, ! an item, * sensed magic, and "
                         "a space is not known.\n");
    if (ruleset_name_count(rules, NAMES_INTENT) > 0) {
        buffer_add_text(out, "x is a tile that an intent will strike.\n");
    }
    for (int i = 1; i < ruleset_tile_count(rules); i++) {
        buffer_format(out, "%c ", tile_info(i)->symbol);
        text_map_write_tile(out, tile_info(i)->symbol);
        buffer_add_text(out, tile_is_walkable(tile_info(i)->symbol) ? " (walkable)\n" : "\n");
    }
}

static const struct {
    const char *name;
    void (*write)(Buffer *out, const Ruleset *rules);
    Vocabulary needs; /* rules that lack this list lack the topic; all have the first */
} TOPICS[] = {
    {"overview", .write = write_overview},
    {"actions", .write = write_commands},
    {"classes", .write = write_classes},
    {"features", .write = write_features},
    {"spells", .write = write_spells},
    {"items", .write = write_items},
    {"monsters", .write = write_monsters},
    {"tags", .write = write_tags},
    {"conditions", .write = write_conditions},
    {"traps", .write = write_traps},
    {"tiles", .write = write_tiles},
    {"talents", .write = write_talents, .needs = NAMES_TALENT},
    {"intents", .write = write_intents, .needs = NAMES_INTENT},
    {"set_pieces", .write = write_set_pieces, .needs = NAMES_SET_PIECE},
};

enum { TOPIC_COUNT = sizeof TOPICS / sizeof TOPICS[0] };

static bool has_topic(const Ruleset *rules, int index) {
    return ruleset_name_count(rules, TOPICS[index].needs) > 0;
}

const char *manual_topic(int index) {
    return index >= 0 && index < TOPIC_COUNT ? TOPICS[index].name : NULL;
}

bool manual_write_text(Buffer *out, int rules, const char *topic, ApiError *error) {
    const char *names[TOPIC_COUNT];
    for (int i = 0; i < TOPIC_COUNT; i++) {
        names[i] = TOPICS[i].name;
    }
    int index = 0;
    if (topic != NULL && !input_choice(topic, "topic", names, TOPIC_COUNT, &index, error)) {
        return false;
    }
    if (!has_topic(ruleset_find(rules), index)) {
        return error_set(error, ERROR_INVALID_VALUE, "Rules %d have no %s. Ask for rules %d.",
                         rules, names[index], RULES_NEWEST);
    }
    TOPICS[index].write(out, ruleset_find(rules));
    return true;
}
