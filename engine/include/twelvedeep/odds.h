/* How a fight with one monster would go, as far as a View can tell.
 *
 * A kind's own numbers are not the player's to know, so its peers stand in for it: the kinds of its
 * tier that can be met this deep, and that are Shielded, Swoopers or bosses if it is. Its HP are
 * known only by its band of health. */
#pragma once

#include <twelvedeep/ruleset.h>
#include <twelvedeep/view.h>

/* Over the peers, of which the monster is one. */
typedef struct Estimate {
    int least, usual, most;
} Estimate;

/* A count of turns stops here: it may never happen. */
enum { ODDS_NEVER = 100 };

typedef struct Odds {
    Estimate chance; /* in percent: that one roll hits, or that the save fails */
    int rolls;       /* in one turn; 0 if the attack deals no damage */
    int damage;      /* the mean of a roll that lands, and is not critical */
    Estimate turns;  /* that it would take on average to kill with nothing else */
    int edge;        /* 1 with advantage, -1 with disadvantage */
} Odds;

/* Of an attack, or a spell or an item that harms, as if the monster were in its reach. */
Odds odds_of_action(const View *view, const SeenMonster *monster, Action action);

typedef struct Threat {
    Odds melee;       /* its plain attack, on a hero who does not brace */
    int worst;        /* the most that one blow, charge, spell or intent of its could deal */
    int fewest_turns; /* in which it alone could kill a hero who stands and fights */
} Threat;

/* For a kind that the rules lack, this and the above are zero. */
Threat odds_of_threat(const View *view, const SeenMonster *monster);
