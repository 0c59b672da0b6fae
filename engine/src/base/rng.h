/* Seeded random numbers (SplitMix64). Make one call per statement: C does not fix the order in
 * which arguments and operands are evaluated. */
#pragma once

#include <twelvedeep/hero.h>

typedef struct Rng {
    uint64_t state;
} Rng;

/* One seed yields independent streams. Floor n has STREAM_FLOOR + n. */
enum { STREAM_DICE, STREAM_ABILITIES, STREAM_FLOOR };

Rng rng_stream(uint64_t seed, int stream);

/* From 0 to `count` - 1. `count` is at least 1. */
int rng_below(Rng *rng, int count);

/* From `low` to `high`, both included. */
int rng_between(Rng *rng, int low, int high);

bool rng_percent(Rng *rng, int chance);

/* The dice's total, with their bonus. */
int rng_roll(Rng *rng, Dice dice);

/* Fills `order` with 0 to `count` - 1, shuffled. */
void rng_permute(Rng *rng, int *order, int count);
