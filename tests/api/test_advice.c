/* The facts that a decision needs, in both details of the text view. */
#include "api/text/text_brief.h"
#include "api/text/text_view.h"
#include "tests/api/expect.h"
#include "tests/api/outing.h"

/* A hero of level 1 with every ability at 14, who faces north at 10,10 in a bare, lit room. */
static View bare_room(HeroClass hero_class) {
    Outing outing;
    outing_start_under(&outing, 2, 0, hero_class - CLASS_FIGHTER, MAX_TURNS);
    View view = *outing.view;
    outing_end(&outing);
    view.map = (KnownMap){.explored_box = {.left = 4, .top = 4, .right = 16, .bottom = 16}};
    memset(view.map.tiles, TILE_UNKNOWN, sizeof view.map.tiles);
    for (int y = 4; y <= 16; y++) {
        for (int x = 4; x <= 16; x++) {
            view.map.tiles[y][x] = x % 12 == 4 || y % 12 == 4 ? TILE_WALL : TILE_FLOOR;
            tileset_add(&view.map.visible, point_at(x, y));
        }
    }
    view.turn = 1;
    view.monster_count = view.item_count = view.set_piece_count = 0;
    view.interaction = (Interaction){0};
    view.hero.at = point_at(10, 10);
    view.hero.facing = NORTH;
    memset(view.hero.abilities, 14, sizeof view.hero.abilities);
    view.hero.sheet = ruleset_sheet(ruleset_find(view.rules), &view.hero);
    return view;
}

static void expect_in_both(Reply reply, const char *mention) {
    Buffer out = {0};
    View before = bare_room(reply.view->hero.hero_class);
    reply.id = SOME_ID;
    reply.before = &before;
    text_view_write(&out, &reply, false);
    expect_mention(buffer_text(&out), mention);
    buffer_clear(&out);
    text_brief_write(&out, &reply, false);
    expect_mention(buffer_text(&out), mention);
    buffer_free(&out);
}

static void expect_told(const View *view, const char *mention) {
    expect_in_both((Reply){.view = view}, mention);
}

static SeenMonster *add_orc(View *view, int x, int y) {
    SeenMonster *orc = &view->monsters[view->monster_count++];
    *orc = (SeenMonster){
        .id = view->monster_count, .kind = MONSTER_ORC, .at = point_at(x, y), .aware = true};
    return orc;
}

TEST(a_monster_has_its_distance_and_what_reaches_it) {
    View view = bare_room(CLASS_FIGHTER);
    add_orc(&view, 10, 9);
    add_orc(&view, 9, 10);
    add_orc(&view, 13, 6);
    expect_told(&view, "at 10,9; distance 1, in reach of attack\n");
    expect_told(&view, "at 9,10; distance 1, turn left to attack\n");
    expect_told(&view, "at 13,6; distance 7, out of reach\n");
    view = bare_room(CLASS_WIZARD);
    add_orc(&view, 13, 7);
    add_orc(&view, 13, 6);
    expect_told(&view, "distance 6, in reach of fire_bolt|ray_of_frost\n");
    expect_told(&view, "distance 7, in reach of fire_bolt\n");
}

TEST(a_dodge_says_which_step_keeps_the_reach_and_who_would_strike) {
    View view = bare_room(CLASS_CLERIC);
    add_orc(&view, 11, 5)->intent =
        (Intent){.kind = INTENT_FLAME, .tile_count = 1, .tiles = {view.hero.at}};
    expect_told(&view, "To dodge: move forward (keeps it in reach), or move right (keeps it in "
                       "reach), or move back, or move left. To strike back too: [\"move forward\", "
                       "\"fight 1\"]. To brace");
    add_orc(&view, 9, 10);
    expect_told(&view, "or move back; a step gives a free attack to id 2. To strike");
    view.monsters[1].conditions = UINT32_C(1) << CONDITION_OFF_BALANCE;
    expect_told(&view, "or move back. To strike");
}

TEST(a_step_that_loses_sight_of_the_monster_promises_nothing) {
    View view = bare_room(CLASS_CLERIC);
    Intent *intent = &add_orc(&view, 13, 10)->intent;
    *intent =
        (Intent){.kind = INTENT_VENOM, .tile_count = 3, .tiles = {{11, 10}, {10, 10}, {9, 10}}};
    expect_told(&view,
                "To dodge: move forward, or move back (keeps it in reach). To strike back too: "
                "[\"move back\", \"fight 1\"].");
    view.map.tiles[11][11] = view.map.tiles[11][12] = TILE_WALL;
    view.map.tiles[10][11] = TILE_UNKNOWN;
    expect_told(&view, "To dodge: move forward, or move back. To brace");
    view.map.tiles[9][10] = view.map.tiles[11][10] = TILE_WALL;
    expect_told(&view,
                "No step is safe. To cancel it: kill, stun, frighten or put to sleep. To brace");
}

TEST(an_item_says_what_it_would_change_on_the_floor_and_in_the_backpack) {
    static const struct {
        HeroClass hero_class;
        Item item;
        const char *effect;
    } cases[] = {
        {CLASS_FIGHTER, {.kind = ITEM_LONGSWORD, .bonus = 1}, "to hit 4->5, damage 1d8+2->1d8+3"},
        {CLASS_FIGHTER, {.kind = ITEM_FLAME_TONGUE}, "damage 1d8+2->1d8+2+1d6 fire"},
        {CLASS_FIGHTER, {.kind = ITEM_PLATE}, "AC 18->20"},
        {CLASS_FIGHTER, {.kind = ITEM_LONGSWORD}, "no change"},
        {CLASS_FIGHTER,
         {.kind = ITEM_GREATSWORD},
         "AC 18->16, damage 1d8+2->2d6+2, needs unequip shield first"},
        {CLASS_FIGHTER, {.kind = ITEM_STAFF_OF_FOCUS}, "damage 1d8+2->1d6+2"},
        {CLASS_WIZARD, {.kind = ITEM_LONGSWORD}, "UNTRAINED, to hit 4->2, damage 1d6+2->1d8+2"},
        {CLASS_WIZARD, {.kind = ITEM_PLATE}, "UNTRAINED: you cannot wear it"},
        {CLASS_WIZARD, {.kind = ITEM_RING_OF_FIRE_RESISTANCE}, "gain fire resistance"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        View view = bare_room(cases[i].hero_class);
        Buffer wanted = {0};
        view.items[view.item_count++] = (FloorItem){.item = cases[i].item, .at = point_at(10, 8)};
        view.hero.backpack[7] = cases[i].item;
        buffer_format(&wanted, " [%s]: 2 ahead", cases[i].effect);
        expect_told(&view, buffer_text(&wanted));
        buffer_clear(&wanted);
        buffer_format(&wanted, "- equip 7: %s%s\n", cases[i].effect,
                      cases[i].item.kind == ITEM_GREATSWORD ? ": [\"unequip shield\", \"equip 7\"]"
                                                            : "");
        expect_told(&view, buffer_text(&wanted));
        buffer_free(&wanted);
    }
}

TEST(an_untrained_weapon_in_hand_has_a_warning) {
    View view = bare_room(CLASS_WIZARD);
    view.hero.equipment[SLOT_WEAPON] = (Item){.kind = ITEM_LONGSWORD};
    expect_told(&view, "Equipped: Longsword (UNTRAINED: it costs you 2 to hit).\n");
}

TEST(every_ware_of_a_shop_is_listed) {
    View view = bare_room(CLASS_ROGUE);
    view.map.visible = (TileSet){0};
    for (int i = 0; i < 11; i++) {
        view.items[view.item_count++] = (FloorItem){.item.kind = ITEM_POTION_OF_HEALING,
                                                    .at = point_at(5 + i, 6),
                                                    .price = (uint16_t)(100 + i)};
    }
    for (int i = 0; i < 11; i++) {
        Buffer wanted = {0};
        buffer_format(&wanted, "- Potion of Healing (price %d) [", 100 + i);
        expect_told(&view, buffer_text(&wanted));
        buffer_free(&wanted);
    }
}

TEST(an_explored_floor_names_what_is_left_and_the_way_there) {
    static const char left[] = "Left on this floor:\n"
                               "- locked door (you have a key): travel 4 7, interact\n"
                               "- closed chest: take 6 6\n"
                               "- Mace (no gain): take 12 12\n"
                               "- fountain: travel 14 6, interact\n"
                               "- shop: travel 7 14\n"
                               "- stairs: descend\n";
    View view = bare_room(CLASS_FIGHTER);
    Reply reply = {.id = SOME_ID, .view = &view, .stopped = STOP_EXPLORED};
    view.map.tiles[7][4] = TILE_LOCKED_DOOR;
    expect_in_both(reply, "- locked door (you have no key) at 4,7\n- No safe way to the stairs");
    view.hero.keys = 1;
    view.map.tiles[6][6] = view.map.tiles[1][1] = TILE_CLOSED_CHEST; /* one is beyond reach */
    view.map.tiles[6][14] = TILE_FOUNTAIN;
    view.map.tiles[15][15] = TILE_STAIRS;
    view.items[view.item_count++] = (FloorItem){.item.kind = ITEM_MACE, .at = point_at(12, 12)};
    for (int x = 6; x <= 7; x++) {
        view.items[view.item_count++] =
            (FloorItem){.item.kind = ITEM_RATION, .at = point_at(x, 14), .price = 9};
    }
    expect_in_both(reply, left);
    ApiError error;
    error_set_refusal(&error, REFUSED_EXPLORED);
    for (int brief = 0; brief <= 1; brief++) {
        Buffer out = {0};
        (brief ? text_brief_write_error : text_view_write_error)(&out, &error, &reply, false);
        expect_mention(buffer_text(&out), left);
        buffer_free(&out);
    }
    reply = (Reply){
        .view = &view, .stopped = STOP_REFUSED, .listed = 3, .played = 1, .refusal = &error};
    expect_in_both(reply, left);
    expect_in_both(reply,
                   "Stopped (refused) after 1 of 3 commands: the next was refused, at no cost.\n"
                   "Refused (nothing_to_explore): Nothing within reach");
}

TEST(every_stop_but_done_says_why) {
    View view = bare_room(CLASS_FIGHTER);
    for (int stop = STOP_NONE + 1; stop < STOP_COUNT; stop++) {
        Buffer wanted = {0};
        buffer_format(&wanted, "Stopped (%s)%s", name_of(NAMES_STOP, stop),
                      stop == STOP_DONE ? ".\n" : ": ");
        expect_in_both((Reply){.view = &view, .stopped = (Stop)stop}, buffer_text(&wanted));
        buffer_free(&wanted);
    }
}

TEST(a_read_explains_the_kinds_and_champions_in_sight) {
    View view = bare_room(CLASS_FIGHTER);
    add_orc(&view, 10, 7)->kind = MONSTER_TROLL;
    add_orc(&view, 10, 6)->champion = TAG_POISONER;
    expect_told(
        &view,
        "About Troll: tier 3, hits for about 11. regenerator: Heals 5 HP each turn, unless fire");
    expect_told(&view, "About the champion (id 2): it is also poisoner: Its hits poison you");
}

static void mark_legal(View *view) {
    view->legal = (ActionSet){0};
    for (int code = 0; code < ACTION_CODE_COUNT; code++) {
        Action action;
        if (action_from_code(code, &action) && view_check(view, action) == ACCEPTED) {
            action_set_add(&view->legal, code);
        }
    }
}

static void expect_in_brief(Reply reply, const char *mention) {
    Buffer out = {0};
    reply.before = reply.before != NULL ? reply.before : reply.view;
    text_brief_write(&out, &reply, false);
    expect_mention(buffer_text(&out), mention);
    buffer_free(&out);
}

static void add_item(View *view, ItemKind kind, int x, int y) {
    view->items[view->item_count++] = (FloorItem){.item.kind = kind, .at = point_at(x, y)};
}

TEST(a_hurt_hero_is_shown_the_cures_at_hand) {
    View view = bare_room(CLASS_FIGHTER);
    view.hero.hp = 1;
    view.hero.backpack[1] = view.hero.backpack[0];
    mark_legal(&view);
    expect_in_brief((Reply){.view = &view},
                    "Next: rest short|long, feature second_wind, use potion_of_healing.\n");
}

TEST(only_what_is_worth_having_is_offered_and_by_its_place) {
    View view = bare_room(CLASS_WIZARD);
    Reply reply = {.view = &view};
    add_item(&view, ITEM_GREATSWORD, 10, 9);
    add_item(&view, ITEM_QUARTERSTAFF, 11, 9);
    view.map.tiles[8][8] = TILE_CLOSED_CHEST;
    view.map.traps[view.map.trap_count++] = (KnownTrap){TRAP_NEEDLE, {8, 8}};
    view.map.tiles[8][9] = TILE_LOCKED_CHEST;
    expect_in_brief(reply, "Next: wait.\n");
    add_item(&view, ITEM_POTION_OF_HEALING, 5, 5);
    view.hero.at = point_at(12, 12);
    expect_in_brief(reply, "Next: take 5 5 (Potion of Healing, 14 steps off).\n");
    add_item(&view, ITEM_STAFF_OF_FOCUS, 12, 14);
    view.hero.keys = 1;
    expect_in_brief(reply,
                    "Next: [\"take 12 14\", \"take 9 8\"] (Staff of Focus, locked chest).\n");
}

TEST(an_area_names_those_that_it_would_cover) {
    View view = bare_room(CLASS_WIZARD);
    view.hero.backpack[1] = view.hero.backpack[2] = (Item){.kind = ITEM_SCROLL_OF_BURNING_HANDS};
    add_orc(&view, 10, 9);
    add_orc(&view, 12, 8);
    add_orc(&view, 13, 8);
    mark_legal(&view);
    expect_told(&view,
                "use scroll_of_burning_hands 1 covers id 1+2, cast sleep 2 covers id 2+3.\n");
}

TEST(a_berserker_says_how_hard_it_hits_once_enraged) {
    View view = bare_room(CLASS_FIGHTER);
    add_orc(&view, 10, 7)->conditions = UINT32_C(1) << CONDITION_ENRAGED;
    expect_told(&view, "About Orc: tier 2, hits for about 6 (18 once enraged).");
    expect_told(&view, "enraged, hits for about 18)");
}

TEST(great_weapon_comes_with_the_list_that_wields_it) {
    View view = bare_room(CLASS_FIGHTER);
    view.hero.talent_offer[0] = TALENT_GREAT_WEAPON;
    expect_told(&view, "it takes a turn):\n");
    expect_told(&view, "[\"learn great_weapon\", \"unequip shield\", \"equip greatsword\"]\n");
}

TEST(folded_events_come_after_their_causes_and_name_their_monsters) {
    View view = bare_room(CLASS_FIGHTER);
    Party hero = {.role = ROLE_HERO};
    Party first = {ROLE_MONSTER, MONSTER_ORC, 1};
    Party second = {ROLE_MONSTER, MONSTER_ORC, 2};
    Event poison = {.type = EVENT_DAMAGE, .target = hero, .damage = 1};
    Event blessing = {.type = EVENT_CONDITION, .target = hero, .condition = CONDITION_BLESSED};
    Event events[] = {
        blessing,
        {.type = EVENT_ATTACK, .actor = hero, .target = first, .damage = 8},
        {.type = EVENT_DAMAGE, .actor = hero, .target = first, .damage = 2, .talent = TALENT_SMITE},
        {.type = EVENT_CONDITION_END, .target = hero, .condition = CONDITION_BLESSED},
        poison,
        {.type = EVENT_ATTACK, .actor = hero, .target = first},
        {.type = EVENT_SLAIN, .target = first},
        {.type = EVENT_FIND_TRAP,
         .trap = TRAP_NEEDLE,
         .roll = {.die = 15, .outcome = OUTCOME_SUCCESS}},
        poison,
        {.type = EVENT_SLAIN, .target = second},
        blessing};
    expect_in_brief(
        (Reply){.view = &view, .events = events, .event_count = COUNT(events)},
        "\nYou hit Orc 1 (1 of 2) for 8 damage. Your Smite deals 2 damage to Orc 1. You are no "
        "longer blessed. Poison burns in your veins. 2 damage. Orc 1 dies. You spot a Poison "
        "Needle! Orc 2 dies. You are blessed. (x2)\n");
}

TEST(a_stop_names_its_true_cause) {
    View view = bare_room(CLASS_FIGHTER);
    Event event = {.type = EVENT_DAMAGE, .turn = 1, .damage = 5, .set_piece = 1};
    Reply reply = {.view = &view, .events = &event, .event_count = 1, .stopped = STOP_HURT};
    expect_in_both(reply, "(hurt): you have paid the agreed price.\n");
    event.set_piece = SET_PIECE_NONE;
    expect_in_both(reply, "(hurt): you have lost much HP.\n");
    reply.stopped = STOP_FIND;
    reply.listed = 2;
    expect_in_both(reply, ": there is more to explore before you descend.\n");
    reply.listed = 0;
    event = (Event){.type = EVENT_FIND_TRAP, .turn = 1, .trap = TRAP_NEEDLE, .at = {10, 8}};
    expect_in_both(reply, "(find): there is a trap");
    view.map.tiles[8][10] = TILE_CLOSED_CHEST;
    expect_in_both(reply, "(find): the chest is trapped; take 10 8 opens it all the same.\n");
}

TEST(what_follows_from_the_turn_or_the_news_is_not_told_again) {
    View before = bare_room(CLASS_FIGHTER);
    View view = before;
    Event taking = {.type = EVENT_TAKE, .item.kind = ITEM_KEY};
    Reply reply = {.view = &view, .before = &before, .events = &taking, .event_count = 1};
    add_item(&before, ITEM_KEY, 10, 8);
    before.hero.conditions[CONDITION_BLESSED] = 30;
    view.hero.conditions[CONDITION_BLESSED] = 25;
    view.turn += 5;
    expect_in_brief(reply, "north.\nYou take a Key.\nNext: ");
    view.hero.conditions[CONDITION_BLESSED] = 30;
    expect_in_brief(reply, "Conditions (turns left): blessed 30.\n");
}

TEST(in_a_fight_a_shop_takes_one_line) {
    View before = bare_room(CLASS_FIGHTER);
    View view = before;
    add_orc(&view, 10, 9);
    add_item(&view, ITEM_PLATE, 8, 8);
    view.items[0].price = 90;
    expect_in_brief((Reply){.view = &view, .before = &before}, " (price 90) at 8,8.\nNext: ");
}
