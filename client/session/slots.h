/* Each game's quick slots, kept in the user's folder. They are a convenience, so neither function
 * fails: slots that cannot be read are empty. */
#pragma once

#include "client/game/powers.h"
#include "remote/home.h"

QuickSlots slots_load(const Home *home, const char *id);
void slots_save(const Home *home, const char *id, const QuickSlots *slots);
