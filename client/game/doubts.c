#include "client/game/doubts.h"

#include "client/game/finds.h"
#include "client/game/lore.h"

static const Words NO_DOUBT = {""};

static Words doubt_trap(const View *view, Point at, const char *deed) {
    const KnownTrap *trap = view_trap_at(view, at);
    const Term *term = trap != NULL ? ruleset_trap(ruleset_find(view->rules), trap->kind) : NULL;
    if (trap == NULL) {
        return NO_DOUBT;
    }
    return term != NULL ? words_of("There is a trap: %s. %s %s anyway?", term->title,
                                   term->description, deed)
                        : words_of("There is a trap. %s anyway?", deed);
}

/* The most that the intents on a tile could do. */
static int worst_on(const View *view, Point at) {
    int worst = 0;
    for (int i = 0; i < view->monster_count; i++) {
        if (intent_covers(&view->monsters[i].intent, at)) {
            Dice dice = monster_intent_damage(ruleset_find(view->rules), &view->monsters[i]);
            worst += dice.count * dice.sides + dice.bonus;
        }
    }
    return worst;
}

static bool is_needless_risk(const View *view, Point at) {
    return worst_on(view, at) >= view->hero.hp && view_dodges(view) != 0;
}

static Words doubt_step(const View *view, Side side) {
    Point to = point_step(view->hero.at, direction_turn(view->hero.facing, side));
    const SeenMonster *threat = view_threat_at(view, to);
    if (hero_is(&view->hero, CONDITION_ENGULFED) || view_monster_at(view, to) != NULL) {
        return NO_DOUBT;
    }
    if (threat != NULL &&
        (view_threat_at(view, view->hero.at) == NULL || is_needless_risk(view, to))) {
        return words_of("That tile is about to be struck: %s. Step there anyway?",
                        lore_intent(ruleset_find(view->rules), threat).text);
    }
    return doubt_trap(view, to, "Step on it");
}

static Words doubt_interaction(const View *view) {
    const Hero *hero = &view->hero;
    InteractionKind kind = view->interaction.kind;
    if (kind == INTERACTION_DRINK && hero->hp == hero->max_hp &&
        !hero_is(hero, CONDITION_POISONED)) {
        return words_of(
            "You are at full HP, and a fountain runs dry after one drink. Drink anyway?");
    }
    return kind == INTERACTION_OPEN || kind == INTERACTION_UNLOCK
               ? doubt_trap(view, view->interaction.at, "Open it")
               : NO_DOUBT;
}

/* To trade blows is a choice unless it may kill. Nobody chooses to be struck at a chore, which is
 * often done from a window that hides the warning. */
static Words doubt_standing(const View *view, bool is_chore) {
    int worst = worst_on(view, view->hero.at);
    return worst > 0 && (is_chore || is_needless_risk(view, view->hero.at))
               ? words_of("Your tile is about to be struck for up to %d, and you have %d HP. Go on "
                          "without dodging?",
                          worst, view->hero.hp)
               : NO_DOUBT;
}

static bool is_chore(ActionType type) {
    return type == ACTION_LEARN || type == ACTION_EQUIP || type == ACTION_UNEQUIP ||
           type == ACTION_DROP || type == ACTION_SEARCH;
}

/* Waiting braces, a blink and the stairs leave the tile, and a surge gives the monsters no turn. */
static bool is_defence(const View *view, Action action) {
    return action.type == ACTION_WAIT || power_effect(view, action).kind == EFFECT_BLINK ||
           (action.type == ACTION_INTERACT && view->interaction.kind == INTERACTION_DESCEND) ||
           (action.type == ACTION_FEATURE && action.argument == FEATURE_ACTION_SURGE) ||
           hero_is(&view->hero, CONDITION_SURGING);
}

static Words doubt_action(const View *view, Action action) {
    bool is_hale = view->hero.hp == view->hero.max_hp;
    if (action.type == ACTION_MOVE) {
        return doubt_step(view, action.argument);
    }
    Words standing = doubt_standing(view, is_chore(action.type));
    if (standing.text[0] != '\0' && !is_defence(view, action)) {
        return standing;
    }
    if (action.type == ACTION_INTERACT) {
        return doubt_interaction(view);
    }
    if (view_is_waste(view, action)) {
        return words_of("%s would restore nothing. Spend it anyway?",
                        is_hale ? "You are at full HP, and that" : "That");
    }
    return action.type == ACTION_REST && action.argument == REST_LONG && is_hale
               ? words_of("You are at full HP. Eat a ration to restore the rest?")
               : NO_DOUBT;
}

/* With a monster about, the stairs are a way out, and no time is lost on a question. */
static Words doubt_descent(const Situation *situation) {
    Point at;
    if (situation->view.monster_count > 0 || situation->floor_given_up == situation->view.floor) {
        return NO_DOUBT;
    }
    if (finds_may_remain(situation)) {
        return words_of("This floor is not all explored, and there is no way back. Descend?");
    }
    return finds_nearest_prize(situation, &at)
               ? words_of("There is no way back, and you leave behind %s. Descend?",
                          finds_remains(situation).text)
               : NO_DOUBT;
}

static Words doubt_goal(const Situation *situation, Goal goal) {
    const View *view = &situation->view;
    switch (goal.type) {
    case GOAL_FIGHT:
    case GOAL_HOLD:
        return doubt_standing(view, false);
    case GOAL_DESCEND:
        return doubt_descent(situation);
    case GOAL_TAKE_TILE:
        return tile_is_walkable(view_tile(view, goal.at)) ||
                       hero_has_feature(&view->hero, FEATURE_TRAP_SENSE) /* who disarms it first */
                   ? NO_DOUBT
                   : doubt_trap(view, goal.at, "Open it");
    default:
        return NO_DOUBT;
    }
}

Words doubt_about(const Situation *situation, Command command) {
    if (command_check(&situation->view, command) != ACCEPTED) {
        return NO_DOUBT;
    }
    return command.is_journey ? doubt_goal(situation, command.goal)
                              : doubt_action(&situation->view, command.action);
}
