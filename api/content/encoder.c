#include "api/content/encoder.h"

#include <assert.h>
#include <stdlib.h>

#include <twelvedeep/names.h>

#include "api/command/command.h"
#include "api/json/writer.h"

struct Encoder {
    Buffer text;
    Memo *memo;
    Phrasebook books[RULES_NEWEST];
    uint8_t tile_indices[UINT8_MAX + 1];
};

static bool is_playable(const Ruleset *rules, Action action) {
    if (!ruleset_has_action_type(rules, action.type)) {
        return false;
    }
    if (action.type == ACTION_UNEQUIP) {
        return action.argument < ruleset_name_count(rules, NAMES_SLOT);
    }
    if (action.type == ACTION_FEATURE) {
        const FeatureInfo *feature = ruleset_feature(rules, action.argument);
        return feature != NULL && feature->uses > 0;
    }
    return action.type != ACTION_CAST || ruleset_spell(rules, action.argument) != NULL;
}

int playable_actions(const Ruleset *rules, Action actions[ACTION_CODE_COUNT]) {
    int count = 0;
    for (int code = 0; code < ACTION_CODE_COUNT; code++) {
        Action action;
        if (action_from_code(code, &action) && is_playable(rules, action)) {
            actions[count++] = action;
        }
    }
    return count;
}

/* Whether a playable action can ever be legal with a target. */
static bool action_can_be_aimed(const Ruleset *rules, Action action) {
    if (action.type == ACTION_CAST) {
        return ruleset_spell(rules, action.argument)->effect.shape != SHAPE_SELF;
    }
    return action.type == ACTION_ATTACK || action.type == ACTION_USE;
}

static Snippet snippet_since(const Buffer *text, size_t start) {
    return (Snippet){(uint32_t)start, (uint32_t)(text->length - start)};
}

static void note_parts(Phrasebook *book) {
    book->has_talents = ruleset_name_count(book->rules, NAMES_TALENT) > 0;
    book->has_intents = ruleset_name_count(book->rules, NAMES_INTENT) > 0;
    book->has_set_pieces = ruleset_name_count(book->rules, NAMES_SET_PIECE) > 0;
    book->has_short_games = ruleset_has_short_games(book->rules);
}

void phrasebook_list_actions(Phrasebook *book) {
    memset(book->mask_index, NOT_IN_MASK, sizeof book->mask_index);
    memset(book->aimed_index, NOT_IN_MASK, sizeof book->aimed_index);
    book->playable_count = playable_actions(book->rules, book->playable);
    for (int i = 0; i < book->playable_count; i++) {
        Action action = book->playable[i];
        book->mask_index[action_code(action)] = (uint8_t)i;
        if (action_can_be_aimed(book->rules, action)) {
            book->aimed[book->aimed_count] = action;
            book->aimed_index[action_code(action)] = (uint8_t)book->aimed_count++;
        }
    }
}

static void prepare_actions(Buffer *text, Phrasebook *book) {
    phrasebook_list_actions(book);
    for (int i = 0; i < book->playable_count; i++) {
        size_t start = text->length;
        buffer_add_char(text, '{');
        command_write_members(text, command_of_action(book->playable[i]));
        buffer_add_text(text, "},");
        book->actions[action_code(book->playable[i])] = snippet_since(text, start);
    }
}

static void prepare_spells(Buffer *text, Phrasebook *book) {
    for (int spell = 0; spell < SPELL_COUNT; spell++) {
        const SpellInfo *info = ruleset_spell(book->rules, (Spell)spell);
        size_t start = text->length;
        json_add_word(text, JSON_FIRST("kind"), name_of(NAMES_SPELL, spell));
        json_put_integer(text, "level", info != NULL ? info->level : 0);
        buffer_add_text(text, "},");
        book->spells[spell] = snippet_since(text, start);
    }
}

static void prepare_monsters(Buffer *text, Phrasebook *book) {
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterInfo *info = ruleset_monster(book->rules, (MonsterKind)kind);
        size_t start = text->length;
        json_add_word(text, JSON_NEXT("kind"), name_of(NAMES_MONSTER, kind));
        json_put_string(text, "name", info != NULL ? info->title : "Unknown");
        book->monsters[kind] = snippet_since(text, start);
    }
}

static void write_item(Buffer *out, const Ruleset *rules, Item item) {
    const ItemInfo *info = ruleset_item(rules, item.kind);
    char name[ITEM_NAME_SIZE] = "Unknown";
    if (info != NULL) {
        item_name(rules, item, name);
    }
    json_add_word(out, "\"kind\":", name_of(NAMES_ITEM, item.kind));
    json_add_word(out, JSON_NEXT("name"), name);
    json_add_word(out, JSON_NEXT("category"),
                  name_of(NAMES_CATEGORY, info != NULL ? info->category : CATEGORY_NONE));
    json_add_integer(out, JSON_NEXT("bonus"), item.bonus);
    if (item.corrosion != 0) {
        json_add_integer(out, JSON_NEXT("corrosion"), item.corrosion);
    }
}

static void prepare_items(Buffer *text, Phrasebook *book) {
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        for (int bonus = 0; bonus < PREPARED_BONUSES; bonus++) {
            size_t start = text->length;
            write_item(text, book->rules, (Item){.kind = (ItemKind)kind, .bonus = (uint8_t)bonus});
            book->items[kind][bonus] = snippet_since(text, start);
        }
    }
}

void phrasebook_add_item(Buffer *out, const Phrasebook *book, Item item) {
    if (item.corrosion == 0 && item.bonus < PREPARED_BONUSES) {
        phrasebook_add(out, book, book->items[item.kind][item.bonus]);
    } else {
        write_item(out, book->rules, item);
    }
}

Encoder *encoder_new(void) {
    Encoder *encoder = calloc(1, sizeof *encoder);
    if (encoder == NULL) {
        return NULL;
    }
    encoder->memo = memo_new();
    for (int i = 0; i < RULES_NEWEST; i++) {
        Phrasebook *book = &encoder->books[i];
        book->rules = ruleset_find(i + 1);
        book->memo = encoder->memo;
        note_parts(book);
        prepare_actions(&encoder->text, book);
        prepare_spells(&encoder->text, book);
        prepare_monsters(&encoder->text, book);
        prepare_items(&encoder->text, book);
    }
    if (encoder->text.failed || encoder->memo == NULL) {
        encoder_free(encoder);
        return NULL;
    }
    for (int i = 0; i < RULES_NEWEST; i++) {
        encoder->books[i].text = encoder->text.data;
    }
    for (int i = 0; tile_info(i) != NULL; i++) {
        encoder->tile_indices[(uint8_t)tile_info(i)->symbol] = (uint8_t)i;
    }
    return encoder;
}

void encoder_free(Encoder *encoder) {
    if (encoder != NULL) {
        buffer_free(&encoder->text);
        memo_free(encoder->memo);
        free(encoder);
    }
}

const Phrasebook *encoder_phrasebook(const Encoder *encoder, int rules) {
    assert(rules >= 1 && rules <= RULES_NEWEST);
    return &encoder->books[rules - 1];
}

const uint8_t *encoder_tile_indices(const Encoder *encoder) {
    return encoder->tile_indices;
}
