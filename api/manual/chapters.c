#include "api/manual/chapters.h"

#include <twelvedeep/game.h>

#include "api/command/command.h"
#include "api/input/spelling.h"
#include "api/manual/facts.h"
#include "api/manual/manual.h"

/* For each of the rules' tables, whose rows all have a title and a description. */
#define DEFINE_FINDER(name, Info, vocabulary)                                        \
    static Row find_##name(const Ruleset *rules, uint8_t kind) {                     \
        const Info *info = ruleset_##name(rules, kind);                              \
        return info == NULL ? (Row){0}                                               \
                            : (Row){name_of(vocabulary, kind), .title = info->title, \
                                    .description = info->description};               \
    }

DEFINE_FINDER(class, ClassInfo, NAMES_CLASS)
DEFINE_FINDER(feature, FeatureInfo, NAMES_FEATURE)
DEFINE_FINDER(spell, SpellInfo, NAMES_SPELL)
DEFINE_FINDER(item, ItemInfo, NAMES_ITEM)
DEFINE_FINDER(monster, MonsterInfo, NAMES_MONSTER)
DEFINE_FINDER(talent, TalentInfo, NAMES_TALENT)
DEFINE_FINDER(intent, IntentInfo, NAMES_INTENT)
DEFINE_FINDER(tag, Term, NAMES_TAG)
DEFINE_FINDER(condition, Term, NAMES_CONDITION)
DEFINE_FINDER(trap, Term, NAMES_TRAP)
DEFINE_FINDER(theme, Term, NAMES_THEME)
DEFINE_FINDER(set_piece, Term, NAMES_SET_PIECE)

static Row find_tag_or_champion(const Ruleset *rules, uint8_t kind) {
    Row row = find_tag(rules, kind);
    row.alias = row.kind != NULL ? ruleset_champion_title(rules, kind) : NULL;
    return row;
}

static Row find_rule(const Ruleset *rules, uint8_t index) {
    const Term *term = ruleset_topic(rules, index);
    return term != NULL ? (Row){term->title, .description = term->description} : (Row){0};
}

static Row find_command(const Ruleset *rules, uint8_t index) {
    const CommandInfo *info = command_info(index);
    return info != NULL && command_is_in_rules(rules, index)
               ? (Row){info->usage, .description = info->description, .alias = info->type}
               : (Row){0};
}

static Row find_tile(const Ruleset *rules, uint8_t index) {
    return (Row){.kind = index < ruleset_tile_count(rules) ? tile_info(index)->name : NULL};
}

static Row find_event(const Ruleset *rules, uint8_t type) {
    return type > EVENT_UNKNOWN && type < ruleset_name_count(rules, NAMES_EVENT)
               ? (Row){name_of(NAMES_EVENT, type), .description = event_type_summary(type)}
               : (Row){0};
}

static Row find_error(const Ruleset *rules, uint8_t code) {
    (void)rules;
    return code > ERROR_UNKNOWN && code < ERROR_CODE_COUNT
               ? (Row){error_info(code)->name, .description = error_info(code)->description}
               : (Row){0};
}

static Row find_limit(const Ruleset *rules, uint8_t index) {
    return (Row){.kind = manual_limit(rules, index).key};
}

static Row find_nothing(const Ruleset *rules, uint8_t index) {
    (void)rules;
    (void)index;
    return (Row){0};
}

static void write_status(Buffer *out, const Ruleset *rules, uint8_t code) {
    (void)rules;
    buffer_format(out, "; HTTP %d", error_info(code)->status);
}

static void write_limit(Buffer *out, const Ruleset *rules, uint8_t index) {
    buffer_format(out, "; %d", manual_limit(rules, index).value);
}

static void note_commands(Buffer *out, const Ruleset *rules) {
    (void)rules;
    buffer_add_text(out, "TARGET is a monster's id. ITEM is a backpack slot, from 0 to 19, or an "
                         "item's kind.\n");
}

static void note_tiles(Buffer *out, const Ruleset *rules) {
    buffer_add_text(out, "On the map an arrow is you, M a monster, ! an item, * sensed magic, and "
                         "a space is not known.\n");
    if (ruleset_name_count(rules, NAMES_INTENT) > 0) {
        buffer_add_text(out, "x is a tile that an intent will strike.\n");
    }
}

static void note_levels(Buffer *out, const Ruleset *rules) {
    for (int level = 1; level <= MAX_LEVEL; level++) {
        LevelInfo info = ruleset_level(rules, level);
        buffer_format(out, "Level %d: %d XP; proficiency %+d; cantrip dice %d; a caster's slots",
                      level, info.xp, info.proficiency, info.cantrip_dice);
        for (int i = 0; i < SPELL_LEVELS && info.slots[i] > 0; i++) {
            buffer_format(out, "%s %d L%d", i > 0 ? "," : "", info.slots[i], i + 1);
        }
        buffer_add_char(out, '\n');
    }
}

/* Adds the row of that vocabulary's chapter, unless the kind is "none". */
static void write_term(Buffer *out, const Ruleset *rules, Vocabulary vocabulary, int kind) {
    for (int i = 0; kind != 0 && chapter_at(i) != NULL; i++) {
        if (chapter_at(i)->vocabulary == vocabulary) {
            buffer_format(out, "- %s ", chapter_at(i)->noun);
            chapter_write_row(out, chapter_at(i), rules, kind);
        }
    }
}

static void write_monster_terms(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const MonsterInfo *info = ruleset_monster(rules, kind);
    for (int tag = 0; tag < name_count(NAMES_TAG); tag++) {
        write_term(out, rules, NAMES_TAG, (info->tags >> tag) & 1U ? tag : 0);
    }
    for (int i = 0; i < MAX_PHASES; i++) {
        write_term(out, rules, NAMES_INTENT, info->intents[i]);
    }
}

static void write_spell_terms(Buffer *out, const Ruleset *rules, uint8_t kind) {
    write_term(out, rules, NAMES_CONDITION, ruleset_spell(rules, kind)->effect.condition);
}

static void write_item_terms(Buffer *out, const Ruleset *rules, uint8_t kind) {
    const Effect *effect = ruleset_item_effect(rules, kind);
    write_term(out, rules, NAMES_CONDITION, effect != NULL ? effect->condition : 0);
}

static void write_intent_terms(Buffer *out, const Ruleset *rules, uint8_t kind) {
    write_term(out, rules, NAMES_CONDITION, ruleset_intent(rules, kind)->condition);
}

/* clang-format off */
static const Chapter CHAPTERS[] = {
    {"overview", "Rule", .find_row = find_rule},
    {"actions", "Command", .find_row = find_command, .write_note = note_commands},
    {"classes", "Class", .find_row = find_class, .write_facts = facts_write_class},
    {"features", "Feature", .find_row = find_feature, .write_facts = facts_write_feature},
    {"spells", "Spell", .find_row = find_spell, .write_facts = facts_write_spell,
     .write_terms = write_spell_terms},
    {"items", "Item", .find_row = find_item, .write_facts = facts_write_item,
     .write_terms = write_item_terms},
    {"monsters", "Monster", .find_row = find_monster, .write_facts = facts_write_monster,
     .write_terms = write_monster_terms},
    {"tags", "Tag", NAMES_TAG, .find_row = find_tag_or_champion, .write_facts = facts_write_tag},
    {"conditions", "Condition", NAMES_CONDITION, .find_row = find_condition},
    {"traps", "Trap", .find_row = find_trap},
    {"tiles", "Tile", .find_row = find_tile, .write_facts = facts_write_tile,
     .write_note = note_tiles},
    {"talents", "Talent", NAMES_TALENT, .find_row = find_talent, .write_facts = facts_write_talent},
    {"intents", "Intent", NAMES_INTENT, .find_row = find_intent, .write_facts = facts_write_intent,
     .write_terms = write_intent_terms},
    {"set_pieces", "Set piece", NAMES_SET_PIECE, .find_row = find_set_piece},
    {"levels", "Level", .find_row = find_nothing, .write_note = note_levels},
    {"themes", "Theme", .find_row = find_theme},
    {"events", "Event", .find_row = find_event},
    {"errors", "Refusal", .find_row = find_error, .write_facts = write_status},
    {"limits", "Limit", .find_row = find_limit, .write_facts = write_limit},
};
/* clang-format on */

const Chapter *chapter_at(int index) {
    return (size_t)index < sizeof CHAPTERS / sizeof CHAPTERS[0] ? &CHAPTERS[index] : NULL;
}

Row chapter_row(const Chapter *chapter, const Ruleset *rules, int index) {
    return chapter->find_row(rules, (uint8_t)index);
}

void chapter_write_row(Buffer *out, const Chapter *chapter, const Ruleset *rules, int index) {
    Row row = chapter_row(chapter, rules, index);
    Buffer facts = {0};
    if (row.title != NULL &&
        strcmp(spelling_of(row.title).letters, spelling_of(row.kind).letters) != 0) {
        buffer_format(&facts, "; shown as %s", row.title);
    }
    if (chapter->write_facts != NULL) {
        chapter->write_facts(&facts, rules, (uint8_t)index);
    }
    buffer_add_text(out, row.kind);
    if (facts.length > 0 && !facts.failed) {
        buffer_format(out, " (%s)", buffer_text(&facts) + strlen("; "));
    }
    if (row.description != NULL) {
        buffer_format(out, ": %s", row.description);
    }
    buffer_add_char(out, '\n');
    out->failed |= facts.failed;
    buffer_free(&facts);
}
