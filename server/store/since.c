#include "server/store/since.h"

StoreStatus since_cut(const GameCard *card, int32_t turn, History *actions) {
    uint32_t first = turn == FROM_THE_START ? 0 : (uint32_t)turn;
    uint32_t wanted = card->standing.turn > first ? card->standing.turn - first : 0;
    if (turn == FROM_THE_START || actions->turns < wanted) {
        return actions->turns == wanted ? STORE_OK : STORE_DAMAGED;
    }
    History all = *actions;
    *actions = (History){0};
    uint32_t offset = history_size_at(&all, all.turns - wanted);
    bool copied =
        offset == all.size || history_add_packed(actions, all.bytes + offset, all.size - offset);
    history_free(&all);
    return copied ? STORE_OK : STORE_UNAVAILABLE;
}
