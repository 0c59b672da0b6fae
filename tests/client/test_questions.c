/* What comes between a key and its command, and what the map shows meanwhile. */
#include "client/draw/layout.h"
#include "client/game/doubts.h"
#include "client/panels/marks.h"
#include "tests/client/stage.h"

static Canvas map_of(const Model *model) {
    return canvas_part(stage_draw(model), layout_for(model->width, model->height).map);
}

/* The keys ask, more of them do nothing, N declines, and Y sends the command. */
static void assert_asks(const ReceivedReply *reply, const char *keys, const char *question,
                        const char *command) {
    Model *model = stage_model(reply);
    assert_sends(model, keys, "");
    assert_shows(stage_draw(model), question);
    assert_sends(model, "wqe\r ", "");
    assert_sends(model, "n", "");
    assert_hides(stage_draw(model), "Are you sure?");
    stage_type(model, keys);
    ck_assert_str_eq(stage_command(stage_click(model, "Y yes")), command);
}

TEST(a_click_on_the_words_of_a_key_presses_it_and_one_on_a_remark_does_not) {
    Model *model = stage_model(stage_hall());
    stage_click(model, "pack  M map");
    assert_shows(stage_draw(model), "Inventory");
    ck_assert_str_eq(stage_command(stage_click(model, "take a turn")), "");
    assert_shows(stage_draw(model), "Inventory");
    ck_assert_str_eq(stage_command(stage_click(model, "off   U use")), "equip 0");
}

TEST(a_click_on_the_words_of_a_range_of_keys_presses_none_of_them) {
    ReceivedReply *reply = stage_hall();
    stage_wizard(reply);
    Model *model = stage_model(reply);
    stage_type(model, "b");
    ck_assert_int_eq(stage_click(model, "put it on that key").type, WISH_NONE);
}

TEST(healing_and_resting_at_full_hp_ask_first) {
    ReceivedReply *reply = REPLY("~", "@");
    Hero *hero = &reply->view.hero;
    stage_pack(reply, 0, (Item){.kind = ITEM_POTION_OF_HEALING});
    reply->view.interaction = (Interaction){INTERACTION_DRINK, point_step(hero->at, NORTH)};
    hero->hp = hero->max_hp;
    assert_asks(reply, "q", "You are at full HP", "use 0");
    assert_asks(reply, "1", "You are at full HP", "feature second_wind");
    assert_asks(reply, "e", "runs dry", "interact");
    assert_asks(reply, "r2", "Eat a ration", "rest long");
    assert_sends(stage_model(reply), "r1", "rest short");
    hero->feature_uses[FEATURE_ACTION_SURGE].left = 1;
    assert_asks(reply, "r1", "would restore nothing", "rest short");
    hero->hp--;
    assert_sends(stage_model(reply), "q", "use 0");
    assert_sends(stage_model(reply), "r2", "rest long");
    assert_sends(stage_model(reply), "e", "interact");
}

static void lay_trap(View *view, Point at) {
    view->map.traps[view->map.trap_count++] = (KnownTrap){.kind = TRAP_KIND_COUNT - 1, .at = at};
}

TEST_EACH(a_step_onto_a_known_trap_asks_first, SIDE_COUNT) {
    static const char *const keys[SIDE_COUNT] = {"w", ".", "s", ","};
    static const char *const moves[SIDE_COUNT] = {"move forward", "move right", "move back",
                                                  "move left"};
    ReceivedReply *reply = REPLY("...", ".@.", "...");
    lay_trap(&reply->view, point_step(reply->view.hero.at, (Direction)_i));
    assert_asks(reply, keys[_i], "There is a trap", moves[_i]);
    assert_sends(stage_model(reply), keys[(_i + 1) % SIDE_COUNT], moves[(_i + 1) % SIDE_COUNT]);
}

TEST(a_trapped_chest_asks_first) {
    ReceivedReply *reply = REPLY("C", "@");
    reply->view.interaction = (Interaction){INTERACTION_OPEN, point_at(8, 8)};
    lay_trap(&reply->view, point_at(8, 8));
    assert_asks(reply, "e", "There is a trap", "interact");
    assert_asks(reply, "v", "There is a trap", "take 8 8");
}

TEST(walking_into_an_intent_or_standing_in_a_deadly_one_asks_first) {
    ReceivedReply *reply = stage_danger();
    assert_sends(stage_model(reply), "\r", "fight");
    assert_sends(stage_model(reply), " ", "attack");
    assert_asks(reply, "x", "struck for up to", "search");
    reply->view.hero.hp = 2;
    assert_asks(reply, "\r", "struck for up to", "fight");
    assert_asks(reply, " ", "struck for up to", "attack");
    assert_asks(reply, "a", "struck for up to", "turn left");
    assert_sends(stage_model(reply), "z", "wait");
    reply->view.monsters[1].intent.tiles[0].x--;
    assert_asks(reply, ",", "about to be struck", "move left");
}

TEST(a_step_within_a_deadly_intent_asks_first) {
    ReceivedReply *reply = stage_danger();
    Intent *sweep = &reply->view.monsters[1].intent;
    sweep->tiles[sweep->tile_count++] = point_step(reply->view.hero.at, WEST);
    assert_sends(stage_model(reply), ",", "move left");
    reply->view.hero.hp = 2;
    assert_asks(reply, ",", "That tile is about to be struck", "move left");
}

TEST(a_blast_that_is_aimed_from_a_deadly_intent_still_asks) {
    ReceivedReply *reply = stage_danger();
    stage_wizard(reply);
    reply->view.hero.spells = 1U << SPELL_FIREBALL;
    reply->view.hero.spell_slots[2] = (Uses){1, 1};
    reply->view.hero.hp = 2;
    assert_asks(reply, "1\r", "struck for up to", "cast fireball");
}

TEST(the_stairs_and_a_surge_ask_nothing_for_no_intent_falls) {
    ReceivedReply *reply = stage_danger();
    View *view = &reply->view;
    view->hero.hp = 2;
    Command surge =
        command_of_action((Action){.type = ACTION_FEATURE, .argument = FEATURE_ACTION_SURGE});
    view->hero.features |= 1U << FEATURE_ACTION_SURGE;
    view->hero.feature_uses[FEATURE_ACTION_SURGE] = (Uses){1, 1};
    ck_assert_int_eq(command_check(view, surge), ACCEPTED);
    ck_assert_str_eq(doubt_about(&stage_model(reply)->situation, surge).text, "");
    view->interaction = (Interaction){INTERACTION_DESCEND, view->hero.at};
    assert_sends(stage_model(reply), "e", "interact");
    view->hero.conditions[CONDITION_SURGING] = 1;
    assert_sends(stage_model(reply), " ", "attack");
}

TEST(descending_asks_once_a_floor) {
    ReceivedReply *reply = REPLY("#####", "#@.> ", "#####");
    Model *model = stage_model(reply);
    assert_sends(model, "nnn", "");
    assert_sends(model, "y", "descend");
    assert_sends(model, "n", "descend");
    reply->view.floor++;
    model_update(model, reply);
    assert_sends(model, "n", "");
}

TEST(descending_asks_only_if_something_is_left) {
    assert_asks(REPLY("#####", "#@.> ", "#####"), "n", "not all explored", "descend");
    assert_asks(REPLY("#####", "#@!>#", "#####"), "n", "you leave behind", "descend");
    assert_sends(stage_model(REPLY("#####", "#@.>#", "#####")), "n", "descend");
}

TEST(of_two_monsters_equally_near_the_marked_one_is_struck) {
    ReceivedReply *reply = REPLY("g.s", "...", ".@.");
    stage_wizard(reply);
    reply->view.hero.spells = 1U << SPELL_FIRE_BOLT;
    assert_sends(stage_model(reply), "1", "cast fire_bolt");
    reply->view.monsters[1].health = HEALTH_BADLY_WOUNDED;
    ck_assert_ptr_eq(journey_foe(&reply->view), &reply->view.monsters[1]);
    assert_sends(stage_model(reply), "1", "cast fire_bolt 2");
    Model *model = stage_model(reply);
    stage_type(model, "u");
    assert_shows(stage_draw(model), "─ Skeleton ─");
}

TEST(a_target_behind_another_monster_is_given_up_after_one_refusal) {
    ReceivedReply *reply = REPLY("#s#", "#.#", "#g#", "#@#");
    Model *model = stage_model(reply);
    assert_sends(model, "\t", "");
    ck_assert_uint_eq(stage_style(map_of(model), "Sk").ink, COLOR_BRIGHT);
    assert_sends(model, "\r", "fight 1");
    assert_sends(model, "\r", "fight");
}

TEST(a_click_on_the_only_monster_opens_its_card) {
    Model *model = stage_model(REPLY("g", ".", "@"));
    stage_click(model, "Goblin");
    assert_shows(stage_draw(model), "1 of 1 in sight");
}

TEST(the_map_marks_where_a_hunter_was_until_that_is_stale) {
    enum { TURNS_PASS, TILE_IS_SEEN, IT_DIES, FLOOR_CHANGES, WAY_COUNT };
    for (int way = 0; way < WAY_COUNT; way++) {
        ReceivedReply *reply = REPLY("@", ".", "g");
        SeenMonster goblin = reply->view.monsters[0];
        reply->view.monsters[0].aware = true;
        Model *model = stage_model(reply);
        reply->view.monster_count = 0;
        reply->view.turn += GLIMPSE_TURNS;
        tileset_remove(&reply->view.map.visible, goblin.at);
        model_update(model, reply);
        assert_shows(map_of(model), "G?");
        stage_type(model, "mss");
        assert_shows(stage_draw(model), "Goblin, last seen here in turn");
        model_press(model, KEY_ESCAPE);

        reply->view.turn += way == TURNS_PASS;
        reply->view.floor = way == FLOOR_CHANGES ? FLOOR_COUNT : reply->view.floor;
        if (way == TILE_IS_SEEN) {
            tileset_add(&reply->view.map.visible, goblin.at);
        } else if (way == IT_DIES) {
            *stage_entry(reply, TONE_NORMAL, "") =
                (Event){.type = EVENT_SLAIN, .target = {ROLE_MONSTER, goblin.kind, goblin.id}};
        }
        model_update(model, reply);
        assert_hides(map_of(model), "G?");
    }
}

TEST(aiming_marks_who_is_in_the_blast_and_names_who_is_immune) {
    ReceivedReply *reply = REPLY("gs...t", "......", "@.....");
    stage_wizard(reply);
    reply->view.hero.spells = 1U << SPELL_SLEEP;
    reply->view.hero.spell_slots[0] = (Uses){1, 1};
    Model *model = stage_model(reply);
    assert_sends(model, "1", "");
    assert_shows(stage_draw(model), "Strikes 1: Goblin. Immune: Skeleton.");
    assert_shows(map_of(model), "G*S*");
    assert_shows(map_of(model), "Tr");
}

static ReceivedReply *sorcery(Spell spell) {
    /* clang-format off */
    ReceivedReply *reply = REPLY("..s........",
                                 "...........",
                                 "........gg.",
                                 "...........",
                                 "......@....");
    /* clang-format on */
    stage_wizard(reply);
    reply->view.hero.spells = 1U << spell;
    reply->view.hero.spell_slots[2] = (Uses){1, 1};
    return reply;
}

TEST(a_blast_is_shown_and_can_be_aimed_before_it_is_cast) {
    Model *model = stage_model(sorcery(SPELL_FIREBALL));
    assert_sends(model, "1", "");
    assert_shows(stage_draw(model), "Strikes 2: Goblin, Goblin.");
    assert_shows(map_of(model), "****G*G***");
    assert_sends(model, "1", "cast fireball");
    assert_sends(model, "1\t\r", "cast fireball 3");
    assert_sends(model, "1\033", "");
    assert_hides(map_of(model), "**");
}

TEST(a_spell_that_would_fall_short_shows_its_range_and_is_not_sent) {
    Model *model = stage_model(sorcery(SPELL_FIRE_BOLT));
    assert_shows(map_of(model), ": : @▲: :");
    assert_sends(model, "1", "cast fire_bolt");
    stage_type(model, "\t\t");
    assert_sends(model, "1", "");
    assert_shows(stage_draw(model), "Your target is out of reach.");
    assert_sends(model, "1", "");
    assert_sends(model, "1w", "move forward");
}

TEST(the_range_of_a_shot_is_on_the_map_exactly) {
    ReceivedReply *reply = REPLY("g....@....");
    assert_hides(map_of(stage_model(reply)), ":");
    reply->view.hero.sheet.range = 3;
    assert_shows(map_of(stage_model(reply)), "Go· : : : @▲: : : · ");
}

TEST(clicks_choose_a_target_a_row_and_a_tile) {
    Model *model = stage_model(stage_hall());
    stage_click(model, "Sk█");
    assert_sends(model, "\r", "fight 1");
    stage_click(model, "Sk█");
    ck_assert(model->overlay.kind == &CARD_OVERLAY);

    model = stage_model(REPLY("#>.@!#"));
    ck_assert_str_eq(stage_command(stage_click(model, ">>")), "travel 9 8");
    ck_assert_str_eq(stage_command(stage_click(model, "! █")), "take 12 8");
    stage_type(model, "m");
    ck_assert_str_eq(stage_command(stage_click(model, ">>")), "");
    ck_assert_str_eq(stage_command(stage_click(model, ">>")), "travel 9 8");
    stage_click(model, "R rest");
    ck_assert_str_eq(stage_command(stage_click(model, "Long rest")), "");
    ck_assert_str_eq(stage_command(stage_click(model, "Long rest")), "rest long");
    ck_assert_int_eq(model_press(model, key_of_click(CLICK_CELL, 100)).type, WISH_NONE);
}

TEST(a_click_on_a_key_of_the_view_does_not_answer_a_question) {
    Model *model = stage_model(stage_hall());
    stage_type(model, "r");
    ck_assert_str_eq(stage_command(stage_click(model, "Enter fight   U")), "");
    ck_assert(model->overlay.kind == &REST_OVERLAY);
}

TEST_EACH(the_smallest_map_shows_every_monster_in_sight, 50) {
    ReceivedReply *reply = REPLY("@");
    View *view = &reply->view;
    uint32_t random = (uint32_t)_i;
    memset(view->map.tiles, TILE_FLOOR, sizeof view->map.tiles);
    view->map.explored_box = (Box){0, 0, MAP_WIDTH - 1, MAP_HEIGHT - 1};
    while (view->monster_count <= _i % 12) {
        random = random * 1664525U + 1013904223U;
        Point at = point_at(1 + (int)(random >> 8) % 15, 1 + (int)(random >> 20) % 15);
        if (view_monster_at(view, at) == NULL && !point_equals(at, view->hero.at)) {
            view->monsters[view->monster_count] =
                (SeenMonster){.id = view->monster_count + 1, .kind = MONSTER_TROLL, .at = at};
            view->monster_count++;
        }
    }
    Canvas map = map_of(stage_model(reply));
    int shown = 0;
    for (const char *at = stage_text(map); (at = strchr(at, 'T')) != NULL; at++) {
        shown++;
    }
    ck_assert_int_eq(shown, view->monster_count);
    assert_shows(map, "@▲");
}

static void assert_explained(Canvas legend, Mark mark) {
    Cell cells[MARK_WIDTH] = {{.glyph = ' '}, {.glyph = ' '}};
    Pen pen = pen_at((Canvas){cells, MARK_WIDTH, 1, MARK_WIDTH, legend.look}, 0, 0);
    mark_put(&pen, mark);
    for (int i = 0; i + 1 < legend.width * legend.height; i++) {
        if (legend.cells[i].glyph == cells[0].glyph &&
            legend.cells[i + 1].glyph == cells[1].glyph &&
            legend.cells[i].style.ink == cells[0].style.ink) {
            return;
        }
    }
    ck_abort_msg("the legend lacks U+%X U+%X", mark.left, mark.right);
}

TEST_EACH(the_legend_has_every_tile_item_and_omen, 3) {
    Look look = {.ascii = _i == 1, .colorless = _i == 2};
    Model *model = stage_model(stage_hall());
    stage_type(model, "?\t");
    Canvas legend = stage_canvas(LEAST_WIDTH, LEAST_HEIGHT, look);
    model_draw(model, legend);
    for (int i = 1; tile_info(i) != NULL; i++) {
        assert_explained(legend, mark_of_tile(look, tile_info(i)->symbol, true));
    }
    for (Category category = 0; category != CATEGORY_COUNT; category++) {
        assert_explained(legend, mark_of_item(category, false));
    }
    for (Omen omen = OMEN_RANGE; omen <= OMEN_THREAT; omen++) {
        Tile tile = omen == OMEN_TRAP || omen == OMEN_SENSED ? TILE_CLOSED_CHEST : TILE_FLOOR;
        assert_explained(legend, mark_with(mark_of_tile(look, tile, true), omen));
    }
}

TEST(the_legend_has_the_signs_of_the_other_panels) {
    static const char *const signs[] = {"▲ Ahead", "▼ Behind", "+2 more", "▌",
                                        "x5",      "L2",       "×3",      "▒",
                                        "●○",      "→",        "…",       "▲           An upgrade"};
    Model *model = stage_model(stage_hall());
    stage_type(model, "?\t\t");
    for (int i = 0; i < LENGTH(signs); i++) {
        assert_shows(stage_draw(model), signs[i]);
    }
    stage_type(model, "\t");
    assert_shows(stage_draw(model), "turn around");
    model_press(model, KEY_BACK_TAB);
    assert_shows(stage_draw(model), "+2 more");
}

TEST_EACH(a_letter_of_another_layout_gets_a_hint, 3) {
    static const Key letters[] = {U'ц', U'Σ', U'ㅈ'};
    Model *model = stage_model(stage_hall());
    ck_assert_int_eq(model_press(model, letters[_i]).type, WISH_NONE);
    assert_shows(stage_draw(model), "keyboard layout");
}
