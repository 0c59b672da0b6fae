#include "api/state_json.h"

#include "api/command.h"
#include "api/entry_json.h"
#include "api/json_writer.h"
#include "api/lenient.h"
#include "api/map_json.h"
#include "api/player_json.h"

static void write_scalars(Buffer *out, const View *view) {
    json_add_word(out, JSON_FIRST("status"), name_of(NAMES_STATUS, view->status));
    json_add_integer(out, JSON_NEXT("turn"), view->turn);
    json_add_integer(out, JSON_NEXT("max_turns"), view->max_turns);
    json_add_integer(out, JSON_NEXT("floor"), view->floor);
    json_add_word(out, JSON_NEXT("theme"), name_of(NAMES_THEME, view->theme));
    json_add_integer(out, JSON_NEXT("score"), view->score);
    buffer_add_text(out, JSON_NEXT("seed") "\"");
    buffer_add_unsigned(out, view->seed);
    buffer_add_text(out, "\"" JSON_NEXT("dice_seed") "\"");
    buffer_add_unsigned(out, view->dice_seed);
    json_add_integer(out, "\"" JSON_NEXT("rules"), view->rules);
}

static void read_scalars(const Json *state, View *view) {
    ApiError ignored;
    view->status = lenient_status(state);
    view->turn = lenient_u32(state, "turn");
    view->max_turns = lenient_u32(state, "max_turns");
    view->floor = (uint8_t)lenient_clamp(json_member(state, "floor"), 0, FLOOR_COUNT);
    view->theme = lenient_name(state, "theme", NAMES_THEME);
    view->score = lenient_i32(state, "score");
    input_json_seed(json_member(state, "seed"), "seed", &view->seed, &ignored);
    input_json_seed(json_member(state, "dice_seed"), "dice_seed", &view->dice_seed, &ignored);
    view->rules = (uint16_t)lenient_clamp(json_member(state, "rules"), 1, RULES_NEWEST);
}

static void write_point(Buffer *out, Point at) {
    json_add_integer(out, JSON_NEXT("x"), at.x);
    json_add_integer(out, JSON_NEXT("y"), at.y);
}

static void write_monster(Buffer *out, const Phrasebook *book, const SeenMonster *monster,
                          Offset offset) {
    json_add_integer(out, JSON_FIRST("id"), monster->id);
    phrasebook_add(out, book, book->monsters[monster->kind]);
    write_point(out, monster->at);
    json_add_integer(out, JSON_NEXT("ahead"), offset.ahead);
    json_add_integer(out, JSON_NEXT("right"), offset.right);
    json_add_word(out, JSON_NEXT("health"), name_of(NAMES_HEALTH, monster->health));
    buffer_add_text(out, monster->aware ? JSON_NEXT("aware") "true" : JSON_NEXT("aware") "false");
    buffer_add_text(out, JSON_NEXT("conditions") "[");
    for (uint32_t rest = monster->conditions; rest != 0; rest &= rest - 1) {
        json_add_word(out, JSON_FIRST("kind"), name_of(NAMES_CONDITION, __builtin_ctz(rest)));
        buffer_add_text(out, "},");
    }
    json_end_list(out);
    buffer_add_text(out, "},");
}

static void write_monsters(Buffer *out, const Phrasebook *book, const View *view) {
    buffer_add_text(out, JSON_NEXT("monsters") "[");
    for (int i = 0; i < view->monster_count; i++) {
        write_monster(out, book, &view->monsters[i], view_offset(view, view->monsters[i].at));
    }
    json_end_list(out);
}

static SeenMonster read_monster(const Json *object) {
    SeenMonster monster = {.id = lenient_u16(object, "id"),
                           .kind = lenient_name(object, "kind", NAMES_MONSTER),
                           .health = lenient_name(object, "health", NAMES_HEALTH),
                           .at = lenient_point(object),
                           .aware = json_is_true(json_member(object, "aware"))};
    for (const Json *each = lenient_first(object, "conditions"); each != NULL;
         each = json_next(each)) {
        monster.conditions |= UINT32_C(1) << lenient_name(each, "kind", NAMES_CONDITION);
    }
    monster.conditions &= ~(UINT32_C(1) << CONDITION_NONE);
    return monster;
}

static void read_monsters(const Json *state, View *view, ViewLabels *labels) {
    for (const Json *each = lenient_first(state, "monsters");
         each != NULL && view->monster_count < MAX_MONSTERS; each = json_next(each)) {
        lenient_text(each, "name", labels->monsters[view->monster_count], ITEM_NAME_SIZE);
        view->monsters[view->monster_count++] = read_monster(each);
    }
}

static void write_items(Buffer *out, const Phrasebook *book, const View *view) {
    buffer_add_text(out, JSON_NEXT("items") "[");
    for (int i = 0; i < view->item_count; i++) {
        const FloorItem *item = &view->items[i];
        buffer_add_char(out, '{');
        phrasebook_add_item(out, book, item->item);
        write_point(out, item->at);
        if (item->amount != 0) {
            json_add_integer(out, JSON_NEXT("amount"), item->amount);
        }
        if (item->price != 0) {
            json_add_integer(out, JSON_NEXT("price"), item->price);
        }
        buffer_add_text(out, "},");
    }
    json_end_list(out);
}

static void read_items(const Json *state, View *view, ViewLabels *labels) {
    for (const Json *each = lenient_first(state, "items");
         each != NULL && view->item_count < MAX_FLOOR_ITEMS; each = json_next(each)) {
        int index = view->item_count++;
        view->items[index] = (FloorItem){.item = player_read_item(each, labels->items[index]),
                                         .at = lenient_point(each),
                                         .amount = lenient_u16(each, "amount"),
                                         .price = lenient_u16(each, "price")};
    }
}

static void write_interaction(Buffer *out, const View *view) {
    if (view->interaction.kind == INTERACTION_NONE) {
        buffer_add_text(out, JSON_NEXT("interaction") "null");
        return;
    }
    char name[EVENT_TEXT_SIZE];
    view_interaction_name(view, name);
    json_add_word(out, JSON_NEXT("interaction") JSON_FIRST("kind"),
                  name_of(NAMES_INTERACTION, view->interaction.kind));
    write_point(out, view->interaction.at);
    json_add_word(out, JSON_NEXT("name"), name);
    buffer_add_char(out, '}');
}

static void read_interaction(const Json *state, View *view, ViewLabels *labels) {
    const Json *object = json_member(state, "interaction");
    view->interaction = (Interaction){.kind = lenient_name(object, "kind", NAMES_INTERACTION),
                                      .at = lenient_point(object)};
    lenient_text(object, "name", labels->interaction, sizeof labels->interaction);
}

static void write_legal_actions(Buffer *out, const Phrasebook *book, const View *view) {
    buffer_add_text(out, JSON_NEXT("legal_actions") "[");
    for (int word = 0; word < ACTION_CODE_COUNT / 64; word++) {
        for (uint64_t rest = view->legal.words[word]; rest != 0; rest &= rest - 1) {
            phrasebook_add(out, book, book->actions[64 * word + __builtin_ctzll(rest)]);
        }
    }
    json_end_list(out);
}

/* An action with a type, value or field that is not known is not one that this program can play. */
static void read_legal_actions(const Json *state, View *view) {
    for (const Json *each = lenient_first(state, "legal_actions"); each != NULL;
         each = json_next(each)) {
        Command command;
        ApiError ignored;
        if (command_read_json(each, NULL, &command, &ignored) && !command.is_journey &&
            action_code(command.action) >= 0) {
            action_set_add(&view->legal, action_code(command.action));
        }
    }
}

static void write_log(Buffer *out, const Phrasebook *book, const View *view) {
    buffer_add_text(out, JSON_NEXT("log") "[");
    const Event *event = NULL;
    for (int i = 0; (event = view_log(view, i)) != NULL; i++) {
        entry_write_json(out, book->rules, event, 1);
    }
    json_end_list(out);
}

static void write_summary(Buffer *out, const View *view) {
    if (view->status == STATUS_PLAYING) {
        buffer_add_text(out, JSON_NEXT("summary") "null");
        return;
    }
    char text[EVENT_TEXT_SIZE];
    view_describe_cause(view, text);
    json_open(out, "summary", '{');
    json_put_integer(out, "floor", view->floor);
    json_put_integer(out, "monsters_slain", view->hero.monsters_slain);
    json_put_integer(out, "turns", view->turn);
    json_put_integer(out, "gold", view->hero.gold_found);
    json_put_integer(out, "level", view->hero.level);
    json_put_integer(out, "score", view->score);
    json_open(out, "cause", '{');
    json_put_string(out, "kind", view_cause_kind(view));
    json_put_string(out, "text", text);
    json_close(out, '}');
    json_close(out, '}');
}

static Cause cause_of_death(const char *kind) {
    int trap = name_find(NAMES_TRAP, kind);
    int condition = name_find(NAMES_CONDITION, kind);
    int monster = name_find(NAMES_MONSTER, kind);
    if (trap > TRAP_UNKNOWN) {
        return (Cause){.trap = (TrapKind)trap};
    }
    if (condition > CONDITION_NONE) {
        return (Cause){.condition = (Condition)condition};
    }
    return (Cause){.monster = (MonsterKind)(monster > MONSTER_NONE ? monster : MONSTER_UNKNOWN)};
}

static void read_summary(const Json *state, View *view, ViewLabels *labels) {
    const Json *cause = json_member(json_member(state, "summary"), "cause");
    lenient_text(cause, "kind", labels->cause_kind, sizeof labels->cause_kind);
    lenient_text(cause, "text", labels->cause, sizeof labels->cause);
    if (view->status == STATUS_GAME_OVER) {
        view->cause = cause_of_death(labels->cause_kind);
    }
}

void state_write_json(Buffer *out, const Phrasebook *book, const View *view,
                      const ReplyOptions *options) {
    write_scalars(out, view);
    if (reply_options_keep(options, FIELD_PLAYER)) {
        buffer_add_text(out, JSON_NEXT("player"));
        player_write_json(out, book, view);
    }
    if (reply_options_keep(options, FIELD_MAP)) {
        buffer_add_text(out, JSON_NEXT("map"));
        map_write_json(out, &view->map);
    }
    if (reply_options_keep(options, FIELD_MONSTERS)) {
        write_monsters(out, book, view);
    }
    if (reply_options_keep(options, FIELD_ITEMS)) {
        write_items(out, book, view);
    }
    if (reply_options_keep(options, FIELD_INTERACTION)) {
        write_interaction(out, view);
    }
    if (reply_options_keep(options, FIELD_LEGAL_ACTIONS)) {
        write_legal_actions(out, book, view);
    }
    if (reply_options_keep(options, FIELD_LOG)) {
        write_log(out, book, view);
    }
    if (reply_options_keep(options, FIELD_SUMMARY)) {
        write_summary(out, view);
    }
    buffer_add_char(out, '}');
}

void state_read_json(const Json *state, View *view, ViewLabels *labels) {
    read_scalars(state, view);
    player_read_json(json_member(state, "player"), view, labels);
    map_read_json(json_member(state, "map"), &view->map);
    read_monsters(state, view, labels);
    read_items(state, view, labels);
    read_interaction(state, view, labels);
    read_legal_actions(state, view);
    read_summary(state, view, labels);
}
