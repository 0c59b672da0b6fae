/* The manual's numbers, in words. */
#pragma once

#include <twelvedeep/names.h>
#include <twelvedeep/ruleset.h>
#include <twelvedeep/view.h>

#include "client/draw/style.h"
#include "client/game/words.h"

/* "1d8+3" */
Words lore_dice(Dice dice);

/* A wire name as "Badly wounded", and any text as "POISONED". */
Words lore_sentence(const char *name);
Words lore_name(Vocabulary vocabulary, int value);
Words lore_capitals(const char *text);

/* "3d6 fire damage. A cone 3 deep. A DEX save halves it." */
Words lore_effect(const Ruleset *rules, const Effect *effect);

/* The same for this hero's spell, feature or carried item, with the numbers that they would roll
 * now. "" if it has none. */
Words lore_action(const View *view, Action action);

/* A monster's intent: "Smash, 2d6 damage, Stunned". "" if it has none. */
Words lore_intent(const Ruleset *rules, const SeenMonster *monster);

/* What an item does, in numbers. "" if its description says it all. */
Words lore_item(const Ruleset *rules, Item item);

/* The same in this hero's hands. */
Words lore_own_item(const View *view, Item item);

/* For a scroll it is that of the spell. */
const char *lore_item_description(const Ruleset *rules, Item item);

/* Whether it is equipment that betters what the hero wears, and gives up nothing of it. */
bool lore_is_upgrade(const View *view, Item item);

/* How the hero's numbers would change with the item equipped, or why it cannot be. "" if they
 * would not, or if it is no equipment. */
Words lore_comparison(const View *view, Item item);

const char *lore_class(const Ruleset *rules, HeroClass hero_class);
const char *lore_condition(const Ruleset *rules, Condition condition);
const char *lore_intent_title(const Ruleset *rules, IntentKind kind);
bool lore_is_harmful(Condition condition);

Color lore_item_color(const Ruleset *rules, Item item);
