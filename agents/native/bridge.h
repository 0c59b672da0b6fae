/* What the module's types share: the encoder, and the passing of errors, records and text. All
 * but bridge_encoder() need the GIL. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "api/base/error.h"
#include "api/content/encoder.h"

/* Once, when the module is imported. False with an exception set. */
bool bridge_open(void);

const Encoder *bridge_encoder(void);

/* Raises what the client would for a server's error. Returns NULL. */
PyObject *bridge_raise(const ApiError *error);

/* Frees the buffer, and gives it as a str. */
PyObject *bridge_take_text(Buffer *text);

/* Borrows an array of exactly `size` writable bytes, for PyBuffer_Release(). False
 * with an exception set. */
bool bridge_borrow(PyObject *array, size_t size, size_t alignment, Py_buffer *room);
