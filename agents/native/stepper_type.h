/* `_native.Stepper`: plays an action in each of many games, without the GIL. */
#pragma once

#include "agents/native/bridge.h"

extern PyTypeObject STEPPER_TYPE;
