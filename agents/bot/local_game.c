#include "agents/bot/local_game.h"

const char *local_game_play(const GameOptions *options, Policy policy, Record *record) {
    Result result;
    Game *game = game_new(options, &result);
    if (game == NULL) {
        return "The game could not be made.";
    }
    Player player = {.policy = policy};
    *record = (Record){0};
    do {
        record_view(record, result.view);
        for (int i = 0; i < result.event_count; i++) {
            record_event(record, &result.events[i]);
        }
    } while (result.view->status == STATUS_PLAYING &&
             game_do(game, player_choose(&player, result.view), &result) == ACCEPTED);
    game_free(game);
    return result.refusal == ACCEPTED ? NULL : refusal_message(result.refusal);
}
