/* O and V. The seeded tests press keys at a model that plays a real game. */
#include "api/game/play.h"
#include "client/draw/numbers.h"
#include "client/game/finds.h"
#include "client/game/unvisited.h"
#include "tests/client/stage.h"
/* What is sent after this reply to the last command. */
static const char *answer(Model *model, ReceivedReply *reply, Stop stopped) {
    reply->stopped = stopped;
    model_update(model, reply);
    return stage_command(model_go_on(model));
}

TEST(exploring_picks_up_an_item_and_goes_on) {
    Model *model = stage_model(REPLY("#@. "));
    assert_sends(model, "o", "explore");
    ck_assert_str_eq(answer(model, REPLY("#@.! "), STOP_FIND), "take 11 8");
    ck_assert_str_eq(answer(model, REPLY("#.@. "), STOP_DONE), "explore");
    ck_assert_str_eq(answer(model, REPLY("#.@.>  "), STOP_FIND), "explore");
    ck_assert_str_eq(answer(model, REPLY("#..@.g"), STOP_MONSTER), "");
}

static ReceivedReply *shop(const char *row) {
    ReceivedReply *reply = REPLY(row);
    for (int i = 0; i < reply->view.item_count; i++) {
        reply->view.items[i].price = 10;
    }
    return reply;
}

TEST(exploring_stops_once_for_a_shop_and_buys_nothing) {
    Model *model = stage_model(shop("#@. "));
    assert_sends(model, "o", "explore");
    ck_assert_str_eq(answer(model, shop("#@.! "), STOP_FIND), "");
    assert_shows(stage_draw(model), "Spotted: a shop. P lists its wares.");
    assert_sends(model, "o", "explore");
    ck_assert_str_eq(answer(model, shop("#.@!/ "), STOP_FIND), "explore");
}

TEST(what_was_dropped_stays_on_the_floor_until_the_next) {
    ReceivedReply *reply = REPLY("#@/ ");
    Event *event = stage_entry(reply, TONE_NORMAL, "");
    *event = (Event){.type = EVENT_DROP, .item = reply->view.items[0].item};
    Model *model = stage_model(reply);
    assert_sends(model, "o", "explore");
    assert_sends(model, "v", "");
    reply->view.items[0].item.bonus++;
    assert_sends(stage_model(reply), "o", "take 10 8");
    reply->view.items[0].item.bonus--;
    stage_entry(reply, TONE_NORMAL, "")->type = EVENT_FLOOR;
    assert_sends(stage_model(reply), "o", "take 10 8");
}

TEST(useless_gear_may_fill_only_half_of_the_backpack) {
    ReceivedReply *reply = REPLY("#@/! ");
    reply->view.items[0].item = (Item){.kind = ITEM_DAGGER};
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        assert_sends(stage_model(reply), "o",
                     slot < BACKPACK_SLOTS / 2 ? "take 10 8" : "take 11 8");
        stage_pack(reply, slot, (Item){.kind = ITEM_DAGGER});
    }
    assert_sends(stage_model(reply), "o", "explore");
}

TEST(a_full_backpack_is_blamed_only_for_what_needs_a_slot) {
    for (int is_gold = 0; is_gold <= 1; is_gold++) {
        Model *model = stage_model(REPLY("#@. "));
        ReceivedReply *reply = REPLY(is_gold ? "#@.$> " : "#@.!> ");
        for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
            stage_pack(reply, slot, (Item){.kind = ITEM_DAGGER});
        }
        answer(model, reply, STOP_FIND);
        ck_assert_msg(strstr(model->log.notice, is_gold ? "V takes" : "backpack is full") != NULL,
                      "it says \"%s\"", model->log.notice);
    }
}

static ReceivedReply *poisoned(int hp) {
    ReceivedReply *reply = REPLY("#.@. ");
    reply->view.hero.hp = (int16_t)hp;
    reply->view.hero.max_hp = 20;
    *stage_entry(reply, TONE_DANGER, "") = (Event){.turn = reply->view.turn,
                                                   .type = EVENT_DAMAGE,
                                                   .target.role = ROLE_HERO,
                                                   .condition = CONDITION_POISONED,
                                                   .damage = 1};
    return reply;
}

TEST(exploring_bears_poison_down_to_half_and_no_other_damage) {
    Model *model = stage_model(poisoned(12));
    assert_sends(model, "o", "explore");
    ck_assert_str_eq(answer(model, poisoned(11), STOP_DAMAGE), "explore");
    ck_assert_str_eq(answer(model, poisoned(10), STOP_DAMAGE), "");
    ck_assert(model_take_alarm(model) && !model_take_alarm(model));

    model = stage_model(poisoned(20));
    stage_type(model, "o");
    ReceivedReply *reply = poisoned(19);
    reply->events[0].event.condition = CONDITION_NONE;
    ck_assert_str_eq(answer(model, reply, STOP_DAMAGE), "");
}

TEST(v_takes_all_the_loot_that_is_near_and_no_more) {
    Model *model = stage_model(REPLY("C.$@.......!"));
    assert_sends(model, "v", "take 10 8");
    ck_assert_str_eq(answer(model, REPLY("C..@.......!"), STOP_DONE), "take 8 8");
    ck_assert_str_eq(answer(model, REPLY("c@/........!"), STOP_DONE), "take 10 8");
    ck_assert_str_eq(answer(model, REPLY("c@.........!"), STOP_DONE), "");
}

TEST(v_does_not_go_the_long_way_round_to_loot_behind_a_wall) {
    Model *model = stage_model(REPLY("!....", "####.", "$@..."));
    assert_sends(model, "v", "take 8 10");
    ck_assert_str_eq(answer(model, REPLY("!....", "####.", ".@..."), STOP_DONE), "");
}

TEST(with_nothing_else_left_v_faces_a_set_piece_and_never_accepts_it) {
    ReceivedReply *reply = REPLY(".", ".", ".", "@");
    stage_set_piece(reply, SET_PIECE_FORGE, 3, 0);
    assert_sends(stage_model(reply), "v", "travel 8 8");
    reply = REPLY(".", "@");
    stage_set_piece(reply, SET_PIECE_FORGE, 1, 0);
    assert_sends(stage_model(reply), "v", "");
}

TEST(the_inventory_opens_on_the_upgrade_that_was_just_taken) {
    ReceivedReply *reply = REPLY("#@. ");
    Item better = {.kind = ITEM_LONGSWORD, .bonus = 3};
    stage_pack(reply, 0, (Item){.kind = ITEM_DAGGER});
    stage_pack(reply, 1, (Item){.kind = ITEM_MACE});
    stage_pack(reply, 2, better);
    Model *model = stage_model(reply);
    *stage_entry(reply, TONE_LOOT, "") =
        (Event){.turn = reply->view.turn, .type = EVENT_TAKE, .item = better};
    model_update(model, reply);
    ck_assert_ptr_nonnull(strstr(model->log.notice, "Press I to compare."));
    assert_sends(model, "i\r", "equip 2");
}

/* Only the hero's end is in sight. */
static ReceivedReply *scried(const char *middle, int first_seen, int last_seen) {
    ReceivedReply *reply = REPLY("##########", "#...##...#", middle, "#.>.##...#", "##########");
    for (int y = 0; y < MAP_HEIGHT; y++) {
        reply->view.map.visible.rows[y] &= (UINT64_C(2) << last_seen) - (UINT64_C(1) << first_seen);
    }
    return reply;
}

TEST(exploring_looks_into_the_rooms_that_a_scrying_pool_has_mapped) {
    Model *model = stage_model(REPLY("#####", "#...#", "#.@..", "#.>.#", "#####"));
    ReceivedReply *reply = scried("#.@......#", 8, 12);
    *stage_entry(reply, TONE_MAGIC, "") =
        (Event){.type = EVENT_BARGAIN, .set_piece = SET_PIECE_SCRYING_POOL};
    model_update(model, reply);
    assert_sends(model, "n", "");
    assert_shows(stage_draw(model), "not all explored");
    assert_sends(model, "n", "");
    reply = scried("#...@g...#", 8, 13);
    reply->view.monsters[0].aware = false;
    reply->view.hero.facing = EAST;
    model_update(model, reply);
    assert_sends(model, "o", "travel 14 10"); /* whose refusal names the monster in the way */
    ck_assert_str_eq(answer(model, scried("#.....@..#", 13, 17), STOP_ARRIVED), "");
    assert_shows(stage_draw(model), "All within reach is explored. N descends.");
    assert_sends(model, "n", "descend");
}

TEST(with_no_loot_left_v_unlocks_a_door) {
    ReceivedReply *reply = REPLY("=..@");
    assert_sends(stage_model(reply), "v", "");
    reply->view.hero.keys = 1;
    Model *model = stage_model(reply);
    assert_sends(model, "v", "travel 8 8");
    reply->view.interaction = (Interaction){INTERACTION_UNLOCK, point_at(8, 8)};
    ck_assert_str_eq(answer(model, reply, STOP_ARRIVED), "interact");
    ck_assert_str_eq(answer(model, reply, STOP_NONE), "");
}

typedef struct Table {
    Game *game;
    History history;
    Model *model;
    int refusals; /* of commands that the model chose by itself */
} Table;

static ReceivedReply *reply_of(const Game *game, const Event *events, size_t count, Stop stopped) {
    static LogEntry entries[MAX_TURN_EVENTS * JOURNEY_MAX_TURNS];
    static ReceivedReply reply;
    reply = (ReceivedReply){
        .view = *game_view(game), .events = entries, .event_count = count, .stopped = stopped};
    for (size_t i = 0; i < count; i++) {
        entries[i].event = events[i];
    }
    for (int i = 0; i < reply.view.set_piece_count; i++) {
        strcpy(reply.labels.set_pieces[i].name, "a set piece");
    }
    return &reply;
}

/* False if nothing was played. */
static bool press(Table *table, Key key) {
    static Event events[MAX_TURN_EVENTS * JOURNEY_MAX_TURNS];
    uint32_t turn = game_view(table->game)->turn;
    Wish wish = model_press(table->model, key);
    wish = table->model->overlay.kind != NULL ? model_press(table->model, 'y') : wish;
    for (int sent = 0; wish.type == WISH_COMMAND; wish = model_go_on(table->model), sent++) {
        Play play = {.game = table->game, .history = &table->history, .events = events};
        ck_assert(history_reserve(&table->history, JOURNEY_MAX_TURNS));
        if (play_command(&play, wish.command) != ACCEPTED) {
            table->refusals += sent > 0;
            break;
        }
        model_update(table->model, reply_of(table->game, events, play.event_count, play.stopped));
    }
    return game_view(table->game)->turn > turn;
}

TEST_EACH(o_stops_only_for_a_reason_and_leaves_nothing_that_is_wanted, 24) {
    static Result opening;
    GameOptions options = {.hero_class = (HeroClass)(CLASS_FIGHTER + _i % 4),
                           .rules = (uint16_t)(1 + _i / 12),
                           .has_seed = true,
                           .seed = (uint64_t)_i};
    Table table = {.game = game_new(&options, &opening)};
    table.model = stage_model(reply_of(table.game, NULL, 0, STOP_NONE));
    const View *view = game_view(table.game);
    for (int presses = 0; view->status == STATUS_PLAYING && view->floor <= 2; presses++) {
        Point at;
        ck_assert_int_lt(presses, 400);
        if (view->monster_count > 0) {
            ck_assert(press(&table, KEY_ENTER) || press(&table, 'o') || press(&table, 'z'));
        } else if (press(&table, 'o')) {
            ck_assert_msg(model_take_alarm(table.model) || view->monster_count > 0 ||
                              table.model->log.notice[0] != '\0',
                          "a silent stop of kind %d in turn %u", table.model->tidings.stopped,
                          view->turn);
        } else if (view_check(view, (Action){.type = ACTION_SEARCH}) != ACCEPTED) {
            ck_assert(press(&table, 'z'));
        } else {
            ck_assert(!finds_nearest_item(&table.model->situation, &at));
            ck_assert(press(&table, 'v') || press(&table, 'n'));
        }
    }
    ck_assert_int_eq(table.refusals, 0);
    history_free(&table.history);
    game_free(table.game);
}

/* Fights what is in sight, and otherwise presses the key. */
static bool press_in_peace(Table *table, Key key) {
    return (game_view(table->game)->monster_count > 0 && press(table, KEY_ENTER)) ||
           press(table, key);
}

TEST_EACH(after_a_real_scrying_pool_o_finds_the_rest_of_the_floor, 4) {
    static Result opening;
    GameOptions options = {.hero_class = (HeroClass)(CLASS_FIGHTER + _i),
                           .rules = 2,
                           .has_seed = true,
                           .seed = UINT64_C(9915091933386453062)};
    Table table = {.game = game_new(&options, &opening)};
    table.model = stage_model(reply_of(table.game, NULL, 0, STOP_NONE));
    const View *view = game_view(table.game);
    const Situation *situation = &table.model->situation;
    Point at;
    for (int presses = 0; view->interaction.kind != INTERACTION_ACCEPT; presses++) {
        ck_assert_int_lt(presses, 100);
        ck_assert(press_in_peace(&table, view->set_piece_count > 0 ? 'v' : 'o'));
    }
    ck_assert(press(&table, 'e'));
    ck_assert(unvisited_nearest(&situation->unvisited, view, &at));
    uint32_t met = view->hero.monsters_seen;
    for (int presses = 0; finds_may_remain(situation); presses++) {
        ck_assert_int_lt(presses, 100);
        ck_assert(press_in_peace(&table, 'o'));
        ck_assert(model_take_alarm(table.model) || view->monster_count > 0 ||
                  table.model->tidings.stopped == STOP_DONE || table.model->log.notice[0] != '\0');
    }
    ck_assert_int_eq(view->status, STATUS_PLAYING);
    ck_assert_uint_gt(view->hero.monsters_seen, met);
    ck_assert_int_eq(table.refusals, 0);
    history_free(&table.history);
    game_free(table.game);
}
