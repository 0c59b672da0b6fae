#include "server/base/entropy.h"

#include <uuid/uuid.h>

void entropy_game_id(char id[GAME_ID_SIZE]) {
    uuid_t uuid;
    uuid_generate_random(uuid);
    uuid_unparse_lower(uuid, id);
}

uint64_t entropy_seed(void) {
    uuid_t uuid;
    uuid_generate_random(uuid);
    /* The six fixed bits of a UUID are at different places in its two halves. */
    uint64_t halves[2];
    memcpy(halves, uuid, sizeof halves);
    return halves[0] ^ halves[1];
}
