/* Adds a furnished floor's monsters. */
#pragma once

#include "world/builder.h"

void populate_floor(Builder *builder);
