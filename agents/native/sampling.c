#include "agents/native/sampling.h"

/* A mask is read so many entries at a time, since most are zero. */
enum { STRIDE = sizeof(uint64_t), MOST_STRIDES = 512 };

/* How many entries of a stride are not zero. */
static uint32_t count_stride(const uint8_t *entries) {
    static const uint64_t low_bits = UINT64_C(0x7F7F7F7F7F7F7F7F);
    uint64_t word = 0;
    memcpy(&word, entries, STRIDE);
    uint64_t ones = ((((word & low_bits) + low_bits) | word) & ~low_bits) >> 7;
    return (uint32_t)(ones * UINT64_C(0x0101010101010101) >> 56);
}

/* `draw` is the choice as a share of 2^32. With nothing legal, it gives 0. */
static int64_t choose(const uint8_t *mask, size_t length, uint32_t draw) {
    uint32_t before[MOST_STRIDES + 1]; /* the legal entries before each stride, and the rest */
    uint32_t count = before[0] = 0;
    size_t strides = length / STRIDE;
    for (size_t i = 0; i < strides; i++) {
        before[i + 1] = count += count_stride(mask + i * STRIDE);
    }
    for (size_t at = strides * STRIDE; at < length; at++) {
        count += mask[at] != 0;
    }
    if (count == 0) {
        return 0;
    }
    uint32_t wanted = (uint32_t)((uint64_t)draw * count >> 32);
    size_t stride = 0;
    for (size_t i = 1; i <= strides; i++) {
        stride += before[i] <= wanted;
    }
    size_t index = stride * STRIDE;
    uint32_t seen = before[stride];
    for (size_t at = index; at < stride * STRIDE + STRIDE && at < length; at++) {
        seen += mask[at] != 0;
        index += seen <= wanted;
    }
    return (int64_t)index;
}

static PyObject *choose_all(const Py_buffer *masks, PyObject *numbers) {
    if (masks->ndim != 2 || masks->itemsize != 1 || masks->shape[1] > STRIDE * MOST_STRIDES) {
        return PyErr_Format(PyExc_ValueError, "Masks are rows of up to %d single bytes.",
                            STRIDE * MOST_STRIDES);
    }
    size_t rows = (size_t)masks->shape[0];
    size_t length = (size_t)masks->shape[1];
    Py_buffer room;
    if (!bridge_borrow(numbers, rows * sizeof(int64_t), sizeof(int64_t), &room)) {
        return NULL;
    }
    int64_t *choices = room.buf;
    for (size_t row = 0; row < rows; row++) {
        choices[row] =
            choose((const uint8_t *)masks->buf + row * length, length, (uint32_t)choices[row]);
    }
    PyBuffer_Release(&room);
    return Py_NewRef(Py_None);
}

PyObject *sampling_choose(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *array = NULL;
    PyObject *numbers = NULL;
    Py_buffer masks;
    if (!PyArg_ParseTuple(arguments, "OO:sample", &array, &numbers) ||
        PyObject_GetBuffer(array, &masks, PyBUF_C_CONTIGUOUS) != 0) {
        return NULL;
    }
    PyObject *result = choose_all(&masks, numbers);
    PyBuffer_Release(&masks);
    return result;
}
