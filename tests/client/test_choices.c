/* Intents, champions, talents and set pieces. No check here reads a colour. */
#include "client/draw/layout.h"
#include "client/scene/scene.h"
#include "tests/client/stage.h"

static const Look LOOKS[] = {{0}, {.ascii = true}, {.colorless = true}};

static Canvas draw_in(const Model *model, Look look) {
    Canvas canvas = stage_canvas(LEAST_WIDTH, LEAST_HEIGHT, look);
    model_draw(model, canvas);
    return canvas;
}

static Canvas map_of(Canvas screen) {
    return canvas_part(screen, layout_for(screen.width, screen.height).map);
}

static uint64_t picture_of(const View *view, Look look) {
    Canvas canvas = stage_canvas(60, 18, look);
    scene_draw(canvas, view, (Staging){0});
    return stage_digest(canvas);
}

TEST(a_watcher_is_shown_the_danger_but_not_the_keys) {
    Model *model = stage_model(stage_danger());
    model_open_game(model, MODE_WATCH, stage_danger(), &(QuickSlots){0});
    assert_shows(stage_draw(model), "On your tile: Sweep, ");
    assert_hides(stage_draw(model), "Dodge:");
}

TEST(a_dodge_is_priced_when_another_monster_stands_ready) {
    ReceivedReply *reply = stage_danger();
    SeenMonster *skeleton = &reply->view.monsters[0];
    reply->view.rules = 2;
    skeleton->aware = true;
    assert_hides(stage_draw(stage_model(reply)), "free attack");
    skeleton->at = point_step(reply->view.hero.at, EAST);
    Canvas screen = stage_draw(stage_model(reply));
    assert_shows(screen, "A step gives the Skeleton a free attack.");
    assert_shows(screen, "On your tile: Sweep, ");
    skeleton->conditions = 1U << CONDITION_OFF_BALANCE;
    assert_hides(stage_draw(stage_model(reply)), "free attack");
}

TEST_EACH(an_intent_is_named_and_marked_and_the_safe_steps_are_given, LENGTH(LOOKS)) {
    ReceivedReply *reply = stage_danger();
    Canvas screen = draw_in(stage_model(reply), LOOKS[_i]);
    assert_shows(screen, "Venomous Goblin");
    assert_shows(screen, "Sweep!");
    assert_shows(screen, "On your tile: Sweep, ");
    assert_shows(screen, "Dodge: , left  . right  S back  Z brace");
    assert_shows(map_of(screen), "xxGO$x");
    ck_assert(stage_style(map_of(screen), "@").reverse);

    Point hero = reply->view.hero.at;
    reply->view.map.tiles[hero.y][hero.x - 1] = TILE_WALL;
    reply->view.monsters[1].intent.tiles[2] = point_at(hero.x + 1, hero.y);
    assert_shows(draw_in(stage_model(reply), LOOKS[_i]),
                 "Dodge: S back  Z brace  Enter trade blows");
    reply->view.map.tiles[hero.y + 1][hero.x] = TILE_TRAP;
    assert_shows(draw_in(stage_model(reply), LOOKS[_i]), "No step is safe.  Z brace");

    reply->view.monsters[1].intent.tiles[0] = point_at(hero.x + 2, hero.y);
    screen = draw_in(stage_model(reply), LOOKS[_i]);
    assert_shows(screen, "Sweep!");
    assert_hides(screen, "On your tile");
    assert_shows(screen, "Attack Venomous Goblin");
    ck_assert(!stage_style(map_of(screen), "@").reverse);
}

TEST(threats_that_do_not_fit_are_counted) {
    ReceivedReply *reply = REPLY("#####", "#gst#", "#g@.#", "#####");
    reply->view.rules = 2;
    for (int i = 0; i < reply->view.monster_count; i++) {
        reply->view.monsters[i].intent = (Intent){INTENT_SMASH, 1, {reply->view.hero.at}};
    }
    Canvas screen = stage_draw(stage_model(reply));
    assert_shows(screen, "On your tile: Smash");
    assert_shows(screen, "On your tile: 3 more");
}

TEST_EACH(each_threatened_tile_ahead_shows_in_the_picture, LENGTH(LOOKS)) {
    View view = REPLY("#####", "#...#", "#...#", "#...#", "#.@.#", "#.g.#")->view;
    uint64_t calm = picture_of(&view, LOOKS[_i]);
    for (int tile = 0; tile < 9; tile++) {
        Point at = point_at(view.hero.at.x + tile % 3 - 1, view.hero.at.y - 1 - tile / 3);
        view.monsters[0].intent = (Intent){INTENT_SMASH, 1, {at}};
        ck_assert_msg(picture_of(&view, LOOKS[_i]) != calm, "tile %d does not show", tile);
    }
}

TEST(the_map_tells_of_a_champion_an_intent_and_a_set_piece) {
    Model *model = stage_model(stage_danger());
    stage_type(model, "m");
    assert_shows(stage_draw(model), "You are here. Venomous Goblin: Sweep, ");
    stage_type(model, "w");
    assert_shows(stage_draw(model), "Champion.");
    assert_shows(stage_draw(model), "Poisoner.");
    assert_shows(stage_draw(model), "Next: Sweep, ");
    stage_type(model, "wwd\t");
    assert_shows(stage_draw(model), "[&&]");
    assert_shows(stage_draw(model), "Blood Altar. You lose 12 HP. You get a Mace +1.");
}

TEST(an_offer_is_announced_until_it_is_taken_and_a_number_alone_learns_nothing) {
    ReceivedReply *reply = stage_danger();
    stage_entry(reply, TONE_MAGIC, "An offer.")->type = EVENT_TALENT_OFFER;
    Model *model = stage_model(reply);
    assert_shows(stage_draw(model), "L: learn a talent");
    assert_shows(stage_draw(model), "L shows the talents on offer.");
    ck_assert_str_eq(stage_command(stage_type(model, "l3")), "");
    assert_shows(stage_draw(model), "►3 Cleave");
    assert_shows(stage_draw(model), "Toughness");
    model_press(model, KEY_UP);
    assert_sends(model, "\r", "");
    assert_shows(stage_draw(model), "Your tile is about to be struck");
    assert_sends(model, "y", "learn riposte");
    stage_type(model, "l");

    memset(reply->view.hero.talent_offer, TALENT_NONE, TALENT_OFFER_SIZE);
    model_update(model, reply);
    assert_hides(stage_draw(model), "L: learn a talent");
    stage_type(model, "l");
    assert_shows(stage_draw(model), "None is on offer.");
    ck_assert_str_eq(stage_command(model_press(model, KEY_ENTER)), "");
}

TEST_EACH(the_overlay_has_room_for_any_talents, TALENT_COUNT - 1) {
    ReceivedReply *reply = stage_danger();
    Hero *hero = &reply->view.hero;
    memset(hero->talent_offer, _i + 1, TALENT_OFFER_SIZE);
    hero->talents = UINT64_C(0xF) << least(_i + 1, TALENT_COUNT - 4);
    Model *model = stage_model(reply);
    stage_type(model, "l");
    const TalentInfo *last =
        ruleset_talent(ruleset_find(2), (Talent)least(_i + 4, TALENT_COUNT - 1));
    assert_shows(stage_draw(model), last->title);
    assert_shows(stage_draw(model), strrchr(last->description, ' '));
}

TEST_EACH(a_set_piece_that_is_faced_shows_its_terms_even_in_a_fight, LENGTH(LOOKS)) {
    ReceivedReply *reply = REPLY("#####", "#...#", "#.@.#", "#..g#", "#####");
    stage_set_piece(reply, SET_PIECE_BLOOD_ALTAR, 1, 0);
    Model *model = stage_model(reply);
    Canvas screen = draw_in(model, LOOKS[_i]);
    assert_shows(screen, "Risk: You lose 12 HP.");
    assert_shows(screen, "Prize: You get a Mace +1.");
    assert_shows(screen, "E  Accept Blood Altar");
    assert_shows(map_of(screen), "&&");
    assert_hides(screen, "cannot");
    ck_assert_str_eq(stage_command(stage_type(model, "e")), "interact");
    reply->view.hero.hp = 12;
    assert_shows(draw_in(stage_model(reply), LOOKS[_i]), "(you cannot now)");
}

TEST(each_set_piece_has_a_look_of_its_own) {
    uint64_t pictures[SET_PIECE_KIND_COUNT];
    for (SetPieceKind kind = SET_PIECE_UNKNOWN; kind != SET_PIECE_KIND_COUNT; kind++) {
        ReceivedReply *reply = REPLY("###", "#.#", "#.#", "#@#");
        stage_set_piece(reply, kind, 2, 0);
        pictures[kind] = picture_of(&reply->view, LOOKS[0]);
        for (SetPieceKind other = SET_PIECE_UNKNOWN; other != kind; other++) {
            ck_assert_uint_ne(pictures[kind], pictures[other]);
        }
    }
}
