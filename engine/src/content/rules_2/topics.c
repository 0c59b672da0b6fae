#include "content/tables.h"

const Term topic_table[] = {
    {.title = "Intents",
     .description =
         "A monster in sight may spend its turn announcing a heavy attack, with the "
         "tiles that it will strike. On its next turn it hits whoever is on them, other monsters "
         "in sight too, with no roll. Step off them, and it is off balance: that is "
         "your opening. To kill, stun, frighten, push or put it to sleep cancels the attack, as "
         "does "
         "shaking it off by hiding."},
    {.title = "Bracing",
     .description =
         "To wait is to brace. An intent then deals you half its damage, and no condition. It does "
         "nothing against a plain attack."},
    {.title = "Reckless attacks",
     .description =
         "A charge, a Swooper's attack and an enraged Berserker's are not announced, and roll with "
         "advantage. If you wait, they roll with disadvantage instead, and leave the monster off "
         "balance. One that hits still deals all its damage."},
    {.title = "Stepping away",
     .description =
         "A hunter next to you gets a free attack as you step away or shove it away, unless it has "
         "an "
         "intent or cannot act. When you step back or aside, or shove, even a slow hunter takes a "
         "full step after you. Hunters pass through a shut door as they open it."},
    {.title = "Talents",
     .description = "At levels 2, 4, 6, 8 and 10 you are offered three talents of your class. "
                    "Learning one takes a turn. An offer waits until you take it."},
    {.title = "Champions",
     .description =
         "A champion has one more tag, which shows in its name, and 50% more HP. It "
         "gives twice the XP, and carries gear of the next tier that your class is trained in."},
    {.title = "Set pieces",
     .description = "Each floor but the twelfth has a set piece, which shows its risk and its "
                    "prize. Face it and interact to accept both, or leave it alone. Its items are "
                    "ones that your class is trained in."},
    {.title = "Recovery",
     .description = "A healing potion leaves you sated for 4 turns. A healing or a rest that would "
                    "restore nothing is refused. When you rest, every monster heals in full. "
                    "Searching makes noise that carries 7 steps."},
    {.title = "Shorter games",
     .description = "A game may name its first and last floors. Past floor 1 you start with the "
                    "level, gear and supplies that are usual there, and choose your talents. Going "
                    "down from the last floor is a victory."},
    {.title = "Score",
     .description =
         "500 for each floor descended, 300 for each monster slain (1500 for a champion), and 1 "
         "for each XP and each gold coin gained in play. A victory adds, for each floor of the "
         "game, 200 + 10000 x 100 / (100 + the turns taken for each floor). At 200 turns a "
         "floor, a turn costs about 11."},
    {0},
};
