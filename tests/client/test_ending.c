#include <stdio.h>

#include "client/draw/numbers.h"
#include "client/game/leftovers.h"
#include "tests/client/stage.h"

static const Party HERO = {.role = ROLE_HERO};
static const Party GOBLIN = {ROLE_MONSTER, MONSTER_GOBLIN, 2};
static const Event POISON = {.type = EVENT_DAMAGE, .damage = 2, .condition = CONDITION_POISONED};

static ReceivedReply *death(void) {
    ReceivedReply *reply = stage_danger();
    reply->view.status = STATUS_GAME_OVER;
    reply->view.hero.hp = 0;
    return reply;
}

static void befall(ReceivedReply *reply, uint32_t turn, Event event) {
    event.turn = turn;
    event.target = HERO;
    event.seq = reply->view.event_count++;
    *stage_entry(reply, TONE_DANGER, "") = event;
}

static int list(const Model *model, Blow blows[MOST_LAST_BLOWS]) {
    return last_blows_list(&model->situation.last_blows, &model->situation.view, blows);
}

TEST(each_kind_of_blow_names_what_dealt_it) {
    const struct {
        Event event;
        const char *text;
    } cases[] = {
        {{.actor = GOBLIN}, "The Goblin's hit"},
        {{.actor = GOBLIN, .roll.outcome = OUTCOME_CRITICAL}, "The Goblin's critical hit"},
        {{.actor = GOBLIN, .intent = INTENT_SWEEP}, "The Goblin's Sweep"},
        {{.actor.role = ROLE_UNSEEN}, "An unseen monster's hit"},
        {{.actor.role = ROLE_UNSEEN, .spell = SPELL_FIREBALL}, "An unseen monster's Fireball"},
        {{.trap = TRAP_DART}, "The Dart Trap"},
        {{.set_piece = SET_PIECE_BLOOD_ALTAR}, "The Blood Altar"},
        {POISON, "Poison"},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        ReceivedReply *reply = death();
        Event event = cases[i].event;
        event.damage = 7;
        befall(reply, 17, event);
        Blow blows[MOST_LAST_BLOWS];
        Model *model = stage_model(reply);
        ck_assert_int_eq(list(model, blows), 1);
        ck_assert_str_eq(blows[0].text, cases[i].text);
        assert_shows(stage_draw(model), cases[i].text);
        assert_shows(stage_draw(model), "7 damage   0 HP left");
    }
}

TEST(poison_folds_healing_counts_and_the_killing_blow_is_whole) {
    ReceivedReply *reply = death();
    befall(reply, 10, (Event){.actor = GOBLIN, .damage = 9});
    befall(reply, 11, (Event){.healed = 5});
    for (uint32_t turn = 12; turn <= 14; turn++) {
        befall(reply, turn, POISON);
    }
    befall(reply, 15, (Event){.actor = GOBLIN, .damage = 4, .excess = 13});
    Blow blows[MOST_LAST_BLOWS];
    ck_assert_int_eq(list(stage_model(reply), blows), 3);
    ck_assert(blows[0].turn == 10 && blows[0].damage == 9 && blows[0].hp_left == 5);
    ck_assert(blows[1].turn == 14 && blows[1].damage == 6 && blows[1].hp_left == 4);
    ck_assert_str_eq(blows[1].text, "Poison, 3 times");
    ck_assert(blows[2].turn == 15 && blows[2].damage == 17 && blows[2].hp_left == 0);
}

TEST(only_the_latest_blows_count_and_none_that_a_resumed_game_would_lack) {
    Model *model = stage_model(death());
    ReceivedReply *reply = death();
    for (uint32_t turn = 1; turn <= LAST_BLOWS_REACH + 3; turn++) {
        reply->event_count = 0;
        befall(reply, turn, (Event){.actor = GOBLIN, .damage = 1});
        model_update(model, reply);
    }
    Blow blows[MOST_LAST_BLOWS];
    ck_assert_int_eq(list(model, blows), MOST_LAST_BLOWS);
    ck_assert(blows[0].turn == LAST_BLOWS_REACH - 1 && blows[0].hp_left == 4);
    model->situation.view.event_count += LAST_BLOWS_REACH - 2;
    ck_assert_int_eq(list(model, blows), 2);
}

TEST(what_was_left_is_stacked_and_leaves_out_gear_and_what_was_spent) {
    ReceivedReply *reply = death();
    Hero *hero = &reply->view.hero;
    memset(hero->backpack, 0, sizeof hero->backpack);
    memset(hero->feature_uses, 0, sizeof hero->feature_uses);
    assert_shows(stage_draw(stage_model(reply)), "Nothing: no potion");
    stage_pack(reply, 0, (Item){.kind = ITEM_POTION_OF_HEALING});
    stage_pack(reply, 1, (Item){.kind = ITEM_MACE});
    stage_pack(reply, 9, (Item){.kind = ITEM_POTION_OF_HEALING});
    hero->spell_slots[0] = (Uses){0, 4};
    hero->spell_slots[1] = (Uses){2, 3};
    hero->feature_uses[FEATURE_SECOND_WIND] = (Uses){0, 1};
    hero->feature_uses[FEATURE_ACTION_SURGE] = (Uses){1, 1};
    Canvas screen = stage_draw(stage_model(reply));
    assert_shows(screen, "In the pack: Potion of Healing ×2  ");
    assert_shows(screen, "Charged: Level 2 spell slot ×2, Action Surge  ");
    assert_hides(screen, "Mace");
}

TEST(the_fullest_end_screen_fits_the_smallest_terminal) {
    ReceivedReply *reply = death();
    View *view = &reply->view;
    stage_wizard(reply);
    view->rules = RULES_NEWEST;
    view->seed = UINT64_MAX;
    view->first_floor = 10;
    view->score = 123456;
    for (size_t i = 0; i < NAME_MAX_CHARACTERS; i++) {
        snprintf(view->name + 3 * i, 4, "勇");
    }
    int slot = 0;
    for (ItemKind kind = 0; kind != ITEM_KIND_COUNT; kind++) {
        const ItemInfo *info = ruleset_item(ruleset_find(RULES_NEWEST), kind);
        if (info != NULL && slot < BACKPACK_SLOTS &&
            (info->category == CATEGORY_POTION || info->category == CATEGORY_SCROLL)) {
            stage_pack(reply, slot++, (Item){.kind = kind});
        }
    }
    for (int level = 0; level < SPELL_LEVELS; level++) {
        view->hero.spell_slots[level] = (Uses){3, 3};
    }
    for (uint32_t i = 0; i < MOST_LAST_BLOWS; i++) {
        befall(reply, 99996 + i, (Event){.actor = GOBLIN, .damage = 100});
    }
    Canvas screen = stage_draw(stage_model(reply));
    Leftovers leftovers = leftovers_list(view, &reply->labels);
    ck_assert_int_ge(leftovers.count, 19 + SPELL_LEVELS);
    for (int i = 0; i < leftovers.count; i++) {
        assert_shows(screen, leftovers.all[i].text);
    }
    assert_shows(screen, "YOU HAVE PERISHED");
    assert_shows(screen, "Seed 18446744073709551615, rules 2, floors 10 to 12");
    assert_shows(screen, "Turn 100000 The Goblin's hit");
    assert_shows(screen, "100 damage 400 HP left");
    assert_shows(screen, "Ctrl-C quit");
}

TEST(no_key_of_play_leaves_the_end_screen) {
    Model *model = stage_model(death());
    for (Key key = KEY_TAB; key <= KEY_WHEEL_DOWN; key = key == '~' ? KEY_UP : key + 1) {
        if (key != KEY_ESCAPE && key != KEY_ENTER && key != '8' && key != '9' && key != '0') {
            ck_assert_int_eq(model_press(model, key).type, WISH_NONE);
            ck_assert_ptr_eq(model->overlay.kind, &ENDING_OVERLAY);
        }
    }
    Wish wish = stage_type(model, "8");
    ck_assert(wish.type == WISH_RETRY && wish.number == -1);
    ck_assert_int_eq(stage_click(model, "9 replay").type, WISH_REVIEW);
    ck_assert_int_eq(stage_type(model, "0").type, WISH_START_SCREEN);
}

TEST(the_end_of_a_replay_goes_back_and_a_watcher_can_only_quit) {
    Model *model = stage_model(death());
    model->situation.mode = MODE_WATCH;
    ck_assert(stage_type(model, "8").type == WISH_NONE && stage_type(model, "9").type == WISH_NONE);
    ck_assert_int_eq(stage_type(model, "0").type, WISH_QUIT);
    model->situation.mode = MODE_REPLAY;
    model->situation.is_review = true;
    ck_assert_int_eq(model_press(model, KEY_DOWN).number, -100);
    ck_assert_int_eq(stage_type(model, "8").type, WISH_RETRY);
    ck_assert_int_eq(stage_type(model, "\033").type, WISH_NONE);
    ck_assert_int_eq(stage_type(model, "\033").type, WISH_START_SCREEN);
}
