/* The rows of rules 1 whose words rules 2 change. */
#include "content/tables.h"

/* A later initialiser replaces just the field that it names. */
#pragma GCC diagnostic ignored "-Woverride-init"

const ClassInfo class_table_2[CLASS_COUNT] = {
#include "content/class_rows.h"

    [CLASS_FIGHTER].backpack = {ITEM_POTION_OF_HEALING, ITEM_POTION_OF_HEALING,
                                ITEM_POTION_OF_HEALING},
    [CLASS_ROGUE].description =
        "Quiet, sharp-eyed and hard to kill, with +2 AC and 1 more HP for each level. Strikes hard "
        "at an opening, picks locks and disarms traps.",
};

const FeatureInfo feature_table_2[FEATURE_COUNT] = {
#include "content/feature_rows.h"

    [FEATURE_HIDE].description =
        "A stealth check against DC 10, or DC 11 + twice the highest tier of the hunters in your "
        "sight. On a success every monster loses track of you, unless it is wary. After any try "
        "you are exposed, and cannot try again for a moment.",
    [FEATURE_EVASION].description = "A DEX save against damage avoids all of it, and a failed one "
                                    "takes half. The damage of intents is halved too.",
    [FEATURE_SNEAK_ATTACK].description =
        "A weapon hit on a monster that is unaware of you, asleep, stunned or off balance deals "
        "1d6 more, and another 1d6 at levels 3, 5, 7 and 9. It leaves the monster wary.",
};

const Term tag_table_2[TAG_COUNT] = {
#include "content/tag_rows.h"

    [TAG_BERSERKER].description =
        "At half its HP or less, deals 6 more damage per tier: it is enraged, and reckless. "
        "Brace to make a blow likelier to miss, and strike when it stumbles.",
    [TAG_CHARGER].description =
        "When you are in a corridor, 2 to 5 steps away in a straight line, it rushes you and "
        "attacks for double damage. The charge is reckless: brace for it, or meet it in the open.",
    [TAG_SWOOPER].description =
        "Has a high AC and few HP, and darts a step away after each hit. Its attacks are reckless: "
        "brace for one, and strike when it stumbles.",
    [TAG_CASTER].description =
        "Casts at you from up to 6 steps away, every few turns: as an intent while you can see it, "
        "and with no warning when you cannot. Keep it in sight.",
    [TAG_PACK].description = "+1 to its attack rolls for each other Pack monster in sight that is "
                             "hunting within 5 steps of you. One that notices you alerts the rest. "
                             "Take them one at a time, in a corridor.",
};
