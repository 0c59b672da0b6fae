/* What one press of O or V does: a run of the API's own commands, each chosen from the last reply.
 * A zeroed Outing is over. */
#pragma once

#include "client/game/tidings.h"
#include "client/game/wish.h"

enum { OUTING_MOST_TURNS = 1000 };

typedef struct Outing {
    WishType type;      /* WISH_EXPLORE or WISH_FETCH */
    uint32_t last_turn; /* after which it begins no command */
    Goal goal;          /* of the command in hand */
} Outing;

/* The first command, or WISH_NONE if there is nothing to fetch. */
Wish outing_begin(Outing *outing, WishType type, const Situation *situation);

/* The next command, or WISH_NONE once the player has something to decide. */
Wish outing_go_on(Outing *outing, const Situation *situation, const Tidings *tidings);
