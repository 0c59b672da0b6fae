#include "rules/wounds.h"

#include "rules/conditions.h"
#include "rules/health.h"
#include "rules/inventory.h"
#include "rules/progress.h"
#include "rules/rest.h"
#include "rules/senses.h"

static void dismiss_minions(Turn *turn, const Monster *summoner) {
    FOR_EACH_MONSTER(minion, turn->level) {
        if (minion->summoner == monster_handle(turn->level, summoner)) {
            if (monster_is_seen(turn->game, minion)) {
                turn_emit(turn, (Event){.type = EVENT_VANISH, .target = turn_party(turn, minion)});
            }
            condition_release_from(turn, minion);
            level_remove_monster(turn->level, minion);
        }
    }
}

static void feed_talents(Turn *turn, const Monster *slain, int tier) {
    Hero *hero = turn->hero;
    if (hero_has_talent(hero, TALENT_BLOODLUST) && hero->hp < hero->max_hp) {
        health_restore(turn,
                       (Event){.type = EVENT_HEAL, .actor = HERO_PARTY, .talent = TALENT_BLOODLUST},
                       tier * talent_amount(turn->rules, hero, TALENT_BLOODLUST));
    }
    if (hero_has_talent(hero, TALENT_SIPHON) && monster_is_off_balance(slain)) {
        rest_restore_slot(turn, FEATURE_NONE);
    }
}

void wound_slay(Turn *turn, Monster *monster) {
    const MonsterRule *rule = turn_rule(turn, monster);
    bool summoned = monster->summoner != 0;
    int xp = summoned ? 0 : rule->xp;
    if (monster->champion != TAG_NONE) {
        xp = xp * turn->rules->champions->xp_percent / 100;
    }
    if (!summoned) {
        const ScoreTuning *score = turn->rules->score;
        turn->game->bounty += monster->champion != TAG_NONE ? score->per_champion : score->per_kill;
    }
    Party party = turn_party(turn, monster);
    turn_emit(
        turn,
        (Event){.type = EVENT_SLAIN, .actor = HERO_PARTY, .target = party, .amount = (int16_t)xp});
    condition_release_from(turn, monster);
    level_remove_monster(turn->level, monster);
    dismiss_minions(turn, monster);
    turn->game->view.slain[turn->hero->monsters_slain++ % VIEW_SLAIN_LENGTH] = party.id;
    feed_talents(turn, monster, rule->info.tier);
    progress_gain_xp(turn, xp);
    if (rule->info.boss) {
        turn_end_game(turn, STATUS_VICTORY, (Cause){0});
    } else {
        inventory_spill(turn, monster->loot, monster->at);
    }
}

/* Logs and deals a blow that has its actor, and returns the damage. */
static int wound(Turn *turn, Monster *monster, Event blow) {
    const MonsterRule *rule = turn_rule(turn, monster);
    bool was_enraged = monster_is_enraged(turn->rules, monster);
    if (blow.damage_type == rule->info.resists) {
        blow.damage = (int16_t)((blow.damage + 1) / 2);
    }
    blow.target = turn_party(turn, monster);
    turn_emit(turn, blow);
    monster->hp = (int16_t)(monster->hp - blow.damage);
    if (monster->hp <= 0) {
        wound_slay(turn, monster);
        return blow.damage;
    }
    if (blow.damage > 0) {
        senses_alert(turn, monster);
    } else {
        senses_jostle(turn, monster);
    }
    turn_make_noise(turn, turn->rules->stealth->fight_noise);
    if (blow.damage > 0 && blow.damage_type == DAMAGE_FIRE &&
        monster_has_tag(turn->rules, monster, TAG_REGENERATOR)) {
        condition_afflict(turn, monster, CONDITION_SCORCHED, turn->rules->tactics->scorched_turns);
    }
    if (!was_enraged && monster_is_enraged(turn->rules, monster)) {
        turn_show_tag(turn, monster, TAG_BERSERKER);
    }
    return blow.damage;
}

/* How much more the hero's blows deal to it, in percent. */
static int exposure(const Turn *turn, const Monster *monster) {
    int percent = 0;
    if (monster_is_off_balance(monster)) {
        percent = greatest(turn->rules->combat->opening_percent,
                           talent_amount(turn->rules, turn->hero, TALENT_OPPORTUNIST));
    }
    if (monster->conditions[CONDITION_SLOWED] > 0) {
        percent += talent_amount(turn->rules, turn->hero, TALENT_SHATTER);
    }
    return percent;
}

int wound_monster(Turn *turn, Monster *monster, Event blow) {
    blow.actor = HERO_PARTY;
    blow.damage = (int16_t)(blow.damage + blow.damage * exposure(turn, monster) / 100);
    if (blow.damage > 0 && monster_is_off_balance(monster)) {
        monster->conditions[CONDITION_OFF_BALANCE] = 1;
    }
    return wound(turn, monster, blow);
}

void wound_bystander(Turn *turn, Monster *monster, Event blow) {
    wound(turn, monster, blow);
}
