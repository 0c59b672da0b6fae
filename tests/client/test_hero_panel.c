/* The Hero panel with the most that the rules can put in it, and the quick slots. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/draw/layout.h"
#include "client/game/lore.h"
#include "client/session/slots.h"
#include "tests/client/stage.h"

/* A hero as a game under the newest rules makes one, but of any level. */
static ReceivedReply *hero_of(HeroClass hero_class, int level) {
    ReceivedReply *reply = REPLY("#@#");
    const Ruleset *rules = ruleset_find(RULES_NEWEST);
    Hero *hero = &reply->view.hero;
    reply->view.rules = RULES_NEWEST;
    hero->hero_class = hero_class;
    hero->level = (uint8_t)level;
    hero->features = 0;
    hero->abilities[ABILITY_WIS] = 20;
    for (Spell spell = 0; spell != SPELL_COUNT; spell++) {
        const SpellInfo *info = ruleset_spell(rules, spell);
        if (info != NULL && info->hero_class == hero_class && info->learned_at <= level) {
            hero->spells |= UINT64_C(1) << spell;
        }
    }
    for (Feature feature = 0; feature != FEATURE_COUNT; feature++) {
        const FeatureInfo *info = ruleset_feature(rules, feature);
        if (info != NULL && info->hero_class == hero_class && info->level <= level) {
            hero->features |= 1U << feature;
            hero->feature_uses[feature] = (Uses){info->uses, info->uses};
        }
    }
    for (int i = 0; i < SPELL_LEVELS && hero->spells != 0; i++) {
        uint8_t count = ruleset_level(rules, level).slots[i];
        hero->spell_slots[i] = (Uses){count, count};
    }
    return reply;
}

/* In each slot, what has the longest name. */
static void wear_longest(ReceivedReply *reply) {
    const Ruleset *rules = ruleset_find(reply->view.rules);
    for (ItemKind kind = 0; kind != ITEM_KIND_COUNT; kind++) {
        int slot = ruleset_item_slot(rules, kind);
        Item item = {.kind = kind, .bonus = slot < SLOT_RING ? 3 : 0};
        char name[ITEM_NAME_SIZE];
        if (slot >= 0 && item_name(rules, item, name) > strlen(reply->labels.equipment[slot])) {
            reply->view.hero.equipment[slot] = item;
            memcpy(reply->labels.equipment[slot], name, sizeof name);
        }
    }
}

static Canvas hero_panel(const Model *model) {
    return canvas_part(stage_draw(model),
                       rect_inset(layout_for(model->width, model->height).stats, 1, 1));
}

static void expect_whole(const Model *model, const ReceivedReply *reply) {
    Canvas panel = hero_panel(model);
    assert_shows(panel, reply->view.name);
    assert_shows(panel, "AC: 17");
    assert_shows(panel, "CHA  9 (-1)");
    assert_shows(panel, "400/550");
    assert_shows(panel, "Keys ");
    assert_shows(panel, "Healing 0");
    for (Slot slot = 0; slot != SLOT_COUNT; slot++) {
        assert_shows(panel, reply->labels.equipment[slot]);
    }
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        Action power = model->situation.slots.powers[slot];
        if (action_is_power(power)) {
            char text[64];
            snprintf(text, sizeof text, "%d %s ", slot + 1, power_title(&reply->view, power));
            assert_shows(panel, text);
        }
    }
}

TEST_EACH(every_class_at_every_level_shows_whole_names_and_all_its_dice, 4 * MAX_LEVEL) {
    static const HeroClass classes[] = {CLASS_FIGHTER, CLASS_ROGUE, CLASS_CLERIC, CLASS_WIZARD};
    ReceivedReply *reply = hero_of(classes[_i % 4], _i / 4 + 1);
    wear_longest(reply);
    reply->view.hero.conditions[CONDITION_POISONED] = 2;
    reply->view.hero.conditions[CONDITION_MAGE_ARMOR] = 300;
    Model *model = stage_model(reply);
    expect_whole(model, reply);
    Canvas panel = hero_panel(model);
    assert_shows(panel, "POISONED (2) MAGE ARMOR (300)");
    if (reply->view.hero.spells == 0) {
        assert_shows(panel, "Dmg ");
    }
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        Effect effect = power_effect(&reply->view, model->situation.slots.powers[slot]);
        if (effect.dice.count > 0) {
            assert_shows(panel, lore_dice(effect.dice).text);
        }
    }
}

static ReceivedReply *laden_cleric(void) {
    ReceivedReply *reply = hero_of(CLASS_CLERIC, MAX_LEVEL);
    wear_longest(reply);
    snprintf(reply->view.name, NAME_SIZE, "Wilhelmina Featherstonehaugh III");
    reply->view.hero.equipment[SLOT_WEAPON].corrosion = 1;
    reply->view.hero.equipment[SLOT_ARMOR].corrosion = 1;
    reply->view.hero.conditions[CONDITION_FRIGHTENED] = 3;
    reply->view.hero.conditions[CONDITION_SPIRITUAL_WEAPON] = 10;
    reply->view.hero.conditions[CONDITION_SPIRIT_GUARDIANS] = 10;
    reply->view.hero.conditions[CONDITION_DEATH_WARD] = 300;
    reply->view.hero.talents = UINT64_C(1) << TALENT_SMITE;
    return reply;
}

TEST(the_longest_of_everything_keeps_its_names_and_counts_what_is_left_out) {
    ReceivedReply *reply = laden_cleric();
    Model *model = stage_model(reply);
    expect_whole(model, reply);
    assert_shows(hero_panel(model), "FRIGHTENED (3)");
}

TEST(a_large_terminal_shows_all_of_it) {
    ReceivedReply *reply = laden_cleric();
    Model *model = stage_model(reply);
    model->width = 160;
    model->height = 50;
    expect_whole(model, reply);
    const char *const texts[] = {"F Turn Undead",         "Hit dice 3",      "Smite",
                                 "3d8 radiant  free",     "6d8+25 HP    L5", "1d8+5/turn force",
                                 "SPIRIT GUARDIANS (10)", "DEATH WARD (300)"};
    for (int i = 0; i < LENGTH(texts); i++) {
        assert_shows(hero_panel(model), texts[i]);
    }
}

TEST(a_slot_shows_the_dice_of_the_spell_slot_that_it_would_spend) {
    ReceivedReply *reply = hero_of(CLASS_WIZARD, 3);
    reply->view.hero.spell_slots[0].left = 0;
    Model *model = stage_model(reply);
    model->height = 50;
    assert_shows(hero_panel(model), "4d4+3 force    L2");
    assert_shows(hero_panel(model), "3×2d6 fire    L2");
    reply->view.hero.spell_slots[1].left = 0;
    model_update(model, reply);
    assert_shows(hero_panel(model), "3d4+3 force spent");
}

TEST(a_rogue_who_has_hidden_is_told_of_the_wait_and_not_called_exposed) {
    ReceivedReply *reply = hero_of(CLASS_ROGUE, 1);
    reply->view.hero.conditions[CONDITION_HIDDEN] = 12;
    reply->view.hero.conditions[CONDITION_EXPOSED] = 4;
    Canvas panel = hero_panel(stage_model(reply));
    assert_shows(panel, "HIDDEN (12) HIDE COOLDOWN (4)");
    assert_shows(panel, "wait 4");
}

static Canvas spellbook_of(const ReceivedReply *reply) {
    Model *model = stage_model(reply);
    stage_type(model, "b");
    return stage_draw(model);
}

TEST(the_spellbook_tells_a_wait_to_hide_from_a_use_that_is_spent) {
    ReceivedReply *reply = hero_of(CLASS_ROGUE, 1);
    assert_shows(spellbook_of(reply), "Free, with a short wait after each try.");
    reply->view.hero.conditions[CONDITION_EXPOSED] = 4;
    Canvas book = spellbook_of(reply);
    assert_shows(book, "wait 4");
    assert_shows(book, "You can try again in 4 turns.");
    assert_hides(book, "Spent");
}

TEST_EACH(the_spellbook_keeps_names_whole_and_calls_a_spell_with_no_slot_spent, 2) {
    ReceivedReply *reply = hero_of(_i == 0 ? CLASS_WIZARD : CLASS_CLERIC, MAX_LEVEL);
    for (int i = 0; i < SPELL_LEVELS; i++) {
        reply->view.hero.spell_slots[i].left = 0;
    }
    Canvas book = spellbook_of(reply);
    assert_shows(book, "3d8 free");
    assert_shows(book, _i == 0 ? "6d6 spent" : "1d6/turn spent");
    Action powers[MOST_POWERS];
    for (int i = powers_list(&reply->view, powers) - 1; i >= 0; i--) {
        assert_shows(book, words_of(" %s ", power_title(&reply->view, powers[i])).text);
    }
}

TEST(a_click_on_a_slot_presses_its_key) {
    Model *model = stage_model(hero_of(CLASS_WIZARD, MAX_LEVEL));
    ck_assert_str_eq(stage_command(stage_click(model, "Mage Armor")), "cast mage_armor");
    ck_assert_str_eq(stage_command(stage_click(model, "Detect Magic")), "feature detect_magic");
    stage_type(model, "c");
    Canvas panel = hero_panel(model);
    ck_assert_uint_eq(canvas_cell(panel, panel.width - 2, panel.height - 3).link, 0);
}

static Action cast(Spell spell) {
    return (Action){.type = ACTION_CAST, .argument = spell};
}

static QuickSlots grown(QuickSlots slots, HeroClass hero_class, int level) {
    quick_slots_refresh(&slots, &hero_of(hero_class, level)->view);
    return slots;
}

TEST_EACH(a_hero_who_starts_at_a_level_has_the_keys_of_one_who_grew_to_it, 2) {
    HeroClass hero_class = _i == 0 ? CLASS_WIZARD : CLASS_CLERIC;
    QuickSlots slots = {0};
    for (int level = 1; level <= MAX_LEVEL; level++) {
        slots = grown(slots, hero_class, level);
        QuickSlots fresh = grown((QuickSlots){0}, hero_class, level);
        for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
            ck_assert_int_eq(slots.powers[slot].argument, fresh.powers[slot].argument);
        }
    }
    ck_assert_int_eq(quick_slots_find(&slots, cast(_i == 0 ? SPELL_FIRE_BOLT : SPELL_SACRED_FLAME)),
                     0);
    ck_assert_int_ge(quick_slots_find(&slots, cast(_i == 0 ? SPELL_FIREBALL : SPELL_HEAL)), 0);
}

TEST(a_key_that_was_used_or_assigned_never_gives_way) {
    QuickSlots slots = grown((QuickSlots){0}, CLASS_WIZARD, 2);
    quick_slots_keep(&slots, cast(SPELL_BURNING_HANDS));
    slots = grown(slots, CLASS_WIZARD, 4);
    quick_slots_assign(&slots, 1, cast(SPELL_BLUR));
    slots = grown(slots, CLASS_WIZARD, MAX_LEVEL);
    ck_assert_int_eq(quick_slots_find(&slots, cast(SPELL_BURNING_HANDS)), 5);
    ck_assert_int_eq(quick_slots_find(&slots, cast(SPELL_BLUR)), 1);
    ck_assert_int_ge(quick_slots_find(&slots, cast(SPELL_FIREBALL)), 0);
}

TEST(the_log_says_which_key_a_new_spell_has_taken) {
    Model *model = stage_model(hero_of(CLASS_WIZARD, 4));
    model_update(model, hero_of(CLASS_WIZARD, 5));
    assert_shows(stage_draw(model), "Key 4 now casts Fireball, not Sleep.");
}

TEST(a_spell_that_the_player_took_off_its_key_does_not_push_another_off) {
    QuickSlots slots = grown((QuickSlots){0}, CLASS_WIZARD, 5);
    quick_slots_assign(&slots, quick_slots_find(&slots, cast(SPELL_FIREBALL)), cast(SPELL_BLUR));
    slots = grown(slots, CLASS_WIZARD, 5);
    ck_assert_int_eq(quick_slots_find(&slots, cast(SPELL_FIREBALL)), -1);
}

TEST(slots_are_saved_with_what_is_kept_and_all_in_a_file_of_seven_lines_are) {
    Home home = {"/tmp/slots-XXXXXX"};
    ck_assert_ptr_nonnull(mkdtemp(home.folder));
    QuickSlots slots = grown((QuickSlots){0}, CLASS_WIZARD, 4);
    quick_slots_keep(&slots, cast(SPELL_SLEEP));
    slots_save(&home, "game", &slots);
    QuickSlots loaded = slots_load(&home, "game");
    ck_assert_mem_eq(loaded.is_kept, slots.is_kept, sizeof slots.is_kept);
    ck_assert(loaded.level == 4 && quick_slots_find(&loaded, cast(SPELL_SLEEP)) == 3);

    Path path = home_path(&home, "game.slots");
    FILE *file = fopen(path.text, "we");
    ck_assert_ptr_nonnull(file);
    fputs("cast blur\ncast sleep\ncast thunderwave\ncast burning_hands\ncast misty_step\n"
          "cast ray_of_frost\nfeature detect_magic\n",
          file);
    fclose(file);
    loaded = slots_load(&home, "game");
    ck_assert(unlink(path.text) == 0 && rmdir(home.folder) == 0);
    slots = grown(loaded, CLASS_WIZARD, MAX_LEVEL);
    ck_assert_int_eq(quick_slots_find(&slots, cast(SPELL_BLUR)), 0);
    ck_assert_int_eq(quick_slots_find(&slots, cast(SPELL_FIREBALL)), -1);
}
