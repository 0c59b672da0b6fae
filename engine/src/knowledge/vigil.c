#include <twelvedeep/journey.h>

#include "base/numbers.h"
#include "content/content.h"

static uint32_t find_ailments(const View *view) {
    const Ruleset *rules = ruleset_find(view->rules);
    uint32_t ailments = 0;
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        if (hero_is(&view->hero, condition) && rules->conditions[condition].harmful) {
            ailments |= BIT(condition);
        }
    }
    return ailments;
}

/* A monster with an intent stays where it is, so its tile stands for it. True if one is new. */
static bool note_threats(Vigil *vigil, const View *view) {
    TileSet threats = {0};
    bool is_new = false;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenMonster *monster = &view->monsters[i];
        if (intent_covers(&monster->intent, view->hero.at)) {
            is_new |= !tileset_has(&vigil->threats, monster->at);
            tileset_add(&threats, monster->at);
        }
    }
    vigil->threats = threats;
    return is_new;
}

/* Healing does not make up for a loss. Below a third, every further loss matters. */
static bool note_wounds(Vigil *vigil, const Hero *hero) {
    int loss = greatest(vigil->hp - hero->hp, 0);
    vigil->hp = hero->hp;
    vigil->lost += loss;
    return loss > 0 && (4 * vigil->lost >= hero->max_hp || 3 * hero->hp < hero->max_hp);
}

void vigil_begin(Vigil *vigil, const View *view) {
    *vigil = (Vigil){.hp = view->hero.hp};
    vigil_check(vigil, view);
}

Stop vigil_check(Vigil *vigil, const View *view) {
    uint32_t ailments = find_ailments(view);
    bool is_hurt = note_wounds(vigil, &view->hero);
    bool is_threatened = note_threats(vigil, view);
    bool is_afflicted = (ailments & ~vigil->ailments) != 0;
    bool has_company = view->hero.monsters_seen > vigil->monsters_seen;
    vigil->ailments = ailments;
    vigil->monsters_seen = view->hero.monsters_seen;
    return is_hurt         ? STOP_HURT
           : is_threatened ? STOP_INTENT
           : is_afflicted  ? STOP_CONDITION
           : has_company   ? STOP_MONSTER
                           : STOP_NONE;
}
