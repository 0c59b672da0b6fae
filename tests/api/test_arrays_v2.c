/* The arrays of rules 2, held against the JSON of the same reply and against the rules. */
#include <stdlib.h>

#include "api/command/command.h"
#include "tests/api/formats.h"
#include "tests/api/outing.h"

enum { RADIUS = 7, ROWS = 16, MOST_CHOICES = 1024 };

static const Json *column_named(const Json *field, const char *name, int *index) {
    *index = 0;
    for (const Json *column = json_first(json_member(field, "columns")); column != NULL;
         column = json_next(column), ++*index) {
        if (strcmp(string_at(column, "name"), name) == 0) {
            return column;
        }
    }
    ck_abort_msg("there is no column %s", name);
}

static int entry(const Formats *formats, const char *table, int row, const char *name) {
    const Json *field = field_named(formats, table);
    const Json *width = element_at(json_member(field, "shape"), 1);
    int index = 0;
    column_named(field, name, &index);
    return (int)read_number(formats, field, index + (row > 0 ? row * integer_at(width, "") : 0));
}

/* What is absent or null in the JSON is 0 in the record. */
static void expect_entry(const Formats *formats, const char *table, int row, const char *name,
                         const Json *value) {
    int index = 0;
    const Json *values =
        json_member(column_named(field_named(formats, table), name, &index), "values");
    const char *text = json_string(value);
    int wanted = value == NULL ? 0 : text != NULL ? index_of(values, text) : integer_at(value, "");
    EXPECT(entry(formats, table, row, name) == wanted, "%s.%s is %d, not %d", table, name,
           entry(formats, table, row, name), wanted);
}

/* Each of `paths` is a column's name, and after a space its path in the object if that differs. */
static void expect_row(const Formats *formats, const char *table, int row, const Json *object,
                       const char *const *paths) {
    for (; *paths != NULL; paths++) {
        char name[32] = "";
        const char *gap = strchr(*paths, ' ');
        memcpy(name, *paths, strcspn(*paths, " "));
        expect_entry(formats, table, row, name, at_path(object, gap != NULL ? gap + 1 : name));
    }
}
#define EXPECT_ROW(formats, table, row, object, ...) \
    expect_row(formats, table, row, object, (const char *const[]){__VA_ARGS__, NULL})

#define FOR_EACH(each, list)                                                           \
    for (const Json *each = json_first(list); /* NOLINT(bugprone-macro-parentheses) */ \
         (each) != NULL; (each) = json_next(each))

static int count_set(const Formats *formats, const char *name) {
    const Json *field = field_named(formats, name);
    const char *bytes = formats->record.data + integer_at(field, "offset");
    int count = 0;
    for (int i = length_of(field) - 1; i >= 0; i--) {
        count += bytes[i] != 0;
    }
    return count;
}

static void expect_same_hero(const Formats *formats) {
    const Json *player = formats->player;
    EXPECT_ROW(formats, "hero", 0, player, "class", "level", "x", "y", "facing", "hp", "max_hp",
               "gold", "keys", "rations", "hit_dice", "ac", "attack_bonus", "spell_dc");
    EXPECT_ROW(formats, "hero", 0, formats->state, "floor", "interaction interaction.kind");
    int count = 0;
    FOR_EACH(talent, json_member(player, "talents")) {
        count += labelled(formats, "talents", json_string(talent));
    }
    EXPECT(count == count_set(formats, "talents") &&
               count == (int)json_count(json_member(player, "talents")),
           "the talents differ");
    for (int i = 0; i < TALENT_OFFER_SIZE; i++) {
        const char *offer = json_string(element_at(json_member(player, "talent_offer"), i));
        EXPECT(strcmp(word(formats, "talent_offer", i), offer != NULL ? offer : "none") == 0,
               "the offer differs");
    }
    FOR_EACH(spell, json_member(player, "spells")) {
        EXPECT(labelled(formats, "spells", string_at(spell, "kind")) == 1, "a spell is missing");
    }
    FOR_EACH(item, json_member(player, "backpack")) {
        EXPECT(strcmp(word(formats, "backpack", integer_at(item, "item")),
                      string_at(item, "kind")) == 0,
               "the backpack differs");
    }
    FOR_EACH(condition, json_member(player, "conditions")) {
        int turns = integer_at(condition, "turns");
        EXPECT(labelled(formats, "conditions", string_at(condition, "kind")) ==
                   (turns < 20 ? turns : 20),
               "a condition differs");
    }
}

static int cell(int ahead, int right) {
    return (RADIUS - ahead) * (2 * RADIUS + 1) + RADIUS + right;
}

static int row_of(const Formats *formats, int id) {
    for (int row = 0; row < ROWS; row++) {
        if (number(formats, "monster_ids", row) == id) {
            return row;
        }
    }
    ck_abort_msg("monster %d has no row", id);
}

static void expect_same_monsters(const Formats *formats) {
    const Json *conditions = json_member(field_named(formats, "monster_conditions"), "labels");
    int count = 0;
    FOR_EACH(monster, json_member(formats->state, "monsters")) {
        int row = row_of(formats, integer_at(monster, "id"));
        int at = cell(integer_at(monster, "ahead"), integer_at(monster, "right"));
        EXPECT_ROW(formats, "monsters", row, monster, "kind", "ahead", "right", "champion",
                   "intent intent.kind");
        EXPECT(strcmp(word(formats, "monster_kind", at), string_at(monster, "kind")) == 0 &&
                   entry(formats, "monsters", row, "aware") ==
                       json_is_true(json_member(monster, "aware")),
               "a monster differs");
        FOR_EACH(condition, json_member(monster, "conditions")) {
            int index = 32 * row + index_of(conditions, string_at(condition, "kind"));
            EXPECT(number(formats, "monster_conditions", index) == 1, "a condition is missing");
        }
        count++;
    }
    ck_assert_int_eq(count, count_set(formats, "monster_kind"));
}

static void expect_same_lists(const Formats *formats) {
    const Json *events = json_member(formats->reply.root, "events");
    int count = (int)json_count(events);
    for (int row = 0; row < ROWS; row++) {
        EXPECT_ROW(formats, "events", row, element_at(events, count - 1 - row), "type",
                   "actor_kind", "target_kind", "side", "outcome", "condition", "item item_kind");
    }
    for (int row = 0; row < MAX_SET_PIECES; row++) {
        const Json *piece = element_at(json_member(formats->state, "set_pieces"), row);
        Point at = place(formats, entry(formats, "set_pieces", row, "ahead"),
                         entry(formats, "set_pieces", row, "right"));
        ck_assert(piece == NULL ||
                  point_equals(at, point_at(integer_at(piece, "x"), integer_at(piece, "y"))));
        EXPECT_ROW(formats, "set_pieces", row, piece, "kind", "item item.kind",
                   "item_bonus item.bonus", "guard", "champion", "cost", "gain");
    }
}

static const char *thing_at(const View *view, Point at) {
    const FloorItem *item = view_item_at(view, at);
    bool is_sensed = false;
    for (int i = 0; i < view->map.sensed_count; i++) {
        is_sensed |= point_equals(view->map.sensed[i], at);
    }
    if (point_equals(at, view->hero.at) || view_monster_at(view, at) != NULL) {
        return point_equals(at, view->hero.at) ? "hero" : "monster";
    }
    if (view_trap_at(view, at) != NULL || item == NULL) {
        return view_trap_at(view, at) != NULL ? "trap" : is_sensed ? "sensed" : "none";
    }
    return item->price != 0 ? "ware" : "item";
}

static const uint8_t *grid(const Formats *formats, const char *name) {
    return (const uint8_t *)formats->record.data + integer_at(field_named(formats, name), "offset");
}

static void expect_same_floor(const Formats *formats, const View *view) {
    const uint8_t *terrain = grid(formats, "floor_terrain");
    const uint8_t *things = grid(formats, "floor_things");
    const Json *names = json_member(field_named(formats, "floor_things"), "values");
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        Point at = point_at(i % MAP_WIDTH, i / MAP_WIDTH);
        EXPECT(tile_info(terrain[i])->symbol == view_tile(view, at), "the floor differs");
        EXPECT(things[i] == index_of(names, thing_at(view, at)), "a thing differs");
    }
}

static void expect_same_window(const Formats *formats, const View *view) {
    const uint8_t *grids[] = {grid(formats, "terrain"),     grid(formats, "things"),
                              grid(formats, "visible"),     grid(formats, "item_kind"),
                              grid(formats, "threat"),      grid(formats, "floor_terrain"),
                              grid(formats, "floor_things")};
    for (int i = 0; i < (2 * RADIUS + 1) * (2 * RADIUS + 1); i++) {
        Point at = place(formats, RADIUS - i / (2 * RADIUS + 1), i % (2 * RADIUS + 1) - RADIUS);
        const FloorItem *item = view_item_at(view, at);
        const SeenMonster *threat = view_threat_at(view, at);
        int tile = at.y * MAP_WIDTH + at.x;
        const int wanted[] = {point_on_map(at) ? grids[5][tile] : 0,
                              point_on_map(at) ? grids[6][tile] : 0, view_in_sight(view, at),
                              item != NULL ? item->item.kind : 0,
                              threat != NULL ? threat->intent.kind : 0};
        for (size_t which = 0; which < COUNT(wanted); which++) {
            EXPECT(grids[which][i] == wanted[which], "window %zu differs at %d", which, i);
        }
    }
}

/* What the layout's `actions` and `targets` say. */
typedef struct Choices {
    int count;
    struct {
        bool is_spare;
        int row;
        Command command;
    } all[MOST_CHOICES];
} Choices;

static Choices read_choices(const Formats *formats) {
    Choices choices = {0};
    const Json *target = json_first(json_member(formats->layout, "targets"));
    FOR_EACH(line, json_member(formats->layout, "actions")) {
        ApiError error;
        int i = choices.count++;
        choices.all[i].is_spare = json_string(line)[0] == '\0';
        choices.all[i].row = integer_at(target, "");
        EXPECT(choices.all[i].is_spare ||
                   command_read_line(json_string(line), &choices.all[i].command, &error),
               "%s is no command", json_string(line));
        target = json_next(target);
    }
    ck_assert(target == NULL && choices.count == length_of(field_named(formats, "mask")));
    return choices;
}

static bool is_accepted(const View *view, Command command) {
    Journey journey;
    return (command.is_journey ? journey_begin(&journey, view, command.goal)
                               : view_check(view, command.action)) == ACCEPTED;
}

/* Returns whether the mask offers the action, with its very target. */
static bool expect_true_mask(const Formats *formats, const Choices *choices, const View *view,
                             Action action) {
    const uint8_t *mask = grid(formats, "mask");
    const uint8_t *ids = grid(formats, "monster_ids");
    bool is_offered = false;
    for (int i = 0; i < choices->count; i++) {
        Command command = choices->all[i].command;
        int row = choices->all[i].row;
        command_aim(&command, (uint16_t)(row < 0 ? 0 : ids[2 * row] | ids[2 * row + 1] << 8));
        bool is_legal = !choices->all[i].is_spare && (row < 0 || command_target(command) != 0) &&
                        is_accepted(view, command);
        EXPECT(mask[i] == is_legal, "the mask differs at %d, on turn %u", i, view->turn);
        is_offered |=
            is_legal && !command.is_journey && memcmp(&command.action, &action, sizeof action) == 0;
    }
    return is_offered;
}

static void write_record(Formats *formats, const Reply *reply) {
    buffer_clear(&formats->record);
    reply_write(&formats->record, formats->encoder, reply,
                &(ReplyOptions){.format = FORMAT_ARRAYS});
}

/* ARRAY_GAMES in the environment asks for more games than one of each class. */
TEST_EACH(the_mask_is_exact_and_offers_every_action_of_the_reference_bot, 4) {
    const char *games = getenv("ARRAY_GAMES");
    Formats formats = formats_new(2);
    Choices choices = read_choices(&formats);
    for (int seed = _i; seed < (games != NULL ? strtol(games, NULL, 10) : 4); seed += 4) {
        Outing outing;
        Player bot = {0};
        outing_start_under(&outing, 2, 0, (uint64_t)seed, MAX_TURNS);
        while (outing.view->status == STATUS_PLAYING) {
            Action action = player_choose(&bot, outing.view);
            write_record(&formats, &(Reply){.view = outing.view});
            EXPECT(expect_true_mask(&formats, &choices, outing.view, action),
                   "the bot's action on turn %u is not offered", outing.view->turn);
            game_do(outing.game, action, &outing.result);
        }
        write_record(&formats, &(Reply){.view = outing.view});
        ck_assert_int_eq(count_set(&formats, "mask"), 1);
        ck_assert(grid(&formats, "mask")[index_of(json_member(formats.layout, "actions"), "wait")]);
        outing_end(&outing);
    }
    formats_free(&formats);
}

TEST_EACH(the_mask_is_exact_in_careless_play_on_every_floor, 4) {
    Formats formats = formats_new(2);
    Choices choices = read_choices(&formats);
    for (int floor = 1; floor <= FLOOR_COUNT; floor++) {
        Outing outing;
        outing_start_under(&outing, 2, floor, 4 * (uint64_t)floor + (uint64_t)_i, 300);
        while (outing_turn(&outing) && outing.view->status == STATUS_PLAYING) {
            write_record(&formats, &(Reply){.view = outing.view});
            EXPECT(expect_true_mask(&formats, &choices, outing.view, (Action){.type = ACTION_WAIT}),
                   "wait is not offered");
        }
        outing_end(&outing);
    }
    formats_free(&formats);
}

TEST_EACH(the_arrays_of_rules_2_agree_with_the_json, 4) {
    Formats formats = formats_new(2);
    int threats = 0;
    int pieces = 0;
    for (int floor = 1; floor <= FLOOR_COUNT; floor += 2) {
        Outing outing;
        Player bot = {0};
        outing_start_under(&outing, 2, floor, 4 * (uint64_t)floor + (uint64_t)_i, 400);
        do {
            const View *view = outing.view;
            bool is_threatened = view_threat_at(view, view->hero.at) != NULL;
            Reply reply = outing_reply(&outing);
            if (view->turn % 50 == 0 || (is_threatened && threats++ % 4 == 0)) {
                formats_write(&formats, &reply);
                ck_assert_int_eq(entry(&formats, "hero", 0, "threatened"), is_threatened);
                expect_same_hero(&formats);
                expect_same_monsters(&formats);
                expect_same_lists(&formats);
                expect_same_floor(&formats, view);
                expect_same_window(&formats, view);
                pieces += view->set_piece_count;
            }
        } while (outing_bot_turn(&outing, &bot));
        outing_end(&outing);
    }
    ck_assert(threats > 0 && pieces > 0);
    formats_free(&formats);
}

static void expect_within_bounds(const Formats *formats) {
    FOR_EACH(field, json_member(formats->layout, "fields")) {
        const Json *columns = json_member(field, "columns");
        const Json *column = NULL;
        for (int i = length_of(field), index = 0; index < i; index++) {
            int64_t value = read_number(formats, field, index);
            column = column != NULL && json_next(column) != NULL ? json_next(column)
                                                                 : element_at(columns, 0);
            EXPECT(column == NULL ||
                       (value >= integer_at(column, "low") && value <= integer_at(column, "high")),
                   "%s is out of its bounds", string_at(column, "name"));
        }
    }
}

TEST_EACH(a_crowded_floor_stays_within_the_bounds_and_the_nearest_have_rows, DIRECTION_COUNT) {
    Formats formats = formats_new(2);
    Outing outing;
    outing_start_under(&outing, 2, 0, 3, MAX_TURNS);
    View view = *outing.view;
    crowd_view(&view, &outing.random);
    view.hero.facing = (Direction)_i;
    view.hero.hp = view.hero.max_hp = INT16_MAX;
    Event blow = {.type = EVENT_DAMAGE, .damage = 300};
    for (int corner = 0; corner < 4; corner++) {
        move_to_corner(&view, corner, &outing.random);
        formats_write(&formats,
                      &(Reply){.id = SOME_ID, .view = &view, .events = &blow, .event_count = 1});
        expect_within_bounds(&formats);
        expect_same_floor(&formats, &view);
        expect_same_window(&formats, &view);
        ck_assert(entry(&formats, "hero", 0, "hp") == 200 &&
                  entry(&formats, "events", 0, "damage") == 200);
        for (int row = 0; row < ROWS; row++) {
            const SeenMonster *monster = view_monster(&view, number(&formats, "monster_ids", row));
            int before = 0;
            for (const SeenMonster *other = view.monsters; other < view.monsters + MAX_MONSTERS;
                 other++) {
                int lead = point_distance(view.hero.at, monster->at) -
                           point_distance(view.hero.at, other->at);
                before += lead > 0 || (lead == 0 && other->id < monster->id);
            }
            ck_assert_int_eq(before, row);
        }
    }
    outing_end(&outing);
    formats_free(&formats);
}

TEST(the_layout_of_rules_2_never_changes) {
    Formats formats = formats_new(2);
    Buffer layout = {0};
    int end = 0;
    FOR_EACH(field, json_member(formats.layout, "fields")) {
        ck_assert_int_eq(integer_at(field, "offset"), end);
        end += width_of(field) * length_of(field);
        buffer_format(&layout, "%s:%d ", string_at(field, "name"), end);
    }
    ck_assert_str_eq(
        buffer_text(&layout),
        "error:1 has_state:2 status:3 stopped:4 turn:8 score:12 monster_ids:44 hero:122 "
        "set_pieces:176 conditions:208 feature_uses:224 spells:256 spell_slots:261 talents:293 "
        "talent_offer:296 equipment:301 equipment_bonus:306 backpack:326 backpack_bonus:346 "
        "monsters:490 monster_conditions:1002 events:1178 terrain:1403 visible:1628 things:1853 "
        "monster_kind:2078 item_kind:2303 threat:2528 floor_terrain:4064 floor_things:5600 "
        "mask:6359 ");
    ck_assert_int_eq(integer_at(formats.layout, "size"), 6368);
    reply_write_result(&formats.record, formats.encoder, &(ApiError){.code = ERROR_GAME_NOT_FOUND},
                       NULL, &(ReplyOptions){.format = FORMAT_ARRAYS});
    ck_assert_int_eq((int)formats.record.length, integer_at(formats.layout, "stateless_size"));
    ck_assert_str_eq(word(&formats, "error", 0), "game_not_found");
    ck_assert_int_eq(number(&formats, "has_state", 0), 0);
    buffer_free(&layout);
    formats_free(&formats);
}
