/* What the policies share: the situation, and the plain moves of getting about.
 *
 * A function that takes `Action *action` proposes one: it returns true with a legal action in
 * `*action`, or false if it has nothing to propose. So a policy reads as a list of priorities. */
#pragma once

#include <twelvedeep/route.h>
#include <twelvedeep/ruleset.h>

#include "agents/bot/memory.h"
#include "agents/bot/style.h"

typedef struct Situation {
    const View *view;
    const Hero *hero;
    const Ruleset *rules;
    Memory *memory;
    const Style *style;
    bool footwork; /* the rules have intents, bracing and parting blows */
} Situation;

static inline int min_of(int a, int b) {
    return a < b ? a : b;
}

static inline int max_of(int a, int b) {
    return a > b ? a : b;
}

static inline int hp_percent(const Hero *hero) {
    return 100 * hero->hp / hero->max_hp;
}

/* Between two walls or shut doors. */
bool is_corridor(const View *view, Point at);

/* Proposes this action, with no target, if it is legal. */
bool move_try(const Situation *s, ActionType type, int argument, Action *action);

/* Records what a proposal is for, if there is one, and returns `is_proposed`. */
bool move_for(const Situation *s, Purpose purpose, Point at, bool is_proposed);

/* Walks to the nearest of the tiles, facing the way that it goes. */
bool move_to(const Situation *s, const TileSet *goals, Action *action);

/* Walks up to the nearest of the tiles, and interacts with it. */
bool move_to_interact(const Situation *s, const TileSet *goals, Action *action);

/* Faces a monster that is next to the hero, or else steps toward it without turning away. */
bool move_to_monster(const Situation *s, const SeenMonster *monster, Action *action);

/* Walks to the nearest edge of the known map. */
bool move_to_unknown(const Situation *s, Action *action);

/* To the part of it that is farthest from the entrance. */
bool move_to_far_unknown(const Situation *s, Action *action);

/* Walks to the stairs, and takes them. */
bool move_down(const Situation *s, Action *action);
