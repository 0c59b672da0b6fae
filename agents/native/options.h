/* The options of a game, from a dict whose keys are those of `POST /games`. */
#pragma once

#include "agents/native/bridge.h"

#include <twelvedeep/game.h>

/* Every value is a str. The name points into the dict. False with an exception set. */
bool options_read(PyObject *dict, GameOptions *options);

/* A str's UTF-8, which lives as long as it does. NULL with an exception set, as for a NUL in it. */
const char *options_text(PyObject *text);
