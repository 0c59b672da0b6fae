/* A limit on memory that many holders share. Each holder keeps the size of its own share. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Budget {
    size_t used, limit;
} Budget;

/* Sets a holder's share, whether or not it fits: ask budget_has_room() before doing the work. */
static inline void budget_set_share(Budget *budget, size_t *share, size_t size) {
    budget->used = budget->used - *share + size;
    *share = size;
}

static inline bool budget_has_room(const Budget *budget, size_t extra) {
    return budget->used + extra < budget->limit;
}
