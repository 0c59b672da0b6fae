#include "client/draw/layout.h"
#include "tests/client/stage.h"

static Canvas card_of(const ReceivedReply *reply) {
    Model *model = stage_model(reply);
    stage_type(model, "U");
    return stage_draw(model);
}

TEST(the_card_opens_on_the_chosen_monster_and_tab_chooses_the_next) {
    Model *model = stage_model(stage_hall());
    stage_type(model, "u");
    assert_shows(stage_draw(model), "─ Goblin ─");
    assert_shows(stage_draw(model), "Badly wounded · hunts you · 1 step away · tier 1");
    stage_type(model, "\t");
    assert_shows(stage_draw(model), "─ Skeleton ─");
    assert_shows(stage_draw(model), "undead · resists poison");
    ck_assert_int_eq(model->situation.target, 1);
    ck_assert_int_eq(CARD_OVERLAY.aim(&model->overlay, &model->situation).target, 1);
    stage_type(model, "\t");
    assert_shows(stage_draw(model), "─ Goblin ─");
    model_press(model, key_of_click(CLICK_MONSTER, 1));
    assert_shows(stage_draw(model), "─ Skeleton ─");
    stage_type(model, "\033");
    ck_assert_int_eq(model->situation.target, 1);
    stage_type(model, "u");
    assert_shows(stage_draw(model), "─ Skeleton ─");
    ck_assert_str_eq(stage_command(stage_type(model, "uw")), "move forward");
}

/* +5 against the Skeleton's AC 14, 1d8+3, and +3 against AC 17 for 1d6, which a
 * riposte may add to its own attack. */
TEST(the_card_gives_the_odds_of_both_sides) {
    ReceivedReply *reply = REPLY("s", "@");
    Canvas screen = card_of(reply);
    assert_shows(screen, "Longsword       60%      8      ");
    assert_shows(screen, "Its plain blow  35%      4      ");
    assert_shows(screen, "At worst 24 a turn: you could die in 2 turns.");
    reply->view.monsters[0].aware = false;
    screen = card_of(reply);
    assert_shows(screen, "unaware of you");
    assert_shows(screen, "Longsword       84%");
}

TEST(the_card_says_what_is_out_of_reach_or_spent) {
    ReceivedReply *reply = REPLY("s", ".", "@");
    stage_wizard(reply);
    reply->view.hero.spells |= 1U << SPELL_MAGIC_MISSILE;
    reply->view.hero.spell_slots[0].left = 0;
    Canvas screen = card_of(reply);
    ck_assert_int_eq(stage_find(screen, "no reach").y, stage_find(screen, "Longsword").y);
    ck_assert_int_eq(stage_find(screen, "no slot").y, stage_find(screen, "Magic Missile   100%").y);
    assert_hides(screen, "Mage Armor");
}

TEST(the_card_tells_of_a_champion_and_its_intent) {
    Canvas screen = card_of(stage_danger());
    assert_shows(screen, "─ Venomous Goblin ─");
    assert_shows(screen, "tier 1 champion");
    assert_shows(screen, "NEXT TURN, Sweep: 2d4 physical");
    assert_shows(screen, "As a champion, Poisoner: Its hits poison");
}

TEST(with_no_monster_or_an_unknown_one_the_card_claims_nothing) {
    assert_shows(card_of(REPLY("@")), "No monster is in sight.");
    ReceivedReply *reply = REPLY("g", "@");
    reply->view.monsters[0].kind = MONSTER_UNKNOWN;
    assert_shows(card_of(reply), "1 step away");
    assert_hides(card_of(reply), "Against you");
}

/* Appends the text without its spaces, so that wrapping does not matter. */
static void squeeze(Buffer *out, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text != ' ' && *text != '\n') {
            buffer_add_char(out, *text);
        }
    }
}

static void assert_reads(const Buffer *notes, const char *text) {
    Buffer wanted = {0};
    squeeze(&wanted, text);
    if (strstr(notes->data, buffer_text(&wanted)) == NULL) {
        ck_abort_msg("\"%s\" is not whole on the card", text);
    }
    buffer_free(&wanted);
}

static void assert_whole_card(const ReceivedReply *reply) {
    const Ruleset *rules = ruleset_find(reply->view.rules);
    const SeenMonster *monster = &reply->view.monsters[0];
    Layout layout = layout_for(LEAST_WIDTH, LEAST_HEIGHT);
    Canvas screen = card_of(reply);
    Buffer notes = {0};
    squeeze(&notes, stage_text(canvas_part(screen, (Rect){50, 2, 49, layout.upper.height - 4})));
    squeeze(&notes, stage_text(canvas_part(screen, rect_inset(layout.log, 1, 1))));
    buffer_text(&notes);
    for (Tag tag = 0; tag != TAG_COUNT; tag++) {
        if ((monster_tags(rules, monster) >> tag & 1U) != 0) {
            assert_reads(&notes, ruleset_tag(rules, tag)->description);
        }
    }
    for (int i = 0; i < MAX_PHASES; i++) {
        const IntentInfo *intent =
            ruleset_intent(rules, ruleset_monster(rules, monster->kind)->intents[i]);
        assert_reads(&notes, intent != NULL ? intent->description : "");
    }
    assert_reads(&notes, ruleset_condition(rules, CONDITION_SLOWED)->description);
    assert_reads(&notes, ruleset_condition(rules, CONDITION_ASLEEP)->description);
    assert_shows(screen, "The odds leave out other monsters, summons and bracing.");
    assert_shows(screen, "Cone of Cold");
    assert_shows(screen, "Vampiric Touch");
    assert_shows(canvas_part(screen, layout.map), "@▲");
    buffer_free(&notes);
}

/* Each kind, as the champion with the longest text, before the hero with the most spells. */
TEST_EACH(every_card_fits_the_least_screen, RULES_NEWEST) {
    ReceivedReply *reply = REPLY("g", "@");
    const Ruleset *rules = ruleset_find(_i + 1);
    SeenMonster *monster = &reply->view.monsters[0];
    reply->view.rules = (uint16_t)(_i + 1);
    stage_wizard(reply);
    reply->view.hero.level = MAX_LEVEL;
    for (Spell spell = SPELL_FIRE_BOLT; spell <= SPELL_HOLD_MONSTER; spell++) {
        reply->view.hero.spells |= UINT64_C(1) << spell;
    }
    monster->conditions = 1U << CONDITION_SLOWED | 1U << CONDITION_ASLEEP;
    for (monster->kind = 0; monster->kind != MONSTER_KIND_COUNT; monster->kind++) {
        const MonsterInfo *info = ruleset_monster(rules, monster->kind);
        if (info != NULL) {
            monster->champion = _i > 0 && !info->boss ? TAG_PHASER : TAG_NONE;
            assert_whole_card(reply);
        }
    }
}
