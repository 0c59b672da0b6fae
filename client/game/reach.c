#include "client/game/reach.h"

#include "client/game/aim.h"
#include "client/game/tile_index.h"

static Effect effect_of(const View *view, Action action) {
    bool is_shot = action.type == ACTION_ATTACK && view->hero.sheet.range > 1;
    return is_shot ? (Effect){.shape = SHAPE_SINGLE, .range = view->hero.sheet.range}
                   : power_effect(view, action);
}

static bool has_blast(const Effect *effect) {
    return effect->shape != SHAPE_SELF && effect->shape != SHAPE_SINGLE;
}

static TileSet find_covered(const View *view, const Effect *effect, Point aim) {
    TileSet covered = {0};
    for (int i = 0; i < TILE_INDEX_COUNT; i++) {
        Point at = tile_index_point(i);
        if (view_effect_covers(view, effect, aim, at) && view_tile(view, at) != TILE_WALL) {
            tileset_add(&covered, at);
        }
    }
    return covered;
}

Reach reach_of(const Situation *situation, Action action) {
    const View *view = &situation->view;
    Effect effect = effect_of(view, action);
    const SeenMonster *target = view_target(view, aim_action(view, situation->target, action));
    Reach reach = {.target = target != NULL ? target->id : situation->target};
    if (has_blast(&effect) && (target != NULL || effect.shape != SHAPE_BURST)) {
        reach.blast = find_covered(view, &effect, target != NULL ? target->at : view->hero.at);
    }
    effect.radius = effect.range; /* its range is what it would cover, if it burst on the hero */
    reach.range = find_covered(view, &effect, view->hero.at);
    return reach;
}

Reach reach_at_ready(const Situation *situation) {
    const View *view = &situation->view;
    if (view->monster_count == 0 || !situation_allows_moves(situation)) {
        return (Reach){.target = situation->target};
    }
    for (int slot = 0; slot < QUICK_SLOT_COUNT && view->hero.sheet.range <= 1; slot++) {
        Action power = situation->slots.powers[slot];
        if (power.type == ACTION_CAST && power_slot_level(view, power) == 0 &&
            effect_of(view, power).shape == SHAPE_SINGLE) {
            return reach_of(situation, power);
        }
    }
    Reach reach = reach_of(situation, (Action){.type = ACTION_ATTACK});
    reach.target =
        view->hero.sheet.range > 1 ? reach.target : aim_current(view, situation->target)->id;
    return reach;
}

bool reach_needs_aiming(const Situation *situation, Action action) {
    const View *view = &situation->view;
    Effect effect = effect_of(view, action);
    Refusal refusal = view_check(view, aim_action(view, situation->target, action));
    if (refusal == ACCEPTED) {
        return has_blast(&effect);
    }
    return effect.shape != SHAPE_SELF && view->monster_count > 0 &&
           (refusal == REFUSED_NO_TARGET || refusal == REFUSED_OUT_OF_REACH);
}
