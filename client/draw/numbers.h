/* Small arithmetic. */
#pragma once

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int greatest(int a, int b) {
    return a > b ? a : b;
}

/* `low` wins if it is above `high`. */
static inline int clamp(int value, int low, int high) {
    return greatest(least(value, high), low);
}

/* The index `step` places on in a ring of `count`, or 0 if the ring is empty. */
static inline int cycle(int index, int step, int count) {
    return count > 0 ? ((index + step) % count + count) % count : 0;
}

static inline int round_down(double value) {
    return (int)value - (value < (int)value);
}

static inline double magnitude(double value) {
    return value < 0 ? -value : value;
}

static inline double at_least(double value, double low) {
    return value < low ? low : value;
}

static inline double at_most(double value, double high) {
    return value > high ? high : value;
}
