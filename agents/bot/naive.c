#include "agents/bot/naive.h"

enum { SHORT_REST_PERCENT = 65, LONG_REST_PERCENT = 50 };

static bool cast_a_cantrip(const Situation *s, Action *action) {
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        if (hero_knows_spell(s->hero, spell) && ruleset_spell(s->rules, spell)->level == 0 &&
            move_try(s, ACTION_CAST, spell, action)) {
            return true;
        }
    }
    return false;
}

static bool fight(const Situation *s, Action *action) {
    const SeenMonster *monster = view_nearest_monster(s->view);
    return monster != NULL && (cast_a_cantrip(s, action) || move_try(s, ACTION_ATTACK, 0, action) ||
                               move_to_monster(s, monster, action));
}

static bool rest(const Situation *s, Action *action) {
    int health = hp_percent(s->hero);
    return s->memory->unrest == 0 &&
           ((health < SHORT_REST_PERCENT && move_try(s, ACTION_REST, REST_SHORT, action)) ||
            (health < LONG_REST_PERCENT && move_try(s, ACTION_REST, REST_LONG, action)));
}

Action naive_choose(const Situation *s) {
    Action action;
    if (move_try(s, ACTION_LEARN, s->hero->talent_offer[0], &action) || rest(s, &action) ||
        fight(s, &action) || move_to(s, &s->memory->monsters, &action) ||
        move_to_unknown(s, &action) || move_down(s, &action) ||
        move_try(s, ACTION_TURN, SIDE_RIGHT, &action)) {
        return action;
    }
    return (Action){.type = ACTION_WAIT};
}
