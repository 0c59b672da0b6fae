#include "agents/bot/policy.h"

#include "agents/bot/naive.h"
#include "agents/bot/reference/reference.h"

const char *policy_name(Policy policy) {
    static const char *const names[POLICY_COUNT] = {
        [POLICY_REFERENCE] = "reference", [POLICY_NAIVE] = "naive", [POLICY_RANDOM] = "random"};
    return names[policy];
}

/* A linear congruential generator. Stirring in the hero's place makes each game's draws its own. */
static Action choose_at_random(Player *player, const View *view) {
    Action legal[ACTION_CODE_COUNT];
    int count = view_legal_actions(view, legal);
    player->chance += (uint64_t)(view->hero.at.y * MAP_WIDTH + view->hero.at.x);
    player->chance = player->chance * UINT64_C(6364136223846793005) + 1;
    return legal[((player->chance >> 32) * (uint64_t)count) >> 32];
}

Situation player_situation(Player *player, const View *view) {
    const Ruleset *rules = ruleset_find(view->rules);
    return (Situation){.view = view,
                       .hero = &view->hero,
                       .rules = rules,
                       .memory = &player->memory,
                       .style = &player->style,
                       .footwork = ruleset_name_count(rules, NAMES_INTENT) > 0};
}

Action player_choose(Player *player, const View *view) {
    if (player->policy == POLICY_RANDOM) {
        return choose_at_random(player, view);
    }
    memory_update(&player->memory, view);
    Situation situation = player_situation(player, view);
    Action action =
        player->policy == POLICY_NAIVE ? naive_choose(&situation) : reference_choose(&situation);
    player->memory.last_action = action;
    return action;
}
