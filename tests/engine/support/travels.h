/* Journeys in a scene. */
#pragma once

#include <twelvedeep/journey.h>

#include "tests/engine/support/scene.h"

static inline Refusal answer_to(const Scene *s, Goal goal) {
    Journey journey;
    return journey_begin(&journey, &s->game.view, goal);
}

static inline Stop go(Scene *s, Goal goal) {
    Journey journey;
    Action action;
    uint32_t start = s->game.view.turn;
    EXPECT(journey_begin(&journey, &s->game.view, goal) == ACCEPTED);
    while (journey_next(&journey, &s->game.view, &action)) {
        scene_do(s, action);
    }
    EXPECT(journey.turns > 0 && (uint32_t)journey.turns == s->game.view.turn - start);
    return journey.stopped;
}
