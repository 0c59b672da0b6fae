#include "client/game/aim.h"

#include <twelvedeep/journey.h>

#include "client/draw/numbers.h"

const SeenMonster *aim_current(const View *view, uint16_t chosen) {
    const SeenMonster *monster = view_monster(view, chosen);
    return monster != NULL ? monster : journey_foe(view);
}

uint16_t aim_next(const View *view, uint16_t chosen, int step) {
    const SeenMonster *current = aim_current(view, chosen);
    if (current == NULL) {
        return 0;
    }
    return view->monsters[cycle((int)(current - view->monsters), step, view->monster_count)].id;
}

Action aim_action(const View *view, uint16_t chosen, Action action) {
    bool is_shot = action.type == ACTION_ATTACK && view->hero.sheet.range > 1;
    if (!is_shot && action.type != ACTION_CAST && action.type != ACTION_USE) {
        return action;
    }
    const SeenMonster *current = aim_current(view, chosen);
    Action aimed = action;
    aimed.target = current != NULL ? current->id : 0;
    Refusal refusal = view_check(view, aimed);
    if (aimed.target == chosen) {
        return refusal == REFUSED_NEEDLESS_TARGET ? action : aimed;
    }
    /* The rules break a tie in their own way, which may not be the monster that is marked. */
    return refusal == ACCEPTED && view_target(view, action) != current ? aimed : action;
}
