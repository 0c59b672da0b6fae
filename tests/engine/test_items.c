/* Weapons, armor, the backpack, `interact`, shops and traps. */
#include "tests/engine/support/scene.h"

static void fill_backpack(Scene *s) {
    for (int slot = 0; slot < BACKPACK_SLOTS; slot++) {
        s->game.hero.backpack[slot].kind = ITEM_DAGGER;
    }
    scene_refresh(s);
}

static void expect_interaction(const Scene *s, InteractionKind kind, const char *name) {
    char actual[EVENT_TEXT_SIZE];
    view_interaction_name(&s->game.view, actual);
    ck_assert_int_eq(s->game.view.interaction.kind, kind);
    ck_assert_str_eq(actual, name);
}

static void mark_loot(const LootEntry *entry, bool *obtainable) {
    for (; entry->weight > 0; entry++) {
        obtainable[entry->kind] = true;
        ck_assert_int_le(entry->bonus, 3);
    }
}

SCENARIO(there_are_60_kinds_of_item_and_each_can_be_had) {
    bool obtainable[ITEM_KIND_COUNT] = {false};
    for (int tier = 1; tier <= TIER_COUNT; tier++) {
        mark_loot(RULES->loot[tier].gear, obtainable);
        mark_loot(RULES->loot[tier].supplies, obtainable);
    }
    for (int hero_class = CLASS_FIGHTER; hero_class < CLASS_COUNT; hero_class++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            obtainable[RULES->classes[hero_class].equipment[slot]] = true;
        }
    }
    ck_assert_int_ge(ITEM_KIND_COUNT - ITEM_DAGGER, 60);
    for (int kind = ITEM_DAGGER; kind < ITEM_KIND_COUNT; kind++) {
        ck_assert_msg(obtainable[kind], "%s", name_of(NAMES_ITEM, kind));
    }
}

static void expect_weapon(Scene *s, const ItemInfo *info) {
    int modifier = info->range > 0 ? 2 : 3;
    Dice dice = info->damage;
    dice.bonus = (int8_t)(modifier + info->perks.damage);
    expect_dice(TALLY(s, ATTACK, BY_HERO, .roll.outcome = OUTCOME_HIT), dice);
    const Event *hit = UNTIL(s, ATTACK, BY_HERO, .roll.outcome = OUTCOME_HIT);
    ck_assert_int_eq(hit->roll.bonus, modifier + 2 + info->perks.attack);
    ck_assert_int_eq(COUNT(s, .type = EVENT_DAMAGE, .damage_type = info->extra_type),
                     info->extra_damage.count > 0);
}

static void expect_perks(const Sheet *bare, const Sheet *now, const ItemInfo *info) {
    const Perks *perks = &info->perks;
    int armor = info->base_ac > 0 ? info->base_ac + least(info->max_dex, 2) : bare->ac;
    ck_assert_int_eq(now->ac, armor + perks->ac);
    ck_assert_int_eq(now->saves[ABILITY_CHA], bare->saves[ABILITY_CHA] + perks->saves);
    ck_assert_int_eq(now->spell_dc, bare->spell_dc + perks->spell_power);
    ck_assert_int_eq(now->stealth, bare->stealth + perks->stealth);
    ck_assert_int_eq(now->perception, bare->perception + perks->perception);
    if (info->category != CATEGORY_WEAPON) {
        ck_assert_int_eq(now->attack_bonus, bare->attack_bonus + perks->attack);
        ck_assert_int_eq(now->damage.bonus, bare->damage.bonus + perks->damage);
    }
}

SCENARIO_EACH(each_piece_of_equipment_does_what_its_row_says,
              ITEM_POTION_OF_HEALING - ITEM_DAGGER) {
    ItemKind kind = (ItemKind)(ITEM_DAGGER + _i);
    Scene s = SCENE(DUEL, .carried = kind);
    for (Slot slot = SLOT_WEAPON; slot <= SLOT_SHIELD; slot++) {
        scene_do(&s, UNEQUIP(slot));
    }
    Sheet bare = s.game.hero.sheet;
    ck_assert_int_eq(bare.ac, 10 + 2);
    scene_do(&s, EQUIP(0));
    expect_perks(&bare, &s.game.hero.sheet, &RULES->items[kind]);
    if (RULES->items[kind].category == CATEGORY_WEAPON) {
        expect_weapon(&s, &RULES->items[kind]);
    }
}

SCENARIO_EACH(jewels_halve_a_type_of_damage, 2) {
    Scene s = SCENE(DUEL, .monster = _i == 0 ? MONSTER_HELL_HOUND : MONSTER_SPECTER);
    int whole = TALLY(&s, WAIT, .roll.outcome = OUTCOME_HIT).highest;
    scene_wear(&s, _i == 0 ? ITEM_RING_OF_FIRE_RESISTANCE : ITEM_AMULET_OF_THE_GRAVE);
    ck_assert_int_eq(TALLY(&s, WAIT, .roll.outcome = OUTCOME_HIT).highest, (whole + 1) / 2);
}

SCENARIO_EACH(jewels_keep_off_a_condition, 3) {
    static const ItemKind jewels[] = {ITEM_RING_OF_FREE_ACTION, ITEM_AMULET_OF_PURITY,
                                      ITEM_AMULET_OF_COURAGE};
    static const MonsterKind causes[] = {MONSTER_GHOUL, MONSTER_GIANT_SPIDER, MONSTER_WRAITH};
    Scene s = SCENE(DUEL, .monster = causes[_i], .carried = jewels[_i]);
    ck_assert_int_gt(TALLY(&s, WAIT, .type = EVENT_CONDITION).games, 0);
    ck_assert_int_eq(TALLY(&s, EQUIP(0), .type = EVENT_CONDITION).games, 0);
}

SCENARIO(an_amulet_of_mending_adds_to_healing) {
    Scene s = SCENE("@");
    scene_set_hp(&s, 1);
    int plain = TALLY(&s, SHORT_REST, .type = EVENT_SHORT_REST).highest;
    scene_wear(&s, ITEM_AMULET_OF_MENDING);
    ck_assert_int_gt(TALLY(&s, SHORT_REST, .type = EVENT_SHORT_REST).highest, plain);
}

SCENARIO(untrained_armor_is_refused_and_an_untrained_weapon_loses_proficiency) {
    Scene s = SCENE("@", .hero = CLASS_WIZARD, .carried = ITEM_LEATHER);
    ck_assert_int_eq(scene_refusal(&s, EQUIP(0)), REFUSED_UNTRAINED);
    s = SCENE("@", .hero = CLASS_WIZARD, .carried = ITEM_LONGSWORD);
    scene_do(&s, EQUIP(0));
    ck_assert_int_eq(s.game.hero.sheet.attack_bonus, 3);
}

SCENARIO(a_finesse_weapon_takes_the_better_of_str_and_dex) {
    Scene s = SCENE("@");
    s.game.hero.abilities[ABILITY_DEX] = 20;
    scene_wear(&s, ITEM_RAPIER);
    ck_assert_int_eq(s.game.hero.sheet.damage.bonus, 5);
    scene_wear(&s, ITEM_MACE);
    ck_assert_int_eq(s.game.hero.sheet.damage.bonus, 3);
}

SCENARIO(a_two_handed_weapon_and_a_shield_exclude_each_other) {
    Scene s = SCENE("@", .carried = ITEM_GREATSWORD);
    ck_assert_int_eq(scene_refusal(&s, EQUIP(0)), REFUSED_HANDS_FULL);
    scene_do(&s, UNEQUIP(SLOT_SHIELD));
    ck_assert_int_eq(scene_refusal(&s, UNEQUIP(SLOT_SHIELD)), REFUSED_NOT_WORN);
    scene_do(&s, EQUIP(0));
    ck_assert_int_eq(scene_refusal(&s, EQUIP(1)), REFUSED_HANDS_FULL);
}

SCENARIO(a_slot_keeps_its_number_until_it_is_emptied) {
    Scene s = SCENE("@!!", .carried = ITEM_ANTIDOTE);
    const Item *backpack = s.game.view.hero.backpack;
    scene_do(&s, INTERACT);
    scene_do(&s, USE(0));
    ck_assert(backpack[0].kind == ITEM_NONE && backpack[1].kind == ITEM_MACE);
    scene_do(&s, FORWARD);
    scene_do(&s, INTERACT);
    ck_assert_int_eq(backpack[0].kind, ITEM_MACE);
}

SCENARIO(a_full_backpack_refuses_items_but_not_gold) {
    Scene s = SCENE("$@!");
    fill_backpack(&s);
    ck_assert_int_eq(scene_refusal(&s, INTERACT), REFUSED_BACKPACK_FULL);
    ck_assert_int_eq(scene_refusal(&s, UNEQUIP(SLOT_ARMOR)), REFUSED_BACKPACK_FULL);
    scene_do(&s, TURN(SIDE_BEHIND));
    expect_text(UNTIL(&s, INTERACT, .type = EVENT_TAKE), "You take 10 gold.");
}

SCENARIO_EACH(walking_takes_gold_keys_and_rations_and_nothing_else, 3) {
    static const ItemKind kinds[] = {ITEM_KEY, ITEM_RATION, ITEM_MACE};
    Scene s = SCENE("@$!P", .item = kinds[_i]);
    const Hero *hero = &s.game.view.hero;
    for (int step = 0; step < 3; step++) {
        scene_do(&s, FORWARD);
    }
    ck_assert(hero->gold == SCENE_GOLD && s.game.view.score == SCENE_GOLD * RULES->score->per_gold);
    ck_assert(hero->keys == (_i == 0) && hero->rations == 2 + (_i == 1));
    ck_assert_int_eq(s.game.view.item_count, 1 + (_i == 2));
}

SCENARIO(drops_spill_to_the_nearest_free_tile_but_never_stairs_or_a_door) {
    Scene s = SCENE(".>@'.#.");
    static const int columns[] = {2, 0, 4, 6};
    fill_backpack(&s);
    for (uint8_t slot = 0; slot < 4; slot++) {
        scene_do(&s, DROP(slot));
        ck_assert_ptr_nonnull(level_item_at(&s.game.level, scene_at(columns[slot], 0)));
    }
}

SCENARIO(a_slain_monster_drops_what_it_carried) {
    Scene s = SCENE("@M");
    scene_monster(&s, 0)->loot = (Loot){.item.kind = ITEM_ANTIDOTE};
    scene_set_monster_hp(&s, 0, 1);
    expect_text(UNTIL(&s, ATTACK, .type = EVENT_LOOT), "An Antidote falls to the floor.");
    expect_interaction(&s, INTERACTION_TAKE, "Antidote");
}

SCENARIO(interact_tries_ahead_then_underfoot_then_closes_a_door) {
    Scene s = SCENE("#!#\n"
                    ">@'\n"
                    "#~#",
                    .carried = ITEM_DAGGER);
    expect_interaction(&s, INTERACTION_CLOSE, "Door");
    scene_do(&s, DROP(0));
    expect_interaction(&s, INTERACTION_TAKE, "Dagger");
    scene_do(&s, TURN(SIDE_LEFT));
    expect_interaction(&s, INTERACTION_TAKE, "Mace");
    scene_do(&s, TURN(SIDE_LEFT));
    expect_interaction(&s, INTERACTION_DESCEND, "Stairs");
    scene_do(&s, TURN(SIDE_LEFT));
    expect_interaction(&s, INTERACTION_DRINK, "Fountain");
}

SCENARIO(a_rogue_disarms_a_chest_before_opening_it) {
    Scene s = SCENE("@N", .hero = CLASS_ROGUE);
    UNTIL(&s, SEARCH, .type = EVENT_FIND_TRAP);
    expect_interaction(&s, INTERACTION_DISARM, "Poison Needle");
    UNTIL(&s, INTERACT, .roll.outcome = OUTCOME_SUCCESS);
    expect_interaction(&s, INTERACTION_OPEN, "Chest");
    ck_assert_int_eq(TALLY(&s, INTERACT, .type = EVENT_TRAP).games, 0);
}

SCENARIO(a_door_opens_and_closes_but_not_on_a_monster) {
    Scene s = SCENE("@+Z");
    scene_monster(&s, 0)->conditions[CONDITION_ASLEEP] = 100;
    ck_assert_int_eq(scene_refusal(&s, FORWARD), REFUSED_DOOR);
    scene_do(&s, INTERACT);
    ck_assert_int_eq(s.game.view.monster_count, 1);
    Scene blocked = s;
    scene_do(&s, INTERACT);
    ck_assert_int_eq(s.game.view.monster_count, 0);
    level_move_monster(&blocked.game.level, scene_monster(&blocked, 0), scene_at(1, 0));
    scene_refresh(&blocked);
    expect_interaction(&blocked, INTERACTION_NONE, "");
    ck_assert_int_eq(scene_refusal(&blocked, FORWARD), REFUSED_MONSTER);
}

SCENARIO_EACH(a_lock_takes_one_key, 2) {
    Scene s = SCENE(_i == 0 ? "@=" : "@L");
    ck_assert_int_eq(scene_refusal(&s, INTERACT), REFUSED_NO_KEY);
    s.game.hero.keys = 2;
    scene_refresh(&s);
    scene_do(&s, INTERACT);
    ck_assert_int_eq(s.game.hero.keys, 1);
    ck_assert_int_eq(view_tile(&s.game.view, scene_at(1, 0)),
                     _i == 0 ? TILE_OPEN_DOOR : TILE_OPEN_CHEST);
}

SCENARIO(a_chest_yields_its_gold_and_its_item_once) {
    Scene s = SCENE("@C");
    scene_do(&s, INTERACT);
    scene_do(&s, INTERACT);
    ck_assert(s.game.hero.gold == SCENE_GOLD && s.game.hero.backpack[0].kind == ITEM_MACE);
    ck_assert_int_eq(scene_refusal(&s, INTERACT), REFUSED_NO_INTERACTION);
}

SCENARIO(a_fountain_heals_cures_poison_may_bless_and_runs_dry) {
    Scene s = SCENE("@~");
    scene_set_hp(&s, 1);
    scene_set_condition(&s, CONDITION_POISONED, 5);
    int blessings = TALLY(&s, INTERACT, .condition = CONDITION_BLESSED).games;
    ck_assert(blessings > 0 && blessings < TALLY_GAMES);
    scene_do(&s, INTERACT);
    ck_assert(s.game.hero.hp == 1 + SCENE_HP / 2 && !hero_is(&s.game.hero, CONDITION_POISONED));
    ck_assert_int_eq(scene_refusal(&s, INTERACT), REFUSED_NO_INTERACTION);
}

static void turn_about(Scene *s) {
    s->game.hero.facing = direction_turn(s->game.hero.facing, 2);
    scene_refresh(s);
}

SCENARIO(an_item_that_comes_or_goes_behind_the_hero_is_noticed_on_turning_back) {
    Scene s = SCENE("@...");
    FloorItem dagger = {.item.kind = ITEM_DAGGER, .at = scene_at(3, 0)};
    turn_about(&s);
    level_add_item(&s.game.level, dagger);
    scene_refresh(&s);
    ck_assert_int_eq(s.game.view.item_count, 0);
    turn_about(&s);
    ck_assert_ptr_nonnull(view_item_at(&s.game.view, dagger.at));
    turn_about(&s);
    level_remove_item(&s.game.level, level_item_at(&s.game.level, dagger.at));
    scene_refresh(&s);
    ck_assert_int_eq(s.game.view.item_count, 1);
    turn_about(&s);
    ck_assert_int_eq(s.game.view.item_count, 0);
}

SCENARIO(a_ware_costs_its_shown_price_which_cha_lowers) {
    Scene s = SCENE("@P");
    ck_assert_int_eq(s.game.view.items[0].price, SCENE_PRICE);
    s.game.hero.abilities[ABILITY_CHA] = 14;
    s.game.hero.gold = s.game.hero.gold_found = 89;
    scene_refresh(&s);
    expect_interaction(&s, INTERACTION_BUY, "Mace");
    ck_assert_int_eq(scene_refusal(&s, INTERACT), REFUSED_NO_GOLD);
    s.game.hero.gold = s.game.hero.gold_found = 90;
    scene_refresh(&s);
    expect_text(UNTIL(&s, INTERACT, .type = EVENT_BUY), "You buy a Mace for 90 gold.");
    ck_assert(s.game.hero.gold == 0 && s.game.view.score == 90 * RULES->score->per_gold);
}

SCENARIO_EACH(each_floor_trap_springs_shows_itself_and_stays_armed, TRAP_NEEDLE - TRAP_DART) {
    TrapKind kind = (TrapKind)(TRAP_DART + _i);
    const TrapRule *rule = &RULES->traps[kind];
    Scene s = SCENE("@T", .trap = kind, .floor = 4);
    Outcome prevails = rule->attacks ? OUTCOME_HIT : OUTCOME_FAILURE;
    Dice dice = rule->damage;
    dice.count = (uint8_t)(2 * dice.count);
    ck_assert_int_eq(view_tile(&s.game.view, scene_at(1, 0)), TILE_FLOOR);
    expect_dice(TALLY(&s, FORWARD, .trap = kind, .roll.outcome = prevails), dice);
    expect_text(UNTIL(&s, FORWARD, .type = EVENT_TRAP), rule->sprung);
    ck_assert_int_eq(view_trap_at(&s.game.view, scene_at(1, 0))->kind, kind);
    scene_do(&s, MOVE(SIDE_BEHIND));
    ck_assert_int_eq(TALLY(&s, FORWARD, .type = EVENT_TRAP).games, TALLY_GAMES);
}

SCENARIO_EACH(gas_and_a_needle_poison_only_on_a_failed_save, 2) {
    Scene s = SCENE(_i == 0 ? "@T" : "@N", .trap = TRAP_GAS);
    Action action = _i == 0 ? FORWARD : INTERACT;
    ck_assert_int_eq(TALLY(&s, action, .condition = CONDITION_POISONED).games,
                     TALLY(&s, action, .roll.outcome = OUTCOME_FAILURE).games);
    UNTIL(&s, action, .condition = CONDITION_POISONED);
    ck_assert_int_eq(s.game.level.trap_count, _i == 0);
}

SCENARIO_EACH(an_alarm_glyph_rouses_far_monsters_unless_smothered, 2) {
    Scene s = SCENE("@T+.....W", .trap = TRAP_ALARM_GLYPH);
    UNTIL(&s, FORWARD, .roll.outcome = _i == 0 ? OUTCOME_FAILURE : OUTCOME_SUCCESS);
    ck_assert_int_eq(scene_monster(&s, 0)->mind == MIND_HUNTING, _i == 0);
}

SCENARIO(a_teleport_glyph_throws_the_hero_to_a_room_but_never_into_a_vault) {
    Scene s = SCENE("@T#..#..", .trap = TRAP_TELEPORT_GLYPH);
    Level *level = &s.game.level;
    level->rooms[level->room_count++] = (Room){.box = {4, 1, 5, 1}};
    level->rooms[level->room_count++] = (Room){.box = {7, 1, 8, 1}, .role = ROOM_VAULT};
    for (uint8_t die = 1; die <= 8; die++) {
        Scene thrown = s;
        UNTIL(&thrown, FORWARD, .type = EVENT_SAVE, .roll.die = die);
        ck_assert_ptr_eq(level_room_at(level, thrown.game.hero.at), &level->rooms[0]);
    }
}

SCENARIO(a_search_finds_secret_doors_and_traps_within_two_tiles_only) {
    Scene s = SCENE("TT.@.S\n"
                    "######\n"
                    "###T##");
    const View *view = &s.game.view;
    UNTIL(&s, SEARCH, .type = EVENT_SEARCH, .roll.outcome = OUTCOME_FAILURE);
    ck_assert(view_tile(view, scene_at(5, 0)) == TILE_WALL && view->map.trap_count == 0);
    UNTIL(&s, SEARCH, .type = EVENT_SEARCH, .roll.outcome = OUTCOME_SUCCESS);
    ck_assert_int_eq(view_tile(view, scene_at(5, 0)), TILE_CLOSED_DOOR);
    ck_assert(view->map.trap_count == 1 && view_tile(view, scene_at(1, 0)) == TILE_TRAP);
}

SCENARIO(a_trap_is_noticed_in_passing_by_wis_and_by_one_roll) {
    Scene s = SCENE("@..T");
    int keen = TALLY(&s, FORWARD, .type = EVENT_FIND_TRAP).games;
    s.game.hero.abilities[ABILITY_WIS] = 3;
    scene_refresh(&s);
    ck_assert_int_lt(TALLY(&s, FORWARD, .type = EVENT_FIND_TRAP).games, keen);
    s.game.hero.abilities[ABILITY_WIS] = 20;
    scene_refresh(&s);
    scene_do(&s, FORWARD);
    ck_assert_int_eq(TALLY(&s, WAIT, .type = EVENT_FIND_TRAP).games, 0);
}
