/* The text, and the arrays of rules 1, each held against the JSON of the same reply. */
#include <stdlib.h>

#include "api/command/command.h"
#include "api/text/text_view.h"
#include "tests/api/formats.h"
#include "tests/api/outing.h"

static int cell(int ahead, int right) {
    return (10 - ahead) * 21 + 10 + right;
}

static void expect_same_terrain(const Formats *formats) {
    const Json *terrain = field_named(formats, "terrain");
    const Json *visible = field_named(formats, "visible");
    for (int ahead = -10; ahead <= 10; ahead++) {
        for (int right = -10; right <= 10; right++) {
            Point at = place(formats, ahead, right);
            const Json *tile = element_at(json_member(formats->rules.root, "tiles"),
                                          (int)read_number(formats, terrain, cell(ahead, right)));
            EXPECT(string_at(tile, "symbol")[0] ==
                       symbol_at(at_path(formats->state, "map.explored"), at),
                   "the terrain differs");
            EXPECT(read_number(formats, visible, cell(ahead, right)) ==
                       (symbol_at(at_path(formats->state, "map.visible"), at) != ' '),
                   "sight differs");
        }
    }
}

/* The character of the text's map at a tile, as a string of up to three bytes. */
static const char *drawn_at(Formats *formats, Point at) {
    const char *map = strstr(buffer_text(&formats->text), "x from ");
    Buffer start = {0};
    buffer_format(&start, "\n%2d ", at.y);
    const char *symbol = strstr(map, buffer_text(&start)) + start.length;
    for (long x = strtol(map + strlen("x from "), NULL, 10); x < at.x; x++) {
        symbol += *symbol < 0 || *symbol > '~' ? 3 : 1;
    }
    buffer_free(&start);
    return symbol;
}

static void expect_text(Formats *formats, Buffer *wanted) {
    expect_mention(buffer_text(&formats->text), buffer_text(wanted));
    buffer_free(wanted);
}

static void expect_same_monster(Formats *formats, const Json *monster) {
    static const char *const bands[] = {"", "near_death", "badly_wounded", "wounded", "unhurt"};
    int ahead = integer_at(monster, "ahead");
    int right = integer_at(monster, "right");
    Point at = point_at(integer_at(monster, "x"), integer_at(monster, "y"));
    ck_assert(point_equals(at, place(formats, ahead, right)));
    ck_assert_str_eq(word(formats, "monster_kind", cell(ahead, right)), string_at(monster, "kind"));
    ck_assert_str_eq(bands[number(formats, "monster_health", cell(ahead, right))],
                     string_at(monster, "health"));
    ck_assert_int_eq(number(formats, "monster_flags", cell(ahead, right)) & 1,
                     json_is_true(json_member(monster, "aware")));
    ck_assert_int_eq(*drawn_at(formats, at), 'M');
    Buffer wanted = {0};
    buffer_format(&wanted, "- %s (id %d, %s", string_at(monster, "name"), integer_at(monster, "id"),
                  string_at(monster, "health"));
    expect_text(formats, &wanted);
    buffer_add_text(&wanted, "): ");
    if (ahead != 0) {
        buffer_format(&wanted, "%d %s, ", abs(ahead), ahead > 0 ? "ahead" : "behind");
    }
    if (right != 0) {
        buffer_format(&wanted, "%d %s, ", abs(right), right > 0 ? "right" : "left");
    }
    buffer_format(&wanted, "at %d,%d", at.x, at.y);
    expect_text(formats, &wanted);
}

static void expect_same_hero(Formats *formats) {
    static const char *const numbers[] = {
        "level", "x",       "y",        "hp", "max_hp",       "xp",      "gold",
        "keys",  "rations", "hit_dice", "ac", "attack_bonus", "spell_dc"};
    static const char *const facings[][2] = {
        {"north", "↑"}, {"east", "→"}, {"south", "↓"}, {"west", "←"}};
    const Json *player = formats->player;
    for (size_t i = 0; i < COUNT(numbers); i++) {
        EXPECT(labelled(formats, "hero", numbers[i]) == integer_at(player, numbers[i]),
               "%s differs", numbers[i]);
    }
    const char *const *facing = facings[labelled(formats, "hero", "facing")];
    ck_assert_str_eq(facing[0], string_at(player, "facing"));
    ck_assert_mem_eq(drawn_at(formats, place(formats, 0, 0)), facing[1], 3);
    for (const Json *item = json_first(json_member(player, "backpack")); item != NULL;
         item = json_next(item)) {
        ck_assert_str_eq(word(formats, "backpack", integer_at(item, "item")),
                         string_at(item, "kind"));
        expect_mention(strstr(buffer_text(&formats->text), "\nBackpack"), string_at(item, "name"));
    }
    for (const Json *condition = json_first(json_member(player, "conditions")); condition != NULL;
         condition = json_next(condition)) {
        ck_assert_int_eq(labelled(formats, "conditions", string_at(condition, "kind")),
                         integer_at(condition, "turns"));
    }
    Buffer wanted = {0};
    buffer_format(&wanted, "HP %d/%d, AC %d", integer_at(player, "hp"),
                  integer_at(player, "max_hp"), integer_at(player, "ac"));
    expect_text(formats, &wanted);
    buffer_format(&wanted, "You are at %d,%d facing %s.", integer_at(player, "x"),
                  integer_at(player, "y"), facing[0]);
    expect_text(formats, &wanted);
}

static void list_choice(Buffer *list, const char *verb, const char *choice, size_t length) {
    int verb_length = (int)strcspn(verb, " ,.");
    char *end = NULL;
    long first = strtol(choice, &end, 10);
    if (length > 0 && end > choice && *end == '-') {
        for (long slot = first; slot <= strtol(end + 1, NULL, 10); slot++) {
            buffer_format(list, "%.*s %ld,", verb_length, verb, slot);
        }
    } else {
        buffer_format(list, "%.*s%s%.*s,", verb_length, verb, length > 0 ? " " : "", (int)length,
                      choice);
    }
}

/* Spells out "turn left|right, drop 0-2" as ",turn left,turn right,drop 0,drop 1,drop 2,". */
static void list_commands(const char *text, Buffer *list) {
    const char *at = strstr(text, "choice): ");
    buffer_add_char(list, ',');
    for (at = at != NULL ? at + strlen("choice): ") : "."; *at != '.'; at += strspn(at, ", ")) {
        const char *verb = at;
        at += strcspn(verb, " ,.");
        do {
            at += *at == ' ' || *at == '|';
            list_choice(list, verb, at, strcspn(at, "|,."));
            at += strcspn(at, "|,.");
        } while (*at == '|');
    }
}

static void expect_same_commands(Formats *formats) {
    const Json *commands = json_member(formats->layout, "actions");
    bool legal[ACTION_CODE_COUNT] = {0};
    for (const Json *action = json_first(json_member(formats->state, "legal_actions"));
         action != NULL; action = json_next(action)) {
        Command command;
        ApiError error;
        char line[COMMAND_LINE_SIZE];
        EXPECT(command_read_json(action, NULL, &command, &error), "%s", error.message);
        command_write_line(command, line);
        legal[index_of(commands, line)] = true;
    }
    Buffer in_text = {0};
    list_commands(buffer_text(&formats->text), &in_text);
    int index = 0;
    for (const Json *command = json_first(commands); command != NULL;
         command = json_next(command)) {
        Buffer wanted = {0};
        buffer_format(&wanted, ",%s,", json_string(command));
        EXPECT(number(formats, "mask", index) == legal[index], "the mask differs at %s",
               json_string(command));
        EXPECT((strstr(buffer_text(&in_text), buffer_text(&wanted)) != NULL) == legal[index],
               "the text differs at %s", json_string(command));
        buffer_free(&wanted);
        index++;
    }
    buffer_free(&in_text);
}

static void expect_agreement(Formats *formats, const Reply *reply) {
    formats_write(formats, reply);
    ck_assert_int_eq((int)formats->record.length, integer_at(formats->layout, "size"));
    ck_assert(number(formats, "error", 0) == 0 && number(formats, "has_state", 0) == 1);
    ck_assert_str_eq(word(formats, "status", 0), string_at(formats->state, "status"));
    ck_assert_int_eq(number(formats, "turn", 0), integer_at(formats->state, "turn"));
    ck_assert_int_eq(number(formats, "score", 0), integer_at(formats->state, "score"));
    expect_same_terrain(formats);
    expect_same_hero(formats);
    expect_same_commands(formats);
    for (const Json *monster = json_first(json_member(formats->state, "monsters")); monster != NULL;
         monster = json_next(monster)) {
        expect_same_monster(formats, monster);
    }
    for (const Json *entry = json_first(json_member(formats->reply.root, "events")); entry != NULL;
         entry = json_next(entry)) {
        expect_mention(buffer_text(&formats->text), string_at(entry, "text"));
    }
}

TEST_EACH(the_text_the_arrays_and_the_json_agree_in_each_facing, 4) {
    Formats formats = formats_new(1);
    int checked[DIRECTION_COUNT] = {0};
    for (uint64_t seed = (uint64_t)_i; seed < 24; seed += 4) {
        Outing outing;
        outing_start(&outing, seed, 400);
        while (outing_turn(&outing)) {
            int *count = &checked[outing.view->hero.facing];
            if (outing.view->status != STATUS_PLAYING ||
                (outing.view->monster_count > 0 && outing.view->turn % 3 == 0 && ++*count < 16)) {
                Reply reply = outing_reply(&outing);
                expect_agreement(&formats, &reply);
            }
        }
        outing_end(&outing);
    }
    ck_assert(checked[NORTH] > 0 && checked[EAST] > 0 && checked[SOUTH] > 0 && checked[WEST] > 0);
    formats_free(&formats);
}

/* TEXT_GAMES in the environment asks for more games than one of each class. */
TEST(over_whole_reference_games_the_text_is_short_and_the_formats_agree) {
    const char *games = getenv("TEXT_GAMES");
    Formats formats = formats_new(1);
    int texts = 0;
    int short_texts = 0;
    for (uint64_t seed = 0; seed < (games != NULL ? strtoull(games, NULL, 10) : 4); seed++) {
        Outing outing;
        Player bot = {0};
        outing_start(&outing, seed, MAX_TURNS);
        while (outing_bot_turn(&outing, &bot)) {
            Reply reply = outing_reply(&outing);
            if (outing.view->status != STATUS_PLAYING ||
                (outing.view->turn % 400 == 0 && outing.view->monster_count <= 8)) {
                expect_agreement(&formats, &reply);
            } else if (outing.view->turn % 23 == 0) {
                buffer_clear(&formats.text);
                text_view_write(&formats.text, &reply, false);
                EXPECT(formats.text.length < TEXT_VIEW_MAX_BYTES, "the text is too long");
                short_texts += formats.text.length < 1500;
                texts++;
            }
        }
        outing_end(&outing);
    }
    ck_assert_int_gt(2 * short_texts, texts);
    formats_free(&formats);
}

TEST_EACH(the_grids_are_right_at_the_corners_of_a_crowded_floor, DIRECTION_COUNT) {
    Formats formats = formats_new(1);
    Outing outing;
    outing_start(&outing, 0, MAX_TURNS);
    View view = *outing.view;
    crowd_view(&view, &outing.random);
    view.hero.facing = (Direction)_i;
    for (int corner = 0; corner < 4; corner++) {
        move_to_corner(&view, corner, &outing.random);
        formats_write(&formats, &(Reply){.id = SOME_ID, .view = &view});
        expect_same_terrain(&formats);
        expect_same_hero(&formats);
        for (int i = 0; i < 21 * 21; i++) {
            Point at = place(&formats, 10 - i / 21, i % 21 - 10);
            const FloorItem *item = point_on_map(at) ? view_item_at(&view, at) : NULL;
            EXPECT(number(&formats, "item_kind", i) == (item != NULL ? item->item.kind : 0),
                   "an item differs");
        }
    }
    outing_end(&outing);
    formats_free(&formats);
}

TEST(the_layout_of_rules_1_never_changes) {
    Formats formats = formats_new(1);
    Buffer layout = {0};
    int end = 0;
    for (const Json *field = json_first(json_member(formats.layout, "fields")); field != NULL;
         field = json_next(field)) {
        ck_assert_int_eq(integer_at(field, "offset"), end);
        end += width_of(field) * length_of(field);
        buffer_format(&layout, "%s:%d ", string_at(field, "name"), end);
    }
    ck_assert_str_eq(buffer_text(&layout),
                     "error:1 has_state:2 status:3 stopped:4 turn:8 score:12 hero:148 "
                     "conditions:212 feature_uses:228 spell_slots:233 "
                     "equipment:238 equipment_bonus:243 backpack:263 backpack_bonus:283 "
                     "interaction:284 terrain:725 visible:1166 "
                     "monster_kind:1607 monster_health:2048 monster_flags:2489 item_kind:2930 "
                     "marks:3371 mask:3484 ");
    ck_assert_int_eq(integer_at(formats.layout, "size"), 3564);
    buffer_free(&layout);
    formats_free(&formats);
}

TEST(a_failed_step_is_a_record_too_with_the_state_if_there_is_one) {
    static const ReplyOptions arrays = {.format = FORMAT_ARRAYS};
    Formats formats = formats_new(1);
    Outing outing;
    ApiError error;
    outing_start(&outing, 0, 1);
    outing_turn(&outing);
    error_set_refusal(&error, REFUSED_ENDED);
    reply_write_result(&formats.record, formats.encoder, &error,
                       &(Reply){.id = SOME_ID, .view = outing.view}, &arrays);
    ck_assert_str_eq(word(&formats, "error", 0), "game_ended");
    ck_assert_str_eq(word(&formats, "status", 0), "timed_out");
    ck_assert(number(&formats, "has_state", 0) == 1 && labelled(&formats, "hero", "hp") > 0);
    buffer_clear(&formats.record);
    error_set(&error, ERROR_GAME_NOT_FOUND, "No such game.");
    reply_open_batch(&formats.record, &arrays);
    reply_write_result(&formats.record, formats.encoder, &error, NULL, &arrays);
    reply_close_batch(&formats.record, &arrays);
    ck_assert_int_eq((int)formats.record.length, integer_at(formats.layout, "size"));
    ck_assert_str_eq(word(&formats, "error", 0), "game_not_found");
    ck_assert_int_eq(number(&formats, "has_state", 0), 0);
    outing_end(&outing);
    formats_free(&formats);
}

TEST_EACH(the_text_keeps_its_limit_and_the_newest_entry_however_much_there_is, 8 * RULES_NEWEST) {
    static Event events[2000];
    Outing outing;
    Buffer out = {0};
    ApiError error;
    outing_start_under(&outing, 1 + _i / 8, 0, (uint64_t)_i, MAX_TURNS);
    View view = *outing.view;
    crowd_view(&view, &outing.random);
    for (int i = 0; i < NAME_MAX_CHARACTERS; i++) {
        memcpy(view.name + 4 * i, "🐉", 5);
    }
    for (size_t i = 0; i < COUNT(events); i++) {
        events[i] =
            outing.result.events[i == COUNT(events) - 1 ? outing.result.event_count - 1 : 0];
    }
    char newest[EVENT_TEXT_SIZE];
    event_describe(ruleset_find(view.rules), &events[COUNT(events) - 1], newest);
    Reply reply = {.id = SOME_ID,
                   .view = &view,
                   .events = events,
                   .event_count = COUNT(events),
                   .stopped = STOP_FIND};
    error_set_stale_turn(&error, UINT32_MAX, 0);
    text_view_write_error(&out, &error, &reply, false);
    ck_assert_uint_le(out.length, view.rules == 1 ? 4000 : 5000);
    expect_mention(buffer_text(&out), newest);
    expect_mention(buffer_text(&out), "earlier entries are in the log");
    expect_mention(buffer_text(&out), "more: see map=full");
    buffer_free(&out);
    outing_end(&outing);
}

TEST(a_stop_for_a_find_names_what_is_in_sight) {
    Outing outing;
    Buffer out = {0};
    outing_start(&outing, 0, MAX_TURNS);
    View view = *outing.view;
    Reply reply = {.id = SOME_ID, .view = &view, .stopped = STOP_FIND};
    view.map.visible = (TileSet){0};
    view.map.tiles[4][3] = view.map.tiles[4][5] = TILE_FOUNTAIN;
    text_view_write(&out, &reply, false);
    expect_mention(buffer_text(&out), "Stopped (find): a trap has cut the way.\n");
    tileset_add(&view.map.visible, point_at(3, 4));
    text_view_write(&out, &reply, false);
    expect_mention(buffer_text(&out), "Stopped (find): you see fountain at 3,4. take X Y");
    buffer_free(&out);
    outing_end(&outing);
}

static Action advice_of_text(const View *view) {
    Buffer out = {0};
    Command command;
    ApiError error;
    char line[COMMAND_LINE_SIZE] = "interact";
    text_view_write(&out, &(Reply){.id = SOME_ID, .view = view}, false);
    const char *advice = strstr(buffer_text(&out), "starting with: ");
    if (advice != NULL && strstr(out.data, "interact would descend") == NULL) {
        advice += strlen("starting with: ");
        *stpncpy(line, advice, strcspn(advice, ".")) = '\0';
    }
    EXPECT(command_read_line(line, &command, &error), "%s", error.message);
    buffer_free(&out);
    return command.action;
}

TEST(the_texts_way_to_the_stairs_leads_there_unless_the_hero_dies) {
    int descents = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Outing outing;
        Point stairs;
        outing_start(&outing, seed, 3000);
        while (outing.view->floor == 1 && outing.view->status == STATUS_PLAYING) {
            if (outing.view->monster_count > 0 || !view_find_stairs(outing.view, &stairs)) {
                outing_turn(&outing);
            } else if (game_do(outing.game, advice_of_text(outing.view), &outing.result) !=
                       ACCEPTED) {
                ck_assert(hero_is(&outing.view->hero, CONDITION_STUNNED) && outing_turn(&outing));
            }
        }
        ck_assert_int_ne(outing.view->status, STATUS_TIMED_OUT);
        descents += outing.view->floor == 2;
        outing_end(&outing);
    }
    ck_assert_int_gt(descents, 0);
}

TEST(a_refusal_in_text_says_what_is_legal_and_the_full_map_shows_every_row) {
    Outing outing;
    Buffer out = {0};
    ApiError error;
    outing_start(&outing, 0, MAX_TURNS);
    View view = *outing.view;
    Reply reply = {.id = SOME_ID, .view = &view};
    error_set_refusal(&error, REFUSED_WALL);
    text_view_write_error(&out, &error, &reply, false);
    expect_mention(buffer_text(&out), "Error (blocked): A wall blocks the way.\n");
    expect_mention(buffer_text(&out), "choice): hold, take, explore, travel X Y, take X Y, ");
    crowd_view(&view, &outing.random);
    buffer_clear(&out);
    text_view_write_error(&out, &error, &reply, false);
    expect_mention(buffer_text(&out), "Monsters in sight:");
    ck_assert_uint_le(out.length, TEXT_VIEW_MAX_BYTES);
    text_view_write(&out, &reply, true);
    expect_mention(buffer_text(&out), "x from 0):\n 0 ");
    expect_mention(buffer_text(&out), "\n31 ");
    expect_mention(buffer_text(&out), "at 47,31\n");
    buffer_free(&out);
    outing_end(&outing);
}
