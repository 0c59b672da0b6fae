/* What the odds of either side have in common: see <twelvedeep/odds.h>. */
#pragma once

#include <twelvedeep/odds.h>

#include "content/content.h"

/* Chances and mean damages are in parts of this. */
enum { WHOLE = 1000 };

typedef struct Peers {
    const MonsterRule *all[MONSTER_KIND_COUNT];
    int count;
} Peers;

/* There are none for a kind that the rules lack. */
Peers peers_of(const View *view, const SeenMonster *monster);

/* Gathers one number for each peer. */
typedef struct Survey {
    int least, most, sum, count;
} Survey;

void survey_add(Survey *survey, int value);

/* In whole units, each of which is `unit` of what was added. */
Estimate survey_result(Survey survey, int unit);

/* The chance that a d20, rolled with that edge, shows `die` or more. */
int chance_of_die(int die, int edge);

/* The chance that an attack roll hits, critically or not. */
int chance_of_hit(const Ruleset *rules, int bonus, int ac, int edge);

static inline int mean_of_dice(Dice dice) {
    return WHOLE / 2 * dice.count * (dice.sides + 1) + WHOLE * dice.bonus;
}

/* The mean of a damage that is halved and rounded up. */
static inline int mean_resisted(int mean) {
    return mean > 0 ? mean / 2 + WHOLE / 4 : 0;
}

/* What an attack deals on average: in a roll that lands, and in a turn. */
typedef struct Yield {
    int chance, blow, turn;
} Yield;

/* The mean turns to take `hp`, with the yields of the first turn and of each later one. */
int turns_to_kill(int hp, Yield first, Yield later);
