#include "rules/features.h"

#include "content/casting.h"
#include "knowledge/aim.h"
#include "rules/conditions.h"
#include "rules/health.h"
#include "rules/rolls.h"
#include "rules/senses.h"
#include "rules/wounds.h"
#include "world/perceive.h"

static void announce(Turn *turn, Feature feature) {
    turn_emit(turn, (Event){.type = EVENT_FEATURE, .actor = HERO_PARTY, .feature = feature});
}

static void second_wind(Turn *turn) {
    int amount = rng_roll(turn->dice, casting_second_wind(turn->rules, turn->hero));
    announce(turn, FEATURE_SECOND_WIND);
    health_heal(turn,
                (Event){.type = EVENT_HEAL, .actor = HERO_PARTY, .feature = FEATURE_SECOND_WIND},
                amount);
}

static void action_surge(Turn *turn) {
    announce(turn, FEATURE_ACTION_SURGE);
    condition_gain(turn, CONDITION_SURGING, 1);
}

static void hide(Turn *turn) {
    const StealthTuning *stealth = turn->rules->stealth;
    int dc = stealth->hide_dc;
    FOR_EACH_MONSTER(monster, turn->level) {
        if (monster->mind != MIND_HUNTING || monster_is_helpless(monster) ||
            !senses_reach_hero(turn, monster)) {
            continue;
        }
        if (turn->rules->rolls_keep_secrets && !monster_is_seen(turn->game, monster)) {
            monster->wary = true;
        } else {
            int tier = turn_rule(turn, monster)->info.tier;
            dc = greatest(dc, stealth->watched_hide_dc + stealth->watched_hide_dc_per_tier * tier);
        }
    }
    Roll roll = roll_check(turn, turn->hero->sheet.stealth, dc);
    turn_emit(
        turn,
        (Event){.type = EVENT_HIDE, .actor = HERO_PARTY, .feature = FEATURE_HIDE, .roll = roll});
    if (roll_succeeds(roll)) {
        condition_gain(turn, CONDITION_HIDDEN, turn->rules->features[FEATURE_HIDE].turns);
    }
    condition_gain(turn, CONDITION_EXPOSED, stealth->exposed_turns);
}

static void turn_one_undead(Turn *turn, Monster *monster) {
    const MonsterRule *rule = turn_rule(turn, monster);
    Event save = {.type = EVENT_SAVE, .feature = FEATURE_TURN_UNDEAD, .ability = ABILITY_WIS};
    save.roll = roll_monster_save(turn, monster);
    wound_monster(turn, monster, save);
    if (roll_succeeds(save.roll)) {
        return;
    }
    if (rule->info.undead &&
        rule->info.tier <= turn->rules->levels[turn->hero->level].destroys_tier) {
        turn_emit(turn, (Event){.type = EVENT_FEATURE,
                                .actor = HERO_PARTY,
                                .target = turn_party(turn, monster),
                                .feature = FEATURE_DESTROY_UNDEAD});
        wound_slay(turn, monster);
    } else {
        condition_afflict(turn, monster, CONDITION_FRIGHTENED,
                          turn->rules->features[FEATURE_TURN_UNDEAD].turns);
    }
}

static void turn_undead(Turn *turn) {
    int range = turn->rules->features[FEATURE_TURN_UNDEAD].range;
    announce(turn, FEATURE_TURN_UNDEAD);
    FOR_EACH_MONSTER(monster, turn->level) {
        bool turns =
            turn_rule(turn, monster)->info.undead || hero_has_talent(turn->hero, TALENT_REBUKE);
        if (turns && monster_is_seen(turn->game, monster) &&
            point_distance(turn->hero->at, monster->at) <= range) {
            turn_one_undead(turn, monster);
        }
    }
}

static void mark_if(const Turn *turn, TileSet *marks, Point at, bool magical) {
    int range = turn->rules->features[FEATURE_DETECT_MAGIC].range;
    if (magical && point_distance(turn->hero->at, at) <= range) {
        tileset_add(marks, at);
    }
}

static bool is_magical(const Turn *turn, Item item) {
    return item.bonus > 0 || turn->rules->items[item.kind].magical;
}

static void detect_magic(Turn *turn) {
    Level *level = turn->level;
    TileSet marks = {0};
    for (int i = 0; i < level->item_count; i++) {
        mark_if(turn, &marks, level->items[i].at, is_magical(turn, level->items[i].item));
    }
    for (int i = 0; i < level->chest_count; i++) {
        const Chest *chest = &level->chests[i];
        bool shut = level_tile(level, chest->at) != TILE_OPEN_CHEST;
        mark_if(turn, &marks, chest->at, shut && is_magical(turn, chest->item));
    }
    for (int i = 0; i < level->trap_count; i++) {
        mark_if(turn, &marks, level->traps[i].at, turn->rules->traps[level->traps[i].kind].magical);
    }
    FOR_EACH_MONSTER(monster, level) {
        mark_if(turn, &marks, monster->at,
                monster->mind == MIND_LURKING && turn_rule(turn, monster)->disguised);
    }
    perceive_magic(turn->game, &marks);
    turn_emit(turn, (Event){.type = EVENT_DETECT,
                            .actor = HERO_PARTY,
                            .feature = FEATURE_DETECT_MAGIC,
                            .amount = turn->game->view.map.sensed_count});
}

void feature_use(Turn *turn, Action action) {
    static void (*const use[FEATURE_COUNT])(Turn *) = {
        [FEATURE_SECOND_WIND] = second_wind,
        [FEATURE_ACTION_SURGE] = action_surge,
        [FEATURE_HIDE] = hide,
        [FEATURE_TURN_UNDEAD] = turn_undead,
        [FEATURE_DETECT_MAGIC] = detect_magic,
    };
    turn->hero->feature_uses[action.argument].left--;
    use[action.argument](turn);
}
