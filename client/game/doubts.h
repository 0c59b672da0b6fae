/* Commands that the rules allow, and that a player would seldom mean. */
#pragma once

#include "client/game/situation.h"
#include "client/game/wish.h"
#include "client/game/words.h"

/* The question to ask before the command is sent, or "" if there is none. */
Words doubt_about(const Situation *situation, Command command);
