/* What a step of many games gives beside their records: columns with a row for each game, one
 * after another in one block. `outcome_dtype` in twelvedeep/gym/episodes.py has the same order. */
#pragma once

#include "api/content/encoder.h"
#include "api/content/reply_content.h"

typedef struct Outcomes {
    double *rewards;
    int64_t *turns, *scores;
    bool *terminated, *truncated, *refused, *victory;
    uint8_t *masks;
    size_t mask_offset, mask_length; /* in a record */
} Outcomes;

/* How far a game had got when it was last told of. */
typedef struct Standing {
    uint32_t turn;
    int32_t score;
} Standing;

size_t outcomes_size(const Phrasebook *book, size_t count);

/* `block` has that size, and is aligned for a double. */
Outcomes outcomes_in(void *block, const Phrasebook *book, size_t count);

/* Fills in a row, and brings `told` up to date. */
void outcomes_put(const Outcomes *outcomes, size_t row, const View *view, Refusal refusal,
                  const void *record, Standing *told);
