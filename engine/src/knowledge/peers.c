#include "knowledge/peers.h"

enum { D20 = 20 };

Peers peers_of(const View *view, const SeenMonster *monster) {
    const uint32_t armor = BIT(TAG_SHIELDED) | BIT(TAG_SWOOPER);
    const Ruleset *rules = ruleset_find(view->rules);
    const MonsterInfo *own = ruleset_monster(rules, monster->kind);
    Peers peers = {.count = 0};
    for (int kind = 0; own != NULL && kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterInfo *info = ruleset_monster(rules, (MonsterKind)kind);
        int depth = greatest(view->floor, rules->monsters[monster->kind].first_floor);
        if (info != NULL && info->tier == own->tier && info->boss == own->boss &&
            (info->tags & armor) == (own->tags & armor) &&
            rules->monsters[kind].first_floor <= depth) {
            peers.all[peers.count++] = &rules->monsters[kind];
        }
    }
    return peers;
}

void survey_add(Survey *survey, int value) {
    survey->least = survey->count > 0 ? least(survey->least, value) : value;
    survey->most = greatest(survey->most, value);
    survey->sum += value;
    survey->count++;
}

Estimate survey_result(Survey survey, int unit) {
    return (Estimate){.least = (survey.least + unit / 2) / unit,
                      .mean = (survey.sum / greatest(survey.count, 1) + unit / 2) / unit,
                      .most = (survey.most + unit / 2) / unit};
}

int chance_of_die(int die, int edge) {
    int once = WHOLE / D20 * least(greatest(D20 + 1 - die, 0), D20);
    int twice = once * once / WHOLE;
    return edge == 0 ? once : edge < 0 ? twice : 2 * once - twice;
}

int chance_of_hit(const Ruleset *rules, int bonus, int ac, int edge) {
    return chance_of_die(least(greatest(ac - bonus, 2), rules->combat->critical_die), edge);
}

/* The last blow wastes half of itself on average, and no kill takes less than one. */
int turns_to_kill(int hp, Yield first, Yield later) {
    int64_t needed = greatest(hp + first.blow / 2, first.blow);
    if (needed <= first.turn) {
        return WHOLE;
    }
    int64_t never = (int64_t)ODDS_NEVER * WHOLE;
    int64_t turns = later.turn > 0 ? WHOLE + (needed - first.turn) * WHOLE / later.turn : never;
    return (int)(turns < never ? turns : never);
}
