#include "base/rng.h"

#define GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

static uint64_t scatter(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

Rng rng_stream(uint64_t seed, int stream) {
    return (Rng){scatter(scatter(seed) + GOLDEN_GAMMA * (uint64_t)(stream + 1))};
}

int rng_below(Rng *rng, int count) {
    rng->state += GOLDEN_GAMMA;
    /* Scaling 32 bits is biased by under count / 2^32, which no game can show. */
    return (int)(((scatter(rng->state) >> 32) * (uint64_t)count) >> 32);
}

int rng_between(Rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(Rng *rng, int chance) {
    return rng_below(rng, 100) < chance;
}

int rng_roll(Rng *rng, Dice dice) {
    int total = 0;
    for (int i = 0; i < dice.count; i++) {
        total += rng_between(rng, 1, dice.sides);
    }
    return total + dice.bonus;
}

void rng_permute(Rng *rng, int *order, int count) {
    for (int i = 0; i < count; i++) {
        int other = rng_below(rng, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}
