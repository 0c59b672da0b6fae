#include "agents/native/bridge.h"

static Encoder *encoder;

bool bridge_open(void) {
    if (encoder == NULL && (encoder = encoder_new()) == NULL) {
        PyErr_NoMemory();
    }
    return encoder != NULL;
}

const Encoder *bridge_encoder(void) {
    return encoder;
}

PyObject *bridge_raise(const ApiError *error) {
    if (error->code == ERROR_SERVER_FULL) {
        return PyErr_NoMemory();
    }
    const ErrorInfo *info = error_info(error->code);
    PyObject *errors = PyImport_ImportModule("twelvedeep.errors");
    PyObject *raised = errors != NULL
                           ? PyObject_CallMethod(errors, "make_error", "iss", info->status,
                                                 info->name, error->message)
                           : NULL;
    if (raised != NULL) {
        PyErr_SetObject((PyObject *)Py_TYPE(raised), raised);
    }
    Py_XDECREF(raised);
    Py_XDECREF(errors);
    return NULL;
}

PyObject *bridge_take_text(Buffer *text) {
    PyObject *taken = text->failed
                          ? PyErr_NoMemory()
                          : PyUnicode_FromStringAndSize(text->data, (Py_ssize_t)text->length);
    buffer_free(text);
    return taken;
}

/* Bytes written over the items of an array of objects would be taken for pointers. */
static bool holds_bytes(const Py_buffer *room) {
    return strcmp(room->format, "B") == 0;
}

bool bridge_borrow(PyObject *array, size_t size, size_t alignment, Py_buffer *room) {
    if (PyObject_GetBuffer(array, room, PyBUF_WRITABLE | PyBUF_FORMAT | PyBUF_C_CONTIGUOUS) != 0) {
        return false;
    }
    if (holds_bytes(room) && (size_t)room->len == size && (uintptr_t)room->buf % alignment == 0) {
        return true;
    }
    PyBuffer_Release(room);
    PyErr_Format(PyExc_ValueError, "That takes exactly %zu unsigned bytes, aligned to %zu.", size,
                 alignment);
    return false;
}
