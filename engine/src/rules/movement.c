#include "rules/movement.h"

#include "rules/conditions.h"
#include "rules/inventory.h"
#include "rules/rolls.h"
#include "rules/senses.h"
#include "rules/traps.h"
#include "world/perceive.h"

static bool break_free(Turn *turn) {
    const int8_t *saves = turn->hero->sheet.saves;
    Monster *engulfer = &turn->level->monsters[turn->game->engulfer - 1];
    Ability ability = saves[ABILITY_DEX] > saves[ABILITY_STR] ? ABILITY_DEX : ABILITY_STR;
    Roll roll = roll_hero_save(turn, ability, turn_rule(turn, engulfer)->dc);
    turn_emit(turn, (Event){.type = EVENT_STRUGGLE,
                            .actor = HERO_PARTY,
                            .target = turn_party(turn, engulfer),
                            .ability = ability,
                            .roll = roll});
    if (roll_succeeds(roll)) {
        condition_end(turn, CONDITION_ENGULFED);
    }
    return roll_succeeds(roll);
}

void movement_step(Turn *turn, Action action) {
    Hero *hero = turn->hero;
    Point to = point_step(hero->at, direction_turn(hero->facing, action.argument));
    if (hero_is(hero, CONDITION_ENGULFED) && !break_free(turn)) {
        return;
    }
    if (level_is_free(turn->level, to)) {
        hero->at = to;
        perceive_surroundings(turn->game);
        inventory_gather(turn);
        trap_spring_at(turn, to);
        return;
    }
    Monster *monster = level_monster_at(turn->level, to);
    if (monster != NULL && monster->mind == MIND_LURKING &&
        level_tile(turn->level, to) != TILE_CLOSED_CHEST) {
        senses_unmask(turn, monster, true);
        turn_emit(turn, (Event){.type = EVENT_BUMP,
                                .actor = HERO_PARTY,
                                .target = turn_party(turn, monster),
                                .at = to});
    }
}

void movement_turn(Turn *turn, Action action) {
    turn->hero->facing = direction_turn(turn->hero->facing, action.argument);
}
