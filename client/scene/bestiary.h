/* What monsters and heroes look like. */
#pragma once

#include <twelvedeep/kinds.h>

#include "client/scene/sprite.h"

/* A kind with no drawing of its own is a shadow with eyes. */
Sprite bestiary_monster(MonsterKind kind);

Sprite bestiary_hero(HeroClass hero_class);
