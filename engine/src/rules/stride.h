/* How monsters move. They know their own floor, and never spring its traps. */
#pragma once

#include "rules/turn.h"

/* How many steps the monster's speed gives it this turn. Call it once a turn at most. */
int stride_allowance(const Turn *turn, Monster *monster);

/* Each of these takes one step, or opens a door in the way, and is false if it can do neither. */
bool stride_toward(Turn *turn, Monster *monster, Point goal);
bool stride_away(Turn *turn, Monster *monster);
bool stride_aimlessly(Turn *turn, Monster *monster);

/* Whether it stands where it can attack the hero in melee. */
static inline bool stride_has_arrived(const Turn *turn, const Monster *monster) {
    return point_distance(monster->at, turn->hero->at) == 1 &&
           !monster_is_embedded(turn->level, monster);
}
