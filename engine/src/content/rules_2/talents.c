#include "content/tables.h"

enum {
    FIGHTER = BIT(CLASS_FIGHTER),
    ROGUE = BIT(CLASS_ROGUE),
    CLERIC = BIT(CLASS_CLERIC),
    WIZARD = BIT(CLASS_WIZARD),
    ALL = FIGHTER | ROGUE | CLERIC | WIZARD
};

const TalentRule talent_table[TALENT_COUNT] = {
    [TALENT_TOUGHNESS] = {.info = {.title = "Toughness",
                                   .description = "You have 12 more HP.",
                                   .classes = ALL},
                          .amount = 12},
    [TALENT_OPPORTUNIST] =
        {.info = {.title = "Opportunist",
                  .description =
                      "A monster that is off balance takes 125% more damage from you, not 50%.",
                  .classes = ALL},
         .amount = 125},
    [TALENT_BLOODLUST] =
        {.info = {.title = "Bloodlust",
                  .description =
                      "Each monster that you slay heals you by 2 HP for each of its tiers.",
                  .classes = ALL},
         .amount = 2},
    [TALENT_DEEP_DRAUGHT] =
        {.info = {.title = "Deep Draught",
                  .description = "Healing potions heal 50% more, and do not leave you sated.",
                  .classes = ALL},
         .amount = 50},
    [TALENT_PATHFINDER] = {.info = {.title = "Pathfinder",
                                    .description =
                                        "You know where the stairs and the set piece of each floor "
                                        "are, always notice traps and ambushers in passing, and "
                                        "take no parting blows as you dodge an intent.",
                                    .classes = ALL}},
    [TALENT_SHOVE] = {.info = {.title = "Shove",
                               .description = "Move into any monster but a boss to push it back a "
                                              "step, if there is room. If it "
                                              "had an intent, it loses it and is off balance.",
                               .classes = FIGHTER | CLERIC},
                      .cry = "You shove {target}."},
    [TALENT_LUNGE] =
        {.info = {.title = "Lunge",
                  .description =
                      "When a step forward brings you face to face with a monster, you also make "
                      "your melee attack on it. If it is off balance, it stays so.",
                  .classes = FIGHTER | ROGUE},
         .cry = "You lunge at {target}."},
    [TALENT_RIPOSTE] = {.info = {.title = "Riposte",
                                 .description =
                                     "Once a turn, when a melee attack misses you by 5 or more, "
                                     "you answer with a free melee attack roll.",
                                 .classes = FIGHTER | ROGUE},
                        .cry = "You turn the blow aside, and riposte!",
                        .amount = 5},
    [TALENT_LASTING_SPELLS] =
        {.info = {.title = "Lasting Spells",
                  .description = "The conditions that your spells give you last 50% longer.",
                  .classes = CLERIC | WIZARD},
         .amount = 50},
    [TALENT_PARRY] = {.info = {.title = "Parry",
                               .description = "When you brace against the intent of a monster next "
                                              "to you, it is off balance afterwards.",
                               .classes = FIGHTER},
                      .cry = "You parry!"},
    [TALENT_CLEAVE] = {.info = {.title = "Cleave",
                                .description = "Each melee attack also makes one roll against "
                                               "every other hunter on the 8 tiles around you.",
                                .classes = FIGHTER},
                       .cry = "Your swing carries on to {target}."},
    [TALENT_GREAT_WEAPON] =
        {.info = {.title = "Great Weapon",
                  .description = "You get a Greatsword to equip, as enchanted as your weapon. A "
                                 "two-handed melee weapon deals 4 more damage, and guards you like "
                                 "a plain Shield.",
                  .classes = FIGHTER},
         .gift = ITEM_GREATSWORD,
         .amount = 4},
    [TALENT_ARCHER] = {.info = {.title = "Archer",
                                .description =
                                    "You get a Hand Crossbow, as enchanted as the weapon in your "
                                    "hand. Your shots deal 3 more damage, and slow what they hit.",
                                .classes = FIGHTER},
                       .gift = ITEM_HAND_CROSSBOW,
                       .amount = 3},
    [TALENT_TUMBLE] = {.info = {.title = "Tumble",
                                .description = "Move into a monster to change places with it. You "
                                               "end facing it, and take no parting blows.",
                                .classes = ROGUE},
                       .cry = "You tumble past {target}."},
    [TALENT_POINT_BLANK] =
        {.info = {.title = "Point Blank",
                  .description =
                      "You shoot with no disadvantage while only one monster is next to you.",
                  .classes = ROGUE}},
    [TALENT_ASSASSIN] =
        {.info =
             {.title = "Assassin",
              .description =
                  "Your weapon hits on an unhurt monster that is unaware of you are critical hits.",
              .classes = ROGUE}},
    [TALENT_VANISH] = {.info = {.title = "Vanish",
                                .description =
                                    "Slaying a monster with a weapon hides you, with no roll.",
                                .classes = ROGUE},
                       .cry = "You melt away."},
    [TALENT_SKIRMISHER] = {.info = {.title = "Skirmisher",
                                    .description =
                                        "When an intent misses you, you make a free attack roll "
                                        "against its monster, if your weapon has the range.",
                                    .classes = ROGUE},
                           .cry = "You strike as you slip aside!"},
    [TALENT_SMITE] =
        {.info = {.title = "Smite",
                  .description =
                      "Your melee hits deal 1d6 more radiant damage for each of your cantrip dice.",
                  .classes = CLERIC},
         .amount = 6},
    [TALENT_RETRIBUTION] = {.info = {.title = "Retribution",
                                     .description = "A monster that hits you in melee takes 2 "
                                                    "radiant damage for each of your cantrip dice.",
                                     .classes = CLERIC},
                            .amount = 2},
    [TALENT_BATTLE_PRAYER] = {.info = {.title = "Battle Prayer",
                                       .description =
                                           "When you cast a spell on yourself, you also make your "
                                           "melee attack on the monster ahead.",
                                       .classes = CLERIC},
                              .cry = "You strike as you pray."},
    [TALENT_SEARING_FLAME] =
        {.info = {.title = "Searing Flame",
                  .description =
                      "A monster that saves against Sacred Flame still takes 20% of its damage.",
                  .classes = CLERIC},
         .amount = 20},
    [TALENT_REBUKE] = {.info = {.title = "Rebuke",
                                .description = "Turn Undead drives off the living too.",
                                .classes = CLERIC}},
    [TALENT_SANCTUARY] = {.info = {.title = "Sanctuary",
                                   .description = "When you brace against an intent, it does you "
                                                  "no harm, and you are blessed for 10 turns.",
                                   .classes = CLERIC},
                          .cry = "Your sanctuary holds.",
                          .amount = 10},
    [TALENT_CHAIN] = {.info = {.title = "Chain",
                               .description = "Your cantrips leap on to the nearest other hunter "
                                              "in sight within 3 steps of their target.",
                               .classes = WIZARD},
                      .cry = "Your spell leaps to {target}.",
                      .amount = 3},
    [TALENT_EMPOWER] = {.info = {.title = "Empower",
                                 .description = "The damaging spells that you cast from slots deal "
                                                "1 more damage for each of their dice.",
                                 .classes = WIZARD},
                        .amount = 1},
    [TALENT_COUNTERSPELL] =
        {.info = {.title = "Counterspell",
                  .description = "When a spell from a slot hurts a monster that has an intent, it "
                                 "loses it and is off balance, and you regain the slot.",
                  .classes = WIZARD}},
    [TALENT_SHATTER] = {.info = {.title = "Shatter",
                                 .description = "A slowed monster takes 50% more damage from you.",
                                 .classes = WIZARD},
                        .amount = 50},
    [TALENT_ARCANE_WARD] = {.info = {.title = "Arcane Ward",
                                     .description = "Each spell that you cast from a slot heals "
                                                    "you by 3 HP for each level of the slot.",
                                     .classes = WIZARD},
                            .amount = 3},
    [TALENT_SIPHON] =
        {.info =
             {.title = "Siphon",
              .description =
                  "Slaying a monster that is off balance restores your highest spent spell slot.",
              .classes = WIZARD}},
};
