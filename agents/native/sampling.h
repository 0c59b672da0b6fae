/* `_native.sample`: a legal action for each row of masks. */
#pragma once

#include "agents/native/bridge.h"

PyObject *sampling_choose(PyObject *module, PyObject *arguments);
