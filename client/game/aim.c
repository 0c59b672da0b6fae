#include "client/game/aim.h"

#include "client/draw/numbers.h"

const SeenMonster *aim_current(const View *view, uint16_t chosen) {
    const SeenMonster *nearest = NULL;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if (monster->id == chosen) {
            return monster;
        }
        if (nearest == NULL || point_distance(view->hero.at, monster->at) <
                                   point_distance(view->hero.at, nearest->at)) {
            nearest = monster;
        }
    }
    return nearest;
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
    Action aimed = action;
    aimed.target = view_monster(view, chosen) != NULL ? chosen : 0;
    return view_check(view, aimed) == REFUSED_NEEDLESS_TARGET ? action : aimed;
}
