#pragma once

#include <stdint.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define BIT(index) (UINT32_C(1) << (index))

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int greatest(int a, int b) {
    return a > b ? a : b;
}

static inline int magnitude(int value) {
    return value < 0 ? -value : value;
}

/* Removes the lowest set bit, of which there must be one, and returns its index. */
static inline int bits_pop(uint64_t *bits) {
    int index = __builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return index;
}
