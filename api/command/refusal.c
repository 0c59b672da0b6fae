#include "api/command/refusal.h"

#include <stdlib.h>

/* How an attack, spell or item is aimed. */
typedef struct Reach {
    const char *title;
    Shape shape;
    int range;
} Reach;

static Reach find_reach(const View *view, Action action) {
    const Ruleset *rules = ruleset_find(view->rules);
    if (action.type == ACTION_ATTACK) {
        int range = view->hero.sheet.range;
        return (Reach){"your weapon", range > 1 ? SHAPE_SINGLE : SHAPE_LINE, range};
    }
    if (action.type == ACTION_CAST) {
        const SpellInfo *spell = ruleset_spell(rules, action.argument);
        return (Reach){spell->title, spell->effect.shape, spell->effect.range};
    }
    ItemKind kind = view->hero.backpack[action.argument].kind;
    const Effect *effect = ruleset_item_effect(rules, kind);
    return (Reach){ruleset_item(rules, kind)->title, effect->shape, effect->range};
}

static void explain_reach(const View *view, Action action, const SeenMonster *monster,
                          ApiError *error) {
    static const char *const manners[SHAPE_COUNT] = {[SHAPE_SINGLE] = "",
                                                     [SHAPE_BURST] = "",
                                                     [SHAPE_CONE] = ", in a cone that widens ahead",
                                                     [SHAPE_LINE] = ", straight ahead",
                                                     [SHAPE_AROUND] = ", all around you"};
    Reach reach = find_reach(view, action);
    Offset offset = view_offset(view, monster->at);
    char name[EVENT_TEXT_SIZE];
    monster_name(ruleset_find(view->rules), monster, name);
    error_set(error, error->code,
              "The %s (id %d) is at distance %d (%d %s, %d %s), and %s has range %d%s. Get closer "
              "or face it; 'fight %d' does both.",
              name, monster->id, point_distance(view->hero.at, monster->at), abs(offset.ahead),
              offset.ahead < 0 ? "behind" : "ahead", abs(offset.right),
              offset.right < 0 ? "left" : "right", reach.title, reach.range, manners[reach.shape],
              monster->id);
}

void command_explain_refusal(const View *view, Command command, Refusal refusal, ApiError *error) {
    error_set_refusal(error, refusal);
    if (refusal == REFUSED_NO_UNDEAD) {
        error_set(error, error->code, "%s Its range is %d.", refusal_message(refusal),
                  ruleset_feature(ruleset_find(view->rules), FEATURE_TURN_UNDEAD)->range);
    }
    bool is_too_far = refusal == REFUSED_OUT_OF_REACH || refusal == REFUSED_NO_TARGET ||
                      refusal == REFUSED_NO_MELEE_TARGET;
    if (!is_too_far || view->monster_count == 0 || hero_is(&view->hero, CONDITION_ENGULFED)) {
        return;
    }
    Action action;
    command_resolve(view, command, &action);
    explain_reach(
        view, action,
        action.target != 0 ? view_monster(view, action.target) : view_nearest_monster(view), error);
}
