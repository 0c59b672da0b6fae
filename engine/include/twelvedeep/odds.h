/* How a fight with one monster would go, as far as a View can tell.
 *
 * A kind's own numbers are not the player's to know, so its peers stand in for it: the kinds of its
 * tier that can be met this deep, and that are Shielded, Swoopers or bosses if it is. Its HP are
 * known only by its band of health. */
#pragma once

#include <twelvedeep/ruleset.h>
#include <twelvedeep/view.h>

/* The range of a number over the peers, of which the monster is one, and its mean. */
typedef struct Estimate {
    int least, mean, most;
} Estimate;

/* A count of turns stops here: it may never happen. */
enum { ODDS_NEVER = 100 };

typedef struct Odds {
    Estimate chance; /* in percent: that one roll hits, or that the save fails */
    int rolls;       /* in one turn; 0 if the attack deals no damage */
    int damage;      /* the mean of a roll that lands, and is not critical */
    Estimate turns;  /* that it would take on average to kill with nothing else */
} Odds;

/* Of an attack, or a spell or an item that harms, as if the monster were in its reach. The
 * action's target is ignored. */
Odds odds_of_action(const View *view, const SeenMonster *monster, Action action);

/* What it alone can do to the hero as they are now. Left out are other monsters, those that it
 * summons, and an ambush that it has been kept from springing by a stun or a fright. */
typedef struct Threat {
    Odds melee;       /* its plain attack, on a hero who does not brace */
    int worst_turn;   /* the most HP that a turn could cost, by any of its means, and by poison */
    int fewest_turns; /* in which it could kill the hero, if each were that bad */
} Threat;

/* For a kind that the rules lack, this and the above are zero. */
Threat odds_of_monster(const View *view, const SeenMonster *monster);
