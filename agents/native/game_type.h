/* `_native.Game`: a Run as a Python object. twelvedeep/_native.pyi describes its methods. */
#pragma once

#include "agents/native/bridge.h"
#include "agents/native/outcomes.h"
#include "agents/native/run.h"

typedef struct GameObject {
    PyObject ob_base;
    bool is_lent; /* to a step that runs without the GIL */
    int rules;
    Standing told; /* by its last record */
    Run run;
} GameObject;

extern PyTypeObject GAME_TYPE;

/* False, with an exception set, while it is lent. */
bool game_object_is_free(const GameObject *game);
