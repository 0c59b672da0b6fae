#include "content/tables.h"

const ConditionRule condition_table[CONDITION_COUNT] = {
    [CONDITION_POISONED] = {.term = {.title = "Poisoned",
                                     .description =
                                         "Your attack rolls have disadvantage, and each turn you "
                                         "take 1 poison damage (2 from floor 7)."},
                            .state = "poisoned",
                            .harmful = true},
    [CONDITION_STUNNED] =
        {.term = {.title = "Stunned",
                  .description =
                      "Can only wait. Attacks on it have advantage. Afterwards you are steadied."},
         .state = "stunned",
         .harmful = true,
         .aftermath = CONDITION_STEADIED,
         .aftermath_turns = 5},
    [CONDITION_ENGULFED] =
        {.term = {.title = "Engulfed",
                  .description =
                      "You take the engulfer's damage each turn. You can only attack it, cast, use "
                      "items, wait, or move to break free by a STR or DEX save."},
         .state = "engulfed",
         .harmful = true,
         .aftermath = CONDITION_SLIPPERY,
         .aftermath_turns = 3},
    [CONDITION_FRIGHTENED] =
        {.term = {.title = "Frightened",
                  .description =
                      "A monster runs from you. Your own attack rolls have disadvantage."},
         .state = "frightened",
         .harmful = true},
    [CONDITION_ASLEEP] = {.term = {.title = "Asleep",
                                   .description =
                                       "Does nothing until woken. Attacks on it have advantage. "
                                       "Only damage breaks a magical sleep early."},
                          .state = "asleep",
                          .harmful = true},
    [CONDITION_BLESSED] = {.term = {.title = "Blessed",
                                    .description = "1d4 is added to your attack rolls and saves."},
                           .state = "blessed"},
    [CONDITION_HIDDEN] =
        {.term =
             {.title = "Hidden",
              .description =
                  "Only a monster next to you can notice you. Attacking or making noise ends it."},
         .state = "hidden"},
    [CONDITION_SLOWED] = {.term = {.title = "Slowed", .description = "Moves at half its speed."},
                          .state = "slowed",
                          .harmful = true},
    [CONDITION_STEADIED] = {.term = {.title = "Steadied", .description = "You cannot be stunned."},
                            .state = "steadied against stunning",
                            .perks = {.prevents = CONDITION_STUNNED}},
    [CONDITION_SLIPPERY] = {.term = {.title = "Slippery", .description = "You cannot be engulfed."},
                            .state = "too slick to engulf",
                            .perks = {.prevents = CONDITION_ENGULFED}},
    [CONDITION_EXPOSED] = {.term = {.title = "Exposed", .description = "You cannot try to hide."},
                           .state = "exposed",
                           .onset = "Your next try to hide must wait {amount} turns.",
                           .ending = "You may try to hide again."},
    [CONDITION_SURGING] = {.term = {.title = "Surging",
                                    .description = "Your next action gives the monsters no turn."},
                           .state = "surging"},
    [CONDITION_MAGE_ARMOR] = {.term = {.title = "Mage Armor", .description = "+3 AC."},
                              .state = "armored in force",
                              .perks = {.ac = 3}},
    [CONDITION_SHIELD_OF_FAITH] = {.term = {.title = "Shield of Faith", .description = "+2 AC."},
                                   .state = "shielded by faith",
                                   .perks = {.ac = 2}},
    [CONDITION_BLURRED] = {.term = {.title = "Blurred",
                                    .description = "Attacks on you have disadvantage."},
                           .state = "blurred"},
    [CONDITION_HASTED] = {.term = {.title = "Hasted",
                                   .description = "Monsters act only on every second turn."},
                          .state = "hasted"},
    [CONDITION_STONESKIN] = {.term = {.title = "Stoneskin",
                                      .description = "Physical damage to you is halved."},
                             .state = "hard as stone",
                             .perks = {.resists = DAMAGE_PHYSICAL}},
    [CONDITION_MIGHTY] = {.term = {.title = "Mighty", .description = "+4 to weapon damage."},
                          .state = "mighty",
                          .perks = {.damage = 4}},
    [CONDITION_PURIFIED] = {.term = {.title = "Purified", .description = "You cannot be poisoned."},
                            .state = "proof against poison",
                            .perks = {.prevents = CONDITION_POISONED}},
    [CONDITION_SPIRITUAL_WEAPON] =
        {.term = {.title = "Spiritual Weapon",
                  .description = "Each turn, a spell attack for 1d8 + your casting modifier on the "
                                 "nearest hunting monster in sight within 3 steps."},
         .state = "joined by a spectral blade",
         .spell = SPELL_SPIRITUAL_WEAPON,
         .pulse = {.kind = EFFECT_HARM,
                   .shape = SHAPE_SINGLE,
                   .range = 3,
                   .delivery = DELIVERY_ATTACK,
                   .dice = DICE(1, 8, 0),
                   .damage_type = DAMAGE_FORCE,
                   .adds_modifier = true}},
    [CONDITION_SPIRIT_GUARDIANS] =
        {.term = {.title = "Spirit Guardians",
                  .description = "Each turn, 3d6 radiant damage to every monster on the 8 tiles "
                                 "around you. A WIS save halves it."},
         .state = "ringed by spirits",
         .spell = SPELL_SPIRIT_GUARDIANS,
         .pulse = {.kind = EFFECT_HARM,
                   .shape = SHAPE_AROUND,
                   .range = 1,
                   .delivery = DELIVERY_SAVE_HALVES,
                   .save = ABILITY_WIS,
                   .dice = DICE(3, 6, 0),
                   .damage_type = DAMAGE_RADIANT}},
    [CONDITION_MENDING] = {.term = {.title = "Mending",
                                    .description =
                                        "You heal 1d6 each turn, and cannot be frightened."},
                           .state = "mending",
                           .perks = {.prevents = CONDITION_FRIGHTENED},
                           .spell = SPELL_BEACON_OF_HOPE,
                           .pulse = {.kind = EFFECT_HEAL, .dice = DICE(1, 6, 0)}},
    [CONDITION_DEATH_WARD] =
        {.term = {.title = "Death Ward",
                  .description =
                      "The next damage that would kill you leaves you at 1 HP, and ends the ward."},
         .state = "warded against death"},
    [CONDITION_SCORCHED] =
        {.term = {.title = "Scorched",
                  .description =
                      "A Regenerator that fire has hurt in the last 5 turns does not heal."},
         .state = "scorched",
         .harmful = true},
    [CONDITION_ENRAGED] =
        {.term = {.title = "Enraged",
                  .description = "A Berserker at half its HP or less, dealing extra damage."},
         .state = "enraged"},
    [CONDITION_FLEEING] = {.term = {.title = "Fleeing",
                                    .description =
                                        "A Fleeing monster that is running for its life."},
                           .state = "fleeing"},
    [CONDITION_ENGULFING] = {.term = {.title = "Engulfing",
                                      .description = "The monster that has engulfed you."},
                             .state = "engulfing"},
    [CONDITION_SUMMONED] =
        {.term = {.title = "Summoned",
                  .description = "Gives no XP or loot, and vanishes when its summoner dies."},
         .state = "summoned"},
    [CONDITION_OFF_BALANCE] =
        {.term = {.title = "Off Balance",
                  .description =
                      "A monster that has overreached. It does nothing for 2 turns, "
                      "or until the turn on which you hurt it is over. Attacks on it "
                      "have advantage, its saves have disadvantage, and it takes 50% more damage."},
         .state = "off balance",
         .harmful = true},
    [CONDITION_WARY] =
        {.term = {.title = "Wary",
                  .description =
                      "A monster that has taken a Sneak Attack, or has watched you hide "
                      "while you could not see it. Hiding no longer shakes it off, but a Potion of "
                      "Invisibility does. The Lich forgets at each new phase."},
         .state = "wary"},
    [CONDITION_SATED] = {.term = {.title = "Sated",
                                  .description = "You cannot drink another healing potion."},
                         .state = "sated",
                         .onset = "You are sated: no healing potion for {amount} turns.",
                         .ending = "You may drink a healing potion again."},
};
