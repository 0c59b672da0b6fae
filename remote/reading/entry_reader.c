#include "remote/reading/entry_reader.h"

#include "remote/reading/lenient.h"

static bool has_key(const Json *object, const char *key) {
    const Json *member = json_type(object) == JSON_OBJECT ? json_first(object) : NULL;
    while (member != NULL && strcmp(json_key(member), key) != 0) {
        member = json_next(member);
    }
    return member != NULL;
}

static Party read_party(const Json *object, const char *key, const char *kind_key) {
    if (json_member(object, key) == NULL) {
        return (Party){.role = has_key(object, key) ? ROLE_UNSEEN : ROLE_NOBODY};
    }
    uint16_t id = lenient_u16(object, key);
    return (Party){.role = id == 0 ? ROLE_HERO : ROLE_MONSTER,
                   .kind = lenient_name(object, kind_key, NAMES_MONSTER),
                   .id = id};
}

static int8_t read_edge(const Json *object) {
    const char *edge = json_string(json_member(object, "edge"));
    return (int8_t)(edge == NULL
                        ? 0
                        : (strcmp(edge, "advantage") == 0) - (strcmp(edge, "disadvantage") == 0));
}

static Roll read_roll(const Json *object) {
    return (Roll){.die = lenient_u8(object, "roll"),
                  .bonus = lenient_i8(object, "bonus"),
                  .against = lenient_i8(object, json_member(object, "ac") != NULL ? "ac" : "dc"),
                  .edge = read_edge(object),
                  .outcome = lenient_name(object, "outcome", NAMES_OUTCOME)};
}

void entry_read_json(const Json *object, LogEntry *entry) {
    entry->event = (Event){
        .seq = lenient_u32(object, "seq"),
        .turn = lenient_u32(object, "turn"),
        .actor = read_party(object, "actor", "actor_kind"),
        .target = read_party(object, "target", "target_kind"),
        .damage = lenient_i16(object, "damage"),
        .excess = lenient_i16(object, "excess"),
        .healed = lenient_i16(object, "healed"),
        .amount = lenient_i16(object, "amount"),
        .type = lenient_name(object, "type", NAMES_EVENT),
        .tone = lenient_name(object, "tone", NAMES_TONE),
        .roll = read_roll(object),
        .ability = lenient_name(object, "ability", NAMES_ABILITY),
        .damage_type = lenient_name(object, "damage_type", NAMES_DAMAGE_TYPE),
        .spell = lenient_name(object, "spell", NAMES_SPELL),
        .feature = lenient_name(object, "feature", NAMES_FEATURE),
        .condition = lenient_name(object, "condition", NAMES_CONDITION),
        .trap = lenient_name(object, "trap", NAMES_TRAP),
        .tag = lenient_name(object, "tag", NAMES_TAG),
        .side = lenient_name(object, "side", NAMES_SIDE),
        .item = {.kind = lenient_name(object, "item_kind", NAMES_ITEM),
                 .bonus = lenient_u8(object, "item_bonus")},
        .at = lenient_point(object),
        .talent = lenient_name(object, "talent", NAMES_TALENT),
        .intent = lenient_name(object, "intent", NAMES_INTENT),
        .set_piece = lenient_name(object, "set_piece", NAMES_SET_PIECE),
    };
    const Json *die = lenient_first(object, "dice");
    for (size_t i = 0; i < sizeof entry->event.details; i++, die = json_next(die)) {
        entry->event.details[i] = (uint8_t)lenient_clamp(die, 0, UINT8_MAX);
    }
    lenient_text(object, "text", entry->text, sizeof entry->text);
}
