/* The smallest program on the installed engine: it explores until something stops it. */
#include <stdio.h>

#include <twelvedeep/game.h>
#include <twelvedeep/journey.h>
#include <twelvedeep/ruleset.h>

int main(void) {
    Result result;
    GameOptions options = {.hero_class = CLASS_WIZARD, .has_seed = true, .seed = 42};
    Game *game = game_new(&options, &result);
    if (game == NULL) {
        return 1;
    }
    const View *view = game_view(game);
    Journey journey;
    Action action;
    Refusal refusal = journey_begin(&journey, view, (Goal){.type = GOAL_EXPLORE});
    while (refusal == ACCEPTED && journey_next(&journey, view, &action)) {
        refusal = game_do(game, action, &result);
    }
    char text[EVENT_TEXT_SIZE];
    for (int i = 0; view_log(view, i) != NULL; i++) {
        event_describe(ruleset_find(view->rules), view_log(view, i), text);
        puts(text);
    }
    printf("turn %u\n", (unsigned)view->turn);
    game_free(game);
    return refusal != ACCEPTED;
}
