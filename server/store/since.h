/* For drivers, which read actions in whole chunks. */
#pragma once

#include "server/store/store.h"

/* Cuts a history that leads to `card` down to the actions after `turn`. */
StoreStatus since_cut(const GameCard *card, int32_t turn, History *actions);
