#include "agents/native/outcomes.h"

#include "api/arrays/observation.h"

size_t outcomes_size(const Phrasebook *book, size_t count) {
    return count * (sizeof(double) + 2 * sizeof(int64_t) + 4 * sizeof(bool) +
                    (size_t)observation_action_count(book));
}

Outcomes outcomes_in(void *block, const Phrasebook *book, size_t count) {
    int64_t *numbers = (void *)((double *)block + count);
    bool *flags = (void *)(numbers + 2 * count);
    return (Outcomes){.rewards = block,
                      .turns = numbers,
                      .scores = numbers + count,
                      .terminated = flags,
                      .truncated = flags + count,
                      .refused = flags + 2 * count,
                      .victory = flags + 3 * count,
                      .masks = (void *)(flags + 4 * count),
                      .mask_offset = observation_mask_offset(book->rules),
                      .mask_length = (size_t)observation_action_count(book)};
}

void outcomes_put(const Outcomes *outcomes, size_t row, const View *view, Refusal refusal,
                  const void *record, Standing *told) {
    outcomes->rewards[row] = view->score - told->score;
    outcomes->turns[row] = view->turn - told->turn;
    outcomes->scores[row] = view->score;
    outcomes->terminated[row] = view->status == STATUS_VICTORY || view->status == STATUS_GAME_OVER;
    outcomes->truncated[row] = view->status == STATUS_TIMED_OUT;
    outcomes->refused[row] = refusal != ACCEPTED && refusal != REFUSED_ENDED;
    outcomes->victory[row] = view->status == STATUS_VICTORY;
    memcpy(outcomes->masks + row * outcomes->mask_length,
           (const uint8_t *)record + outcomes->mask_offset, outcomes->mask_length);
    *told = (Standing){.turn = view->turn, .score = view->score};
}
