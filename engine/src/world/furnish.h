/* Adds a dug floor's entrance, stairs, chests, fountains, traps, items and wares. */
#pragma once

#include "world/builder.h"

void furnish_floor(Builder *builder);
