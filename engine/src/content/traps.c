#include "content/tables.h"

const TrapRule trap_table[TRAP_KIND_COUNT] = {
    [TRAP_DART] = {.term = {.title = "Dart Trap",
                            .description =
                                "An attack roll against your AC, for 1d6 damage per tier."},
                   .sprung = "A plate clicks, and darts hiss from the wall.",
                   .attacks = true,
                   .damage = DICE(1, 6, 0),
                   .damage_type = DAMAGE_PHYSICAL},
    [TRAP_PIT] = {.term = {.title = "Spiked Pit",
                           .description = "1d8 damage per tier. A DEX save halves it."},
                  .sprung = "The floor drops away over a bed of spikes.",
                  .save = ABILITY_DEX,
                  .damage = DICE(1, 8, 0),
                  .damage_type = DAMAGE_PHYSICAL},
    [TRAP_GAS] = {.term = {.title = "Gas Vent",
                           .description = "Poisons you for 6 turns unless you make a CON save."},
                  .sprung = "Green vapor jets from a vent at your feet.",
                  .save = ABILITY_CON,
                  .condition = CONDITION_POISONED,
                  .turns = 6},
    [TRAP_FIRE_GLYPH] = {.term = {.title = "Fire Glyph",
                                  .description =
                                      "Magical. 1d10 fire damage per tier. A DEX save halves it."},
                         .sprung = "A glyph flares underfoot and erupts in flame.",
                         .magical = true,
                         .save = ABILITY_DEX,
                         .damage = DICE(1, 10, 0),
                         .damage_type = DAMAGE_FIRE},
    [TRAP_ALARM_GLYPH] =
        {.term =
             {.title = "Alarm Glyph",
              .description =
                  "Magical. Its shriek carries 14 steps, unless you smother it with an INT save."},
         .sprung = "A glyph underfoot draws breath to shriek.",
         .magical = true,
         .save = ABILITY_INT,
         .noise = 14},
    [TRAP_TELEPORT_GLYPH] =
        {.term = {.title = "Teleport Glyph",
                  .description =
                      "Magical. Throws you to some room of the floor unless you make a CHA save."},
         .sprung = "A glyph spins underfoot, and the walls begin to slide.",
         .magical = true,
         .save = ABILITY_CHA,
         .teleports = true},
    [TRAP_NEEDLE] = {.term = {.title = "Poison Needle",
                              .description =
                                  "On a chest. 1d4 damage per tier and 4 turns of poison. A DEX "
                                  "save halves the damage and stops the poison."},
                     .sprung = "A needle springs from the latch.",
                     .save = ABILITY_DEX,
                     .damage = DICE(1, 4, 0),
                     .damage_type = DAMAGE_PHYSICAL,
                     .condition = CONDITION_POISONED,
                     .turns = 4},
};
