/* The tables from which rulesets are assembled. Everything else reads them through a Ruleset. */
#pragma once

#include "content/content.h"

extern const ClassInfo class_table[CLASS_COUNT];
extern const FeatureInfo feature_table[FEATURE_COUNT];
extern const LevelRule level_table[MAX_LEVEL + 1];
extern const SpellInfo spell_table[SPELL_COUNT];
extern const ItemInfo item_table[ITEM_KIND_COUNT];
extern const MonsterRule monster_table[MONSTER_KIND_COUNT];
extern const Term tag_table[TAG_COUNT];
extern const ConditionRule condition_table[CONDITION_COUNT];
extern const TrapRule trap_table[TRAP_KIND_COUNT];
extern const ThemeRule theme_table[THEME_COUNT];
extern const FloorPlan floor_table[FLOOR_COUNT + 1];
extern const LootOdds loot_odds_table[LOOT_TABLE_COUNT];
extern const TierLoot loot_table[TIER_COUNT + 1];
