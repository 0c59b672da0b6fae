#include <ctype.h>

#include "client/draw/numbers.h"
#include "tests/client/stage.h"

static const struct {
    Key key;
    const char *command;
} KEYS[] = {
    {'w', "move forward"},
    {'s', "move back"},
    {'a', "turn left"},
    {'d', "turn right"},
    {KEY_UP, "move forward"},
    {KEY_DOWN, "move back"},
    {KEY_LEFT, "turn left"},
    {KEY_RIGHT, "turn right"},
    {',', "move left"},
    {'.', "move right"},
    {KEY_SHIFT_LEFT, "move left"},
    {'t', "turn around"},
    {'e', "interact"},
    {'x', "search"},
    {' ', "attack"},
    {'z', "wait"},
    {'q', "use 3"},
    {'1', "feature second_wind"},
    {'2', "feature action_surge"},
    {'7', ""},
    {'o', "explore"},
    {KEY_ENTER, "fight"},
    {'h', "hold"},
    {'n', "descend"},
    {'g', "travel stairs"},
    {'v', "take 13 12"},
};

TEST_EACH(each_key_sends_its_command_in_either_case, LENGTH(KEYS)) {
    Model *model = stage_model(stage_hall());
    Key key = KEYS[_i].key;
    ck_assert_str_eq(stage_command(model_press(model, key)), KEYS[_i].command);
    ck_assert_str_eq(stage_command(model_press(model, key < 0x80 ? (Key)toupper((int)key) : key)),
                     KEYS[_i].command);
}

TEST(the_inventory_pauses_play_until_escape_closes_it) {
    Model *model = stage_model(stage_hall());
    assert_sends(model, "I", "");
    Canvas screen = stage_draw(model);
    assert_shows(screen, "Mace +1");
    assert_shows(screen, "Potion of Healing");
    assert_shows(screen, "E equip or take off   U use   D drop");
    for (const char *key = "ws xz1qa"; *key != '\0'; key++) {
        ck_assert_int_eq(model_press(model, (Key)*key).type, WISH_NONE);
    }
    assert_sends(model, "e", "equip 0");
    assert_sends(model, "su", "use 3");
    assert_sends(model, "d", "drop 3");
    assert_sends(model, "s\r", "unequip weapon");
    assert_sends(model, "\033w", "move forward");
}

TEST(a_full_backpack_shows_all_at_once) {
    ReceivedReply *reply = stage_hall();
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        stage_pack(reply, slot, (Item){.kind = (ItemKind)(ITEM_POTION_OF_HEALING + slot)});
    }
    Model *model = stage_model(reply);
    stage_type(model, "i");
    Canvas screen = stage_draw(model);
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        assert_shows(screen, reply->labels.backpack[slot]);
    }
    assert_shows(screen, "Scale Mail");
}

TEST(q_asks_only_where_there_is_a_choice) {
    ReceivedReply *reply = stage_hall();
    stage_pack(reply, 5, (Item){.kind = ITEM_POTION_OF_HEALING});
    stage_pack(reply, 6, (Item){.kind = ITEM_ALCHEMISTS_FIRE});
    assert_sends(stage_model(reply), "q", "use 3");
    stage_pack(reply, 1, (Item){.kind = ITEM_POTION_OF_SPEED});
    assert_sends(stage_model(reply), "q", "");
    assert_sends(stage_model(reply), "q\r", "use 3");
    assert_sends(stage_model(reply), "q2", "use 1");

    Model *model = stage_model(REPLY("@"));
    assert_sends(model, "q", "");
    assert_shows(stage_draw(model), "You have none.");
}

TEST(menus_choose_a_rest_a_feature_and_a_place) {
    assert_sends(stage_model(stage_hall()), "r\r", "rest short");
    assert_sends(stage_model(stage_hall()), "r2", "rest long");
    assert_sends(stage_model(stage_hall()), "fs\r", "feature action_surge");
    assert_sends(stage_model(stage_hall()), "maa\r", "travel 10 13");
    assert_sends(stage_model(stage_hall()), "m\t\r", "travel 11 10");
}

TEST(tab_aims_spells_but_not_melee_or_wards) {
    ReceivedReply *reply = stage_hall();
    stage_wizard(reply);
    Model *model = stage_model(reply);
    assert_sends(model, "1", "cast fire_bolt");
    assert_sends(model, "\t1", "cast fire_bolt 1");
    assert_sends(model, " ", "attack");
    assert_sends(model, "2", "cast mage_armor");
    assert_sends(model, "f", "feature detect_magic");
    reply->view.monster_count = 0;
    model_update(model, reply);
    assert_sends(model, "1", "cast fire_bolt");
}

TEST(the_spellbook_reassigns_quick_slots_and_later_turns_keep_them) {
    ReceivedReply *reply = stage_hall();
    stage_wizard(reply);
    Model *model = stage_model(reply);
    ck_assert_int_eq(stage_type(model, "b5").type, WISH_ASSIGN);
    stage_type(model, "\033");
    assert_shows(stage_draw(model), "5 Fire Bolt");
    model_update(model, reply);
    assert_sends(model, "5", "cast fire_bolt");
    assert_sends(model, "1", "");
    assert_sends(model, "bs\r", "cast mage_armor");
}

TEST(escape_asks_before_it_quits) {
    Model *model = stage_model(stage_hall());
    ck_assert_int_eq(stage_type(model, "\033").type, WISH_NONE);
    assert_sends(model, "[A", "");
    assert_sends(model, "nw", "move forward");
    ck_assert_int_eq(stage_type(model, "\033y").type, WISH_QUIT);
}

TEST(a_watcher_cannot_move) {
    Model *model = stage_model(stage_hall());
    model->situation.mode = MODE_WATCH;
    for (const char *key = "wq1vie"; *key != '\0'; key++) {
        ck_assert_int_eq(model_press(model, (Key)*key).type, WISH_NONE);
    }
}

enum { SERVERS_NEWEST = RULES_NEWEST + 1 };

static Model *start_screen(void) {
    Model *model = stage_model(stage_hall());
    model->screen = SCREEN_START;
    ck_assert_int_eq(
        start_screen_open(&model->start, &(GameList){0}, &(GameOptions){0}, SERVERS_NEWEST).type,
        WISH_ROLL);
    start_screen_show_dice(&model->start, stage_hall());
    return model;
}

TEST(the_start_screen_takes_a_name_a_class_and_a_seed) {
    Model *model = start_screen();
    model_press(model, U'勇');
    model_press(model, U'者');
    stage_type(model, "\177r");
    ck_assert_int_eq(model_press(model, KEY_LEFT).type, WISH_ROLL);
    stage_type(model, "\t\t\t18446744073709551616");
    assert_shows(stage_draw(model), "A seed is at most");
    ck_assert_int_eq(stage_type(model, "5").type, WISH_ROLL);
    ck_assert_int_eq(stage_type(model, "\r").type, WISH_BEGIN);
    GameOptions options = start_screen_options(
        &model->start,
        &(GameOptions){.name = "Flag", .has_dice_seed = true, .dice_seed = 8, .max_turns = 9});
    ck_assert(options.rules == SERVERS_NEWEST && options.dice_seed == 8 && options.max_turns == 9);
    ck_assert_str_eq(options.name, "勇r");
    ck_assert(options.hero_class == CLASS_WIZARD && options.has_seed && options.seed == UINT64_MAX);
}

TEST(a_seed_from_the_flags_means_rules_1_until_it_is_rerolled) {
    Model *model = start_screen();
    GameOptions flags = {.has_seed = true, .seed = 42};
    ck_assert_int_eq(start_screen_options(&model->start, &flags).rules, 1);
    ck_assert_int_eq(start_screen_options(&model->start,
                                          &(GameOptions){.has_seed = true, .seed = 42, .rules = 2})
                         .rules,
                     2);
    stage_type(model, "\tR");
    ck_assert_int_eq(start_screen_options(&model->start, &flags).rules, SERVERS_NEWEST);
}

TEST(a_reroll_asks_for_a_new_seed_and_a_name_stops_at_its_limit) {
    Model *model = start_screen();
    for (int i = 0; i < 40; i++) {
        model_press(model, U'🐉');
    }
    ck_assert(start_screen_options(&model->start, &(GameOptions){0}).seed == 42);
    ck_assert_int_eq(stage_type(model, "\tR").type, WISH_ROLL);
    ck_assert(!start_screen_options(&model->start, &(GameOptions){.has_seed = true}).has_seed);
    ck_assert_uint_eq(strlen(model->start.name), NAME_SIZE - 1);
}

TEST_EACH(random_keys_only_ever_send_well_formed_commands, 4) {
    static const char keys[] = "wasdeicxqfrbmv?1237\t\r\r\033\033n";
    ReceivedReply *reply = stage_hall();
    stage_wizard(reply);
    reply->view.hero.spells = (UINT64_C(1) << SPELL_COUNT) - 2;
    Model *model = stage_model(reply);
    uint32_t random = (uint32_t)_i;
    for (int i = 0; i < 1500; i++) {
        random = random * 1664525U + 1013904223U;
        Wish wish = model_press(model, (Key)keys[(random >> 16) % (sizeof keys - 1)]);
        ck_assert(wish.type != WISH_COMMAND || wish.command.is_journey ||
                  action_code(wish.command.action) >= 0);
        if (wish.type == WISH_COMMAND) {
            stage_pack(
                reply, (int)(random >> 8) % BACKPACK_SLOTS,
                (Item){.kind = (ItemKind)((random >> 12) % ITEM_KIND_COUNT * (random >> 31))});
            model_update(model, reply);
        }
        if (i % 25 == 0) {
            model_draw(model, stage_canvas(100, 30, (Look){.ascii = true}));
        }
    }
}
