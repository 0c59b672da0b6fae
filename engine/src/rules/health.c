#include "rules/health.h"

#include "content/event_types.h"
#include "content/sheet.h"
#include "rules/conditions.h"

void health_harm(Turn *turn, Event blow, Cause cause) {
    Hero *hero = turn->hero;
    int damage = blow.damage;
    if (damage > 0 && sheet_resists(turn->rules, hero, blow.damage_type)) {
        damage = (damage + 1) / 2;
    }
    bool warded = damage >= hero->hp && hero_is(hero, CONDITION_DEATH_WARD);
    blow.damage = (int16_t)least(damage, hero->hp - warded);
    blow.excess = (int16_t)(damage - blow.damage);
    blow.details[BLOW_IS_WARDED] = warded;
    blow.target = HERO_PARTY;
    hero->hp = (int16_t)(hero->hp - blow.damage);
    turn_emit(turn, blow);
    if (warded) {
        condition_end(turn, CONDITION_DEATH_WARD);
    } else if (hero->hp == 0) {
        turn_end_game(turn, STATUS_GAME_OVER, cause);
    }
}

void health_restore(Turn *turn, Event cure, int amount) {
    Hero *hero = turn->hero;
    cure.healed = (int16_t)least(amount, hero->max_hp - hero->hp);
    cure.target = HERO_PARTY;
    hero->hp = (int16_t)(hero->hp + cure.healed);
    turn_emit(turn, cure);
}

void health_heal(Turn *turn, Event cure, int amount) {
    health_restore(turn, cure, greatest(amount, 1) + sheet_healing(turn->rules, turn->hero));
}
