#include "rules/monsters.h"

#include "rules/conditions.h"
#include "rules/intents.h"
#include "rules/senses.h"
#include "rules/stride.h"
#include "rules/strike.h"
#include "rules/tactics.h"
#include "rules/weapon.h"
#include "world/sight.h"

static void regenerate(Turn *turn, Monster *monster) {
    if (monster->hp < monster->max_hp && monster_has_tag(turn->rules, monster, TAG_REGENERATOR) &&
        monster->conditions[CONDITION_SCORCHED] == 0) {
        int hp = monster->hp + turn->rules->tactics->regeneration;
        monster->hp = (int16_t)least(hp, monster->max_hp);
        turn_show_tag(turn, monster, TAG_REGENERATOR);
    }
}

static void attack(Turn *turn, Monster *monster, Tag occasion) {
    if (monster_has_tag(turn->rules, monster, TAG_ENGULFER) &&
        level_is_corridor(turn->level, turn->hero->at) && strike_engulf(turn, monster)) {
        return;
    }
    bool hit = weapon_trade_blows(turn, monster, occasion);
    if (hit && monster->kind != MONSTER_NONE && occasion == TAG_NONE &&
        !monster_is_off_balance(monster) && monster_has_tag(turn->rules, monster, TAG_SWOOPER) &&
        turn_is_live(turn) && turn->game->engulfer != monster_handle(turn->level, monster) &&
        stride_away(turn, monster)) {
        turn_show_tag(turn, monster, TAG_SWOOPER);
    }
}

/* The surprise round: a leap, a free attack, and then the ordinary one. */
static void spring(Turn *turn, Monster *monster) {
    monster->springing = false;
    for (int i = 1; i < turn->rules->tactics->ambush_range && !stride_has_arrived(turn, monster);
         i++) {
        stride_toward(turn, monster, turn->hero->at);
    }
    if (stride_has_arrived(turn, monster)) {
        attack(turn, monster, TAG_AMBUSHER);
    }
    if (monster->kind != MONSTER_NONE && stride_has_arrived(turn, monster) && turn_is_live(turn)) {
        attack(turn, monster, TAG_NONE);
    }
}

static void lurk(Turn *turn, Monster *monster) {
    if (point_distance(monster->at, turn->hero->at) <= turn->rules->tactics->ambush_range &&
        !turn_rule(turn, monster)->disguised && !hero_is(turn->hero, CONDITION_HIDDEN) &&
        senses_reach_hero(turn, monster)) {
        senses_unmask(turn, monster, true);
        spring(turn, monster);
    }
}

/* A boss keeps to its hall until it has someone to hunt. */
static void wander(Turn *turn, Monster *monster) {
    if (monster->patience > 0) {
        monster->patience--;
    } else if (!turn_rule(turn, monster)->info.boss &&
               rng_percent(turn->dice, turn->rules->pursuit->wander_percent)) {
        stride_aimlessly(turn, monster);
    }
}

static void flee(Turn *turn, Monster *monster) {
    if (monster->conditions[CONDITION_FRIGHTENED] == 0 && monster->flight++ == 0) {
        turn_show_tag(turn, monster, TAG_FLEEING);
    }
    for (int steps = stride_allowance(turn, monster); steps > 0; steps--) {
        stride_away(turn, monster);
    }
}

/* A fast monster that arrives with a step to spare attacks at once. */
static void close_in(Turn *turn, Monster *monster) {
    int steps = stride_has_arrived(turn, monster) ? 1 : stride_allowance(turn, monster);
    for (; steps > 0; steps--) {
        if (stride_has_arrived(turn, monster)) {
            attack(turn, monster, TAG_NONE);
            return;
        }
        stride_toward(turn, monster, monster->goal);
    }
}

/* It goes to where the hero last was, casts about there, and gives up. */
static void seek(Turn *turn, Monster *monster) {
    if (--monster->patience == 0) {
        monster->mind = MIND_WANDERING;
        return;
    }
    for (int steps = stride_allowance(turn, monster); steps > 0; steps--) {
        if (point_equals(monster->at, monster->goal)) {
            stride_aimlessly(turn, monster);
            monster->goal = monster->at;
        } else {
            stride_toward(turn, monster, monster->goal);
        }
    }
}

static void inspire_dread(Turn *turn, Monster *monster) {
    if (turn_rule(turn, monster)->dreadful && !monster->dreaded &&
        monster_is_seen(turn->game, monster)) {
        monster->dreaded = true;
        if (condition_can_take_hold(turn, CONDITION_FRIGHTENED) &&
            strike_overcomes(turn, monster, ABILITY_WIS, TAG_NONE)) {
            condition_gain(turn, CONDITION_FRIGHTENED, turn->rules->combat->dread_turns);
        }
    }
}

/* True if the hunter sees the hero now. A hidden hero is found only from the next tile, or by
 * one that is wary. */
static bool track(Turn *turn, Monster *monster) {
    if (!senses_reach_hero(turn, monster) ||
        (hero_is(turn->hero, CONDITION_HIDDEN) && !monster->wary &&
         !stride_has_arrived(turn, monster))) {
        return false;
    }
    condition_end(turn, CONDITION_HIDDEN);
    monster->goal = turn->hero->at;
    monster->patience = turn->rules->pursuit->patience;
    inspire_dread(turn, monster);
    return true;
}

static void hunt(Turn *turn, Monster *monster) {
    bool sees = track(turn, monster);
    if (monster->cooldown > 0) {
        monster->cooldown--;
    }
    if (monster->intent.kind != INTENT_NONE) {
        intent_unleash(turn, monster);
    } else if (turn->game->engulfer == monster_handle(turn->level, monster)) {
        strike_digest(turn, monster);
    } else if (monster->conditions[CONDITION_FRIGHTENED] > 0 ||
               monster_is_fleeing(turn->rules, monster)) {
        flee(turn, monster);
    } else if (monster->springing) {
        spring(turn, monster);
    } else if (!sees) {
        seek(turn, monster);
    } else if (!tactics_try(turn, monster)) {
        close_in(turn, monster);
    }
}

/* Noticing the hero, by whatever means, takes the turn of any monster but a boss. */
static void act(Turn *turn, Monster *monster) {
    if ((monster->timed & (BIT(CONDITION_STUNNED) | BIT(CONDITION_OFF_BALANCE))) != 0) {
        return;
    }
    if (sight_in_range(monster->at, turn->hero->at)) { /* as few are */
        senses_try_to_notice(turn, monster);
    }
    if (monster->alerted && !turn_rule(turn, monster)->info.boss) {
        return;
    }
    if (monster->mind == MIND_HUNTING) {
        turn_greet_monster(turn, monster);
        hunt(turn, monster);
    } else if (monster->mind == MIND_LURKING) {
        lurk(turn, monster);
    } else if (monster->mind == MIND_WANDERING) {
        wander(turn, monster);
    }
}

void monsters_act(Turn *turn) {
    FOR_EACH_MONSTER(monster, turn->level) {
        regenerate(turn, monster);
        act(turn, monster);
        if (!turn_is_live(turn)) {
            return;
        }
        if (monster->timed != 0) {
            condition_tick_monster(turn, monster);
        }
    }
}
