/* The text of log entries, where it turns on the rules' tables. */
#include <twelvedeep/event.h>
#include <twelvedeep/ruleset.h>

#include "api/text/text_fold.h"
#include "tests/api/expect.h"

#define HERO \
    { .role = ROLE_HERO }
#define MONSTER(name) \
    { .role = ROLE_MONSTER, .kind = MONSTER_##name, .id = 1 }

static void expect_entry(Event event, const char *mention) {
    char text[EVENT_TEXT_SIZE];
    event_describe(ruleset_find(RULES_NEWEST), &event, text);
    expect_mention(text, mention);
}

TEST(a_magical_weapon_keeps_its_capitals) {
    Event blow = {.type = EVENT_ATTACK, .actor = HERO, .target = MONSTER(ORC)};
    blow.item = (Item){.kind = ITEM_MACE_OF_DAWN, .bonus = 1};
    expect_entry(blow, "You swing your Mace of Dawn at the Orc.");
    blow.item.kind = ITEM_MACE;
    expect_entry(blow, "You swing your mace at the Orc.");
}

TEST(only_a_spell_with_range_flies) {
    Event blow = {.type = EVENT_ATTACK, .actor = HERO, .target = MONSTER(ORC)};
    blow.spell = SPELL_FIRE_BOLT;
    expect_entry(blow, "Your Fire Bolt flies at the Orc.");
    blow.spell = SPELL_VAMPIRIC_TOUCH;
    expect_entry(blow, "Your Vampiric Touch strikes at the Orc.");
    blow.spell = SPELL_SPIRITUAL_WEAPON;
    expect_entry(blow, "Your Spiritual Weapon strikes at the Orc.");
    expect_entry((Event){.type = EVENT_ATTACK,
                         .actor = MONSTER(CULTIST),
                         .target = HERO,
                         .spell = SPELL_FIRE_BOLT},
                 "The Fire Bolt flies at you.");
}

TEST(damage_that_a_monster_resists_says_so) {
    Event blow = {.type = EVENT_ATTACK,
                  .actor = HERO,
                  .target = MONSTER(HELL_HOUND),
                  .spell = SPELL_FIRE_BOLT,
                  .damage = 3,
                  .damage_type = DAMAGE_FIRE};
    expect_entry(blow, "3 fire damage, after its resistance.");
    blow.type = EVENT_SAVE;
    expect_entry(blow, "3 fire damage, after its resistance.");
    blow.type = EVENT_DAMAGE;
    expect_entry(blow, "3 fire damage to the Hell Hound, after its resistance.");
    blow.damage_type = DAMAGE_COLD;
    expect_entry(blow, "3 cold damage to the Hell Hound.");
}

TEST(folded_blows_keep_what_was_more_than_the_hero_could_lose) {
    static const View view = {.rules = RULES_NEWEST};
    Event blow = {.type = EVENT_ATTACK, .actor = MONSTER(ORC), .target = HERO, .damage = 5};
    Event blows[] = {blow, blow};
    blows[1].excess = 7;
    Buffer text = {0};
    text_fold_write(&text, &view, blows, 2, EVENT_TEXT_SIZE);
    expect_mention(buffer_text(&text), "(2 of 2) for 10 damage, and 7 more than you could lose.");
    buffer_free(&text);
}
