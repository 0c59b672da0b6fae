#include "knowledge/aim.h"

#include "base/grid.h"

/* Whether the effect can be aimed at a tile in sight. */
static bool reaches(const View *view, const Effect *effect, Point at) {
    Offset offset = view_offset(view, at);
    bool ahead = offset.ahead > 0 && offset.ahead <= effect->range;
    switch (effect->shape) {
    case SHAPE_CONE:
        return ahead && magnitude(offset.right) <= offset.ahead;
    case SHAPE_LINE:
        return ahead && offset.right == 0;
    case SHAPE_AROUND:
        return grid_ring(view->hero.at, at) <= effect->range;
    default:
        return point_distance(view->hero.at, at) <= effect->range;
    }
}

bool view_effect_covers(const View *view, const Effect *effect, Point aim, Point at) {
    if (effect->shape == SHAPE_SELF || !view_in_sight(view, at)) {
        return false;
    }
    if (effect->shape == SHAPE_SINGLE || effect->shape == SHAPE_BURST) {
        return point_distance(aim, at) <= effect->radius;
    }
    return reaches(view, effect, at);
}

static Aim aim_at_nearest(const View *view, const Effect *effect) {
    const SeenMonster *nearest = NULL;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if (reaches(view, effect, monster->at) &&
            (nearest == NULL || point_distance(view->hero.at, monster->at) <
                                    point_distance(view->hero.at, nearest->at))) {
            nearest = monster;
        }
    }
    return (Aim){nearest != NULL ? ACCEPTED : REFUSED_NO_TARGET, nearest};
}

Aim aim_effect(const View *view, const Effect *effect, int id) {
    if (effect->shape == SHAPE_SELF) {
        return (Aim){.refusal = id == 0 ? ACCEPTED : REFUSED_NEEDLESS_TARGET};
    }
    if (id == 0) {
        return aim_at_nearest(view, effect);
    }
    const SeenMonster *chosen = view_monster(view, id);
    if (chosen == NULL) {
        return (Aim){.refusal = REFUSED_UNSEEN_TARGET};
    }
    return reaches(view, effect, chosen->at) ? (Aim){.target = chosen}
                                             : (Aim){.refusal = REFUSED_OUT_OF_REACH};
}

/* An engulfed hero can strike only the engulfer, whichever way it lies. */
static Aim aim_at_engulfer(const View *view, int id) {
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if (monster_is(monster, CONDITION_ENGULFING) && (id == 0 || id == monster->id)) {
            return (Aim){.target = monster};
        }
    }
    bool seen = view_monster(view, id) != NULL;
    return (Aim){.refusal = seen ? REFUSED_OUT_OF_REACH : REFUSED_UNSEEN_TARGET};
}

Aim aim_weapon(const View *view, int id) {
    if (hero_is(&view->hero, CONDITION_ENGULFED)) {
        return aim_at_engulfer(view, id);
    }
    static const Effect melee = {.shape = SHAPE_LINE, .range = 1};
    if (view->hero.sheet.range > 1) {
        Effect shot = {.shape = SHAPE_SINGLE, .range = view->hero.sheet.range};
        return aim_effect(view, &shot, id);
    }
    Aim aim = aim_effect(view, &melee, id);
    return aim.refusal == REFUSED_NO_TARGET ? (Aim){.refusal = REFUSED_NO_MELEE_TARGET} : aim;
}
