/* Where to stand in a fight. */
#pragma once

#include "agents/bot/reference/forecast.h"

/* Proposes a step toward better ground: a corridor against several foes, and the open against a
 * Charger or an Engulfer. */
bool footing_improve(const Situation *s, const Fight *fight, Action *action);

/* Proposes how to come to blows: wait for a foe that is coming, and go to one that is not. */
bool footing_engage(const Situation *s, const Fight *fight, Action *action);
