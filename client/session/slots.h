/* Each game's quick slots, kept in the user's folder. They are a convenience, so no function
 * fails: slots that cannot be read are empty. */
#pragma once

#include "client/game/quick_slots.h"
#include "remote/home.h"

QuickSlots slots_load(const Home *home, const char *id);
void slots_save(const Home *home, const char *id, const QuickSlots *slots);

/* Saves them only if they differ in a way that a refresh would not bring back. */
void slots_save_changes(const Home *home, const char *id, const QuickSlots *before,
                        const QuickSlots *after);
