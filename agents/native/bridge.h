/* What the module's types share: the encoder, and the passing of errors, records and text. Every
 * function here needs the GIL. */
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

/* Borrows writable room for exactly `count` records of these rules, for PyBuffer_Release(). False
 * with an exception set. */
bool bridge_borrow_records(PyObject *array, int rules, size_t count, Py_buffer *room);
