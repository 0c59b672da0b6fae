/* Says what the log does not: why the hero has stopped, and which key would help. */
#pragma once

#include "client/game/tidings.h"
#include "client/game/wish.h"
#include "client/game/words.h"

/* "" if there is nothing to say. */
Words advice_after(const Situation *situation, const Tidings *tidings);

/* The server explains a refusal in terms of commands. This does so in keys, where that differs, and
 * is otherwise "". */
Words advice_on_refusal(const Situation *situation, Command command);
