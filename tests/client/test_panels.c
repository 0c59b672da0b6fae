#include <stdio.h>

#include <twelvedeep/odds.h>

#include "client/draw/layout.h"
#include "tests/client/stage.h"

static Canvas panel(Canvas screen, Rect area) {
    return canvas_part(screen, rect_inset(area, 1, 1));
}

static int count_cells(Canvas canvas, int y, uint32_t glyph, Color color) {
    int count = 0;
    for (int x = 0; x < canvas.width; x++) {
        count += canvas_cell(canvas, x, y).glyph == glyph &&
                 canvas_cell(canvas, x, y).style.ink == color;
    }
    return count;
}

TEST_EACH(four_bordered_panels_fill_the_screen_at_any_size, 12) {
    Model *model = stage_model(stage_hall());
    model->width = 100 + 13 * _i;
    model->height = 30 + 5 * _i;
    Canvas screen = stage_draw(model);
    Layout layout = layout_for(model->width, model->height);
    ck_assert(layout.viewport.x == 0 && layout.viewport.y == 0 && layout.stats.y == 0 &&
              layout.map.x == 0);
    assert_shows(panel(screen, layout.viewport), "NORTH");
    assert_shows(panel(screen, layout.stats), "Level 3 Fighter");
    assert_shows(panel(screen, layout.map), "@▲");
    assert_shows(panel(screen, layout.log), "You take 15 gold.");
    ck_assert_uint_eq(canvas_cell(screen, layout.stats.x, 0).glyph, U'┬');
    ck_assert_uint_eq(canvas_cell(screen, 0, layout.map.y).glyph, U'├');
    ck_assert_uint_eq(canvas_cell(screen, screen.width - 1, layout.log.y).glyph, U'┤');
    ck_assert_uint_eq(canvas_cell(screen, screen.width - 1, screen.height - 1).glyph, U'┘');
}

TEST(a_turn_reaches_all_four_panels) {
    Model *model = stage_model(stage_hall());
    Layout layout = layout_for(model->width, model->height);
    ReceivedReply *reply = stage_hall();
    reply->view.hero.facing = EAST;
    reply->view.hero.hp = 20;
    stage_entry(reply, TONE_NORMAL, "Something new.");
    model_update(model, reply);
    Canvas screen = stage_draw(model);
    assert_shows(panel(screen, layout.viewport), "EAST");
    assert_shows(panel(screen, layout.stats), "20/35");
    assert_shows(panel(screen, layout.map), "@►");
    assert_shows(panel(screen, layout.log), "Something new.");
}

TEST(a_poisoned_fighter_shows_a_green_bar_at_four_fifths_with_armor_class_and_gear) {
    Canvas screen = stage_draw(stage_model(stage_hall()));
    Canvas stats = panel(screen, layout_for(screen.width, screen.height).stats);
    int y = stage_find(stats, "28/35").y;
    int green = count_cells(stats, y, U'█', COLOR_HEALTH);
    int red = count_cells(stats, y, U'░', COLOR_LOST);
    ck_assert_int_gt(red, 0);
    ck_assert_int_eq(green, (int)(0.8 * (green + red) + 0.5));
    const char *const texts[] = {"Kael",        "AC: 17",        "Longsword",
                                 "Scale Mail",  "Shield Shield", "STR 16 (+3)",
                                 "CHA  9 (-1)", "400/550",       "1 Second Wind"};
    for (int i = 0; i < LENGTH(texts); i++) {
        assert_shows(stats, texts[i]);
    }
    Style poisoned = stage_style(stats, "POISONED (2)");
    ck_assert(poisoned.ink == COLOR_WARNING && poisoned.reverse);
}

TEST(spell_slots_are_blue) {
    ReceivedReply *reply = stage_hall();
    stage_wizard(reply);
    ck_assert_int_eq(stage_style(stage_draw(stage_model(reply)), "L1 ●●●○ L2 ○○").ink, COLOR_MAGIC);
}

TEST(harmful_conditions_show_even_when_there_is_no_room_for_all) {
    ReceivedReply *reply = stage_hall();
    stage_wizard(reply);
    reply->view.hero.spells = (UINT64_C(1) << SPELL_COUNT) - 2;
    for (Condition condition = CONDITION_BLESSED; condition != CONDITION_SCORCHED; condition++) {
        reply->view.hero.conditions[condition] = 10;
    }
    assert_shows(stage_draw(stage_model(reply)), "POISONED (2)");
}

TEST(damage_taken_is_red_in_the_log_and_on_the_bar) {
    ReceivedReply *reply = REPLY("#g#", "#@#");
    Event *blow = stage_entry(reply, TONE_DANGER,
                              "The Goblin stabs you. Roll: 7 + 9 = 16. Hit! 7 fire damage.");
    blow->target.role = ROLE_HERO;
    blow->damage = 7;
    Canvas screen = stage_draw(stage_model(reply));
    ck_assert_int_eq(stage_style(screen, "7 fire").ink, COLOR_DAMAGE);
    ck_assert_int_eq(stage_style(screen, "7 + 9").ink, COLOR_DANGER);
    ck_assert_int_ge(count_cells(screen, stage_find(screen, "28/35").y, U'▒', COLOR_DAMAGE), 4);
}

TEST(each_tone_has_its_colour_and_the_newest_entry_is_lowest) {
    ReceivedReply *reply = REPLY("#@#");
    stage_entry(reply, TONE_NORMAL, "A room.");
    stage_entry(reply, TONE_HEAL, "A cure.");
    stage_entry(reply, TONE_MAGIC, "A spell.");
    stage_entry(reply, TONE_LOOT, "A coin.");
    Canvas screen = stage_draw(stage_model(reply));
    ck_assert_int_eq(stage_style(screen, "A room.").ink, COLOR_TEXT);
    ck_assert_int_eq(stage_style(screen, "A cure.").ink, COLOR_HEALTH);
    ck_assert_int_eq(stage_style(screen, "A spell.").ink, COLOR_MAGIC);
    ck_assert_int_eq(stage_style(screen, "A coin.").ink, COLOR_LOOT);
    ck_assert_int_eq(stage_find(screen, "A coin.").y, screen.height - 2);
}

TEST(combat_rolls_and_room_descriptions_wrap_between_words) {
    Canvas screen = stage_draw(stage_model(stage_hall()));
    assert_shows(screen, "You swing your longsword at the Goblin.");
    assert_shows(screen, "Roll: 17 + 5 = 22 vs AC 13. Hit! 9 damage.");
    assert_shows(screen, "You enter a damp chamber. Moss clings to the crumbling walls. A");
    assert_shows(screen, "chest sits in the far corner.");
}

TEST(the_log_scrolls_back_to_its_oldest_entry_and_a_new_turn_brings_it_home) {
    Model *model = stage_model(REPLY("#@#"));
    for (int i = 0; i < LOG_CAPACITY + 5; i++) {
        char text[32];
        ReceivedReply *reply = REPLY("#@#");
        snprintf(text, sizeof text, "Entry %d.", i);
        stage_entry(reply, TONE_NORMAL, text);
        model_update(model, reply);
    }
    model_press(model, KEY_PAGE_UP);
    assert_hides(stage_draw(model), "Entry 1004.");
    model_press(model, KEY_PAGE_DOWN);
    assert_shows(stage_draw(model), "Entry 1004.");
    for (int i = 0; i < 130; i++) {
        model_press(model, KEY_PAGE_UP);
    }
    ck_assert_int_eq(stage_find(stage_draw(model), "Entry 5.").y, layout_for(100, 30).log.y + 1);
    model_update(model, REPLY("#@#"));
    assert_shows(stage_draw(model), "Entry 1004.");
}

TEST(remembered_tiles_are_dim) {
    ReceivedReply *reply = REPLY("@.", "<c");
    tileset_remove(&reply->view.map.visible, point_step(reply->view.hero.at, SOUTH));
    Canvas map = panel(stage_draw(stage_model(reply)), layout_for(100, 30).map);
    ck_assert_int_eq(stage_style(map, "<").ink, COLOR_DIM);
    ck_assert_int_eq(stage_style(map, "c").ink, COLOR_TEXT);
}

TEST_EACH(the_minimap_scrolls_to_keep_the_hero_on_it, 4) {
    ReceivedReply *reply = REPLY("@");
    reply->view.map.explored_box = (Box){0, 0, MAP_WIDTH - 1, MAP_HEIGHT - 1};
    reply->view.hero.at = point_at(_i % 2 * (MAP_WIDTH - 1), _i / 2 * (MAP_HEIGHT - 1));
    assert_shows(panel(stage_draw(stage_model(reply)), layout_for(100, 30).map), "@▲");
}

TEST(a_small_terminal_gets_the_message_in_its_middle) {
    Model *model = stage_model(stage_hall());
    model->width = 80;
    model->height = 24;
    Rect place = stage_find(stage_draw(model),
                            "Terminal too small. Minimum: 100×30. Current: 80×24. Please resize.");
    ck_assert(place.width > 0 && place.x == (80 - place.width) / 2 && place.y == 11);
    ck_assert_int_eq(stage_type(model, "w").type, WISH_NONE);
}

TEST(death_on_floor_seven_fills_the_screen_with_the_final_numbers) {
    ReceivedReply *reply = stage_hall();
    reply->view.status = STATUS_GAME_OVER;
    reply->view.floor = 7;
    reply->view.turn = 342;
    reply->view.hero.monsters_slain = 89;
    reply->view.hero.gold_found = 1240;
    Canvas screen = stage_draw(stage_model(reply));
    assert_shows(screen, "YOU HAVE PERISHED");
    assert_shows(screen, "Floor 7, 89 monsters slain, 342 turns, 1240 gold");
    assert_hides(screen, "AC: 17");

    reply->view.status = STATUS_VICTORY;
    screen = stage_draw(stage_model(reply));
    assert_shows(screen, "Congratulations!");
    assert_shows(screen, "Floor 7, 89 monsters slain, 342 turns, 1240 gold");
}

TEST(a_journey_names_what_it_found) {
    Model *model = stage_model(REPLY("   ", ".@."));
    ReceivedReply *reply = REPLY("C.>", ".@.");
    reply->stopped = STOP_FIND;
    model_update(model, reply);
    assert_shows(stage_draw(model), "Spotted: a chest, the stairs. V opens a chest.");
}

TEST(a_neighbour_who_could_kill_in_one_turn_is_warned_of) {
    ReceivedReply *reply = REPLY("g", "@");
    View *view = &reply->view;
    view->monsters[0].aware = true;
    Threat threat = odds_of_monster(view, view->monsters);
    ck_assert_int_gt(threat.worst_turn, 2 * threat.melee.damage);
    view->hero.max_hp = view->hero.hp = (int16_t)(2 * threat.melee.damage);
    stage_pack(reply, 0, (Item){.kind = ITEM_POTION_OF_HEALING});
    assert_shows(stage_draw(stage_model(reply)), "One bad turn could kill you. U gives the odds.");
    view->hero.max_hp++;
    assert_shows(stage_draw(stage_model(reply)), "One bad turn could kill you. Q drinks");
    view->hero.hp++;
    assert_hides(stage_draw(stage_model(reply)), "One bad turn");
    view->hero.hp--;
    view->monsters[0].conditions = 1U << CONDITION_OFF_BALANCE;
    assert_hides(stage_draw(stage_model(reply)), "One bad turn");
    view->monsters[0].conditions = 0;
    view->monsters[0].at.y--;
    assert_hides(stage_draw(stage_model(reply)), "One bad turn");
}

TEST(a_blow_that_leaves_the_hero_near_death_names_the_potion_key) {
    ReceivedReply *reply = stage_hall();
    *stage_entry(reply, TONE_DANGER, "A blow.") =
        (Event){.turn = reply->view.turn, .target.role = ROLE_HERO, .damage = 5};
    assert_hides(stage_draw(stage_model(reply)), "Q drinks");
    reply->view.hero.hp = 5;
    assert_shows(stage_draw(stage_model(reply)), "Q drinks a healing potion.");
    reply->view.hero.conditions[CONDITION_STUNNED] = 1;
    assert_hides(stage_draw(stage_model(reply)), "Q drinks");
}
