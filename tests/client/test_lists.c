/* The inventory, the spellbook and the shop. */
#include <stdio.h>

#include "client/draw/layout.h"
#include "client/game/lore.h"
#include "tests/client/stage.h"

#define assert_sends(model, keys, line) \
    ck_assert_str_eq(stage_command(stage_type(model, keys)), line)

static Model *opened(const ReceivedReply *reply, const char *key) {
    Model *model = stage_model(reply);
    stage_type(model, key);
    return model;
}

static void wear(ReceivedReply *reply, Slot slot, Item item) {
    reply->view.hero.equipment[slot] = item;
    item_name(ruleset_find(1), item, reply->labels.equipment[slot]);
}

static ReceivedReply *jumbled_pack(void) {
    static const ItemKind kinds[] = {ITEM_SCROLL_OF_FIREBALL, ITEM_POTION_OF_HEALING, ITEM_MACE,
                                     ITEM_POTION_OF_HEALING, ITEM_MACE};
    ReceivedReply *reply = REPLY("@");
    for (int slot = 0; slot < LENGTH(kinds); slot++) {
        stage_pack(reply, slot, (Item){.kind = kinds[slot], .bonus = slot == 4 ? 2 : 0});
    }
    return reply;
}

TEST(the_inventory_groups_and_stacks_and_a_letter_chooses) {
    static const char *const lines[] = {
        "Weapons", "►a Mace +2 ▲",          " b Mace  ", "Potions",     " c Potion of Healing ×2",
        "Scrolls", " f Scroll of Fireball", "Equipped",  " 1 Longsword"};
    Model *model = opened(jumbled_pack(), "i");
    Canvas screen = stage_draw(model);
    for (int i = 1; i < LENGTH(lines); i++) {
        assert_shows(screen, lines[i - 1]);
        ck_assert_int_lt(stage_find(screen, lines[i - 1]).y, stage_find(screen, lines[i]).y);
    }
    assert_sends(model, "F", "");
    assert_sends(model, "u", "use 0");
    assert_sends(model, "cd", "drop 1");
    assert_sends(model, "b\r", "equip 2");
    assert_sends(model, "2e", "unequip armor");
}

TEST(rows_take_clicks_and_the_wheel) {
    Model *model = opened(jumbled_pack(), "i");
    ck_assert_str_eq(stage_command(stage_click(model, "c Potion")), "");
    ck_assert_str_eq(stage_command(stage_click(model, "c Potion")), "use 1");
    model_press(model, KEY_WHEEL_DOWN);
    assert_shows(stage_draw(model), "►f Scroll");
    Action aimed = model->overlay.kind->aim(&model->overlay, &model->situation);
    ck_assert_int_eq(aimed.type, ACTION_USE);
    ck_assert_int_eq(aimed.argument, 0);
}

TEST(the_cursor_goes_with_gear_and_stays_with_a_stack) {
    ReceivedReply *reply = jumbled_pack();
    Model *model = opened(reply, "ibe");
    assert_shows(stage_draw(model), "►b Mace"); /* as after a refusal */
    wear(reply, SLOT_WEAPON, (Item){.kind = ITEM_MACE});
    stage_pack(reply, 2, (Item){.kind = ITEM_LONGSWORD});
    model_update(model, reply);
    assert_shows(stage_draw(model), "►1 Mace");
    stage_type(model, "2e");
    wear(reply, SLOT_ARMOR, (Item){0});
    stage_pack(reply, 5, (Item){.kind = ITEM_SCALE_MAIL});
    model_update(model, reply);
    assert_shows(stage_draw(model), "►h Scale Mail");
    assert_sends(model, "cu", "use 1");
    stage_pack(reply, 1, (Item){0});
    model_update(model, reply);
    assert_sends(model, "d", "drop 3");
    stage_pack(reply, 3, (Item){0});
    model_update(model, reply);
    assert_shows(stage_draw(model), "►f Scroll of Fireball");
}

TEST(a_stack_keeps_its_letter_and_a_freed_one_is_not_given_out_at_once) {
    ReceivedReply *reply = REPLY("@");
    stage_pack(reply, 0, (Item){.kind = ITEM_ANTIDOTE});
    stage_pack(reply, 1, (Item){.kind = ITEM_SCROLL_OF_FIREBALL});
    Model *model = opened(reply, "i");
    stage_pack(reply, 0, (Item){.kind = ITEM_DAGGER});
    model_update(model, reply);
    assert_shows(stage_draw(model), "b Scroll of Fireball");
    assert_shows(stage_draw(model), "c Dagger");
    for (int bonus = 0; bonus < 3 * LETTER_COUNT; bonus++) {
        stage_pack(reply, 0, (Item){.kind = ITEM_MACE, .bonus = (uint8_t)(bonus % 2)});
        model_update(model, reply);
        assert_sends(model, "bd", "drop 1");
    }
}

TEST(enter_once_too_often_does_nothing_when_the_item_is_used_up) {
    ReceivedReply *reply = REPLY("@");
    stage_pack(reply, 0, (Item){.kind = ITEM_POTION_OF_HEALING});
    Model *model = opened(reply, "i");
    assert_sends(model, "\r", "use 0");
    stage_pack(reply, 0, (Item){0});
    model_update(model, reply);
    assert_shows(stage_draw(model), "That was the last.");
    assert_sends(model, "\r\re", "");
    assert_sends(model, "a\r \r", "");
    assert_sends(model, "1\r", "unequip weapon");
}

/* Every kind of item passes through a pack of twenty, beside five that are worn. */
TEST(a_full_inventory_shows_whole_names_and_details_and_a_key_for_each) {
    enum { STRIDE = 3 };
    const Ruleset *rules = ruleset_find(1);
    ItemKind kinds[ITEM_KIND_COUNT];
    int count = 0;
    for (ItemKind kind = 0; kind != ITEM_KIND_COUNT; kind++) {
        kinds[count] = kind;
        count += ruleset_item(rules, kind) != NULL && !item_is_counted(kind);
    }
    for (int first = 0; first < STRIDE + count % STRIDE + 1; first++) {
        ReceivedReply *reply = REPLY("@");
        wear(reply, SLOT_RING, (Item){.kind = ITEM_RING_OF_PROTECTION});
        wear(reply, SLOT_AMULET, (Item){.kind = ITEM_AMULET_OF_MENDING});
        for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
            ItemKind kind = kinds[(first + slot * count / BACKPACK_SLOTS) % count];
            bool is_gear = ruleset_item(rules, kind)->category <= CATEGORY_SHIELD;
            stage_pack(reply, slot, (Item){kind, is_gear ? 3 : 0, is_gear});
        }
        Model *model = opened(reply, "i");
        uint32_t dropped = 0;
        for (const char *key = "abcfghijklmnopqrtvxy"; *key != '\0'; key++) {
            int slot = stage_type(model, (char[]){*key, 'd', '\0'}).command.action.argument;
            char row[2 * ITEM_NAME_SIZE];
            snprintf(row, sizeof row, "►%c %s ", *key, reply->labels.backpack[slot]);
            Canvas screen = stage_draw(model);
            assert_shows(screen, row);
            assert_shows(screen, "│ Enter ");
            assert_shows(screen, reply->labels.equipment[SLOT_AMULET]);
            dropped |= 1U << slot;
        }
        ck_assert_uint_eq(dropped, (1U << BACKPACK_SLOTS) - 1);
    }
}

TEST(only_gear_that_gives_up_nothing_is_an_upgrade) {
    ReceivedReply *reply = REPLY("@");
    const View *view = &reply->view;
    reply->view.hero.sheet = ruleset_sheet(ruleset_find(1), &view->hero);
    ck_assert(lore_is_upgrade(view, (Item){.kind = ITEM_LONGSWORD, .bonus = 1}));
    ck_assert(lore_is_upgrade(view, (Item){.kind = ITEM_RING_OF_PROTECTION}));
    ck_assert(!lore_is_upgrade(view, (Item){.kind = ITEM_LONGSWORD}));
    ck_assert(!lore_is_upgrade(view, (Item){.kind = ITEM_DAGGER}));
    ck_assert(!lore_is_upgrade(view, (Item){.kind = ITEM_POTION_OF_HEALING}));
    ck_assert(!lore_is_upgrade(view, (Item){.kind = ITEM_GREATSWORD}));
    ck_assert_str_eq(lore_comparison(view, (Item){.kind = ITEM_GREATSWORD}).text,
                     "AC 17 → 15. Damage 1d8+3 → 2d6+3. Take off your shield first.");
}

static ReceivedReply *archmage(void) {
    ReceivedReply *reply = REPLY("@");
    Hero *hero = &reply->view.hero;
    stage_wizard(reply);
    hero->level = MAX_LEVEL;
    hero->abilities[ABILITY_INT] = 18;
    hero->spells |= 1U << SPELL_SCORCHING_RAY | 1U << SPELL_FIREBALL;
    hero->spell_slots[2] = (Uses){2, 3};
    hero->sheet = ruleset_sheet(ruleset_find(1), hero);
    return reply;
}

TEST(the_spellbook_gives_this_heros_numbers_and_costs) {
    Model *model = opened(archmage(), "b");
    assert_shows(stage_draw(model), "3d8 free");
    assert_shows(stage_draw(model), "3d8 fire damage. Range 7. +8 to hit.");
    stage_click(model, "Scorching Ray");
    assert_shows(stage_draw(model), "4×2d6   L3");
    assert_shows(stage_draw(model), "Spends a level 3 slot, as no lower one is left: you have 2.");
    Action aimed = model->overlay.kind->aim(&model->overlay, &model->situation);
    ck_assert_int_eq(aimed.type, ACTION_CAST);
    ck_assert_int_eq(aimed.argument, SPELL_SCORCHING_RAY);
    stage_click(model, "Fireball");
    assert_shows(stage_draw(model), "A DC 16 DEX save");
    ck_assert_str_eq(stage_command(stage_click(model, "6d6   L3")), "cast fireball");
}

TEST(an_item_does_not_grow_with_the_level_but_takes_the_heros_gear) {
    ReceivedReply *reply = archmage();
    wear(reply, SLOT_AMULET, (Item){.kind = ITEM_AMULET_OF_MENDING});
    ck_assert_str_eq(lore_own_item(&reply->view, (Item){.kind = ITEM_SCROLL_OF_FIREBALL}).text,
                     "6d6 fire damage. Range 7, radius 2. A DC 16 DEX save halves it.");
    Dice plain = ruleset_item_effect(ruleset_find(1), ITEM_POTION_OF_HEALING)->dice;
    plain.bonus += 2;
    ck_assert_ptr_nonnull(
        strstr(lore_own_item(&reply->view, (Item){.kind = ITEM_POTION_OF_HEALING}).text,
               lore_dice(plain).text));
}

static ReceivedReply *shop(void) {
    ReceivedReply *reply = REPLY("!/$", ".@.");
    reply->view.items[0].price = 15;
    reply->view.items[1].price = 120;
    return reply;
}

TEST(the_shop_lists_prices_and_changes_and_enter_buys) {
    Model *model = opened(shop(), "p");
    Canvas screen = stage_draw(model);
    assert_shows(screen, "You have 15 gold");
    assert_shows(screen, "120  105 short  Attack +5 → +6. Damage 1d8+3 → 1d6+4.");
    assert_shows(screen, " 15  can buy    Heals ");
    assert_hides(screen, " c Gold");
    Wish wish = stage_type(model, "\r");
    ck_assert_int_eq(wish.command.goal.type, GOAL_TAKE_TILE);
    ck_assert_msg(model->overlay.kind == &SHOP_OVERLAY, "the list stays under a refusal");
    stage_type(model, "B");
    wish = stage_click(model, "b Potion");
    ck_assert(wish.command.is_journey);
    ck_assert(point_equals(wish.command.goal.at, model->situation.view.items[0].at));
    ck_assert_ptr_null(model->overlay.kind);
}

TEST(the_shop_says_when_there_is_none_or_no_room) {
    assert_shows(stage_draw(opened(stage_hall(), "p")), "You know of no shop");
    ReceivedReply *reply = shop();
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        stage_pack(reply, slot, (Item){.kind = ITEM_POTION_OF_HEALING});
    }
    Canvas screen = stage_draw(opened(reply, "pb"));
    assert_shows(screen, "no room");
    assert_shows(screen, "You carry 20.");
}
