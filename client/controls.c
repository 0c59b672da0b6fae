#include "client/controls.h"

#include <twelvedeep/game.h>

#include "client/draw/numbers.h"
#include "client/panels/chart.h"

enum { LONG_SKIP = 100 };

typedef struct Binding {
    Key key, other_key;
    Wish wish;
} Binding;

#define ACT(action_type, action_argument)         \
    {                                             \
        .type = WISH_COMMAND, .command.action = { \
            .type = (action_type),                \
            .argument = (action_argument)         \
        }                                         \
    }
#define GO(goal_type)                                                                    \
    {                                                                                    \
        .type = WISH_COMMAND, .command = {.is_journey = true, .goal.type = (goal_type) } \
    }

static const Binding PLAY_BINDINGS[] = {
    {'w', KEY_UP, ACT(ACTION_MOVE, SIDE_AHEAD)},
    {'s', KEY_DOWN, ACT(ACTION_MOVE, SIDE_BEHIND)},
    {'a', KEY_LEFT, ACT(ACTION_TURN, SIDE_LEFT)},
    {'d', KEY_RIGHT, ACT(ACTION_TURN, SIDE_RIGHT)},
    {',', KEY_SHIFT_LEFT, ACT(ACTION_MOVE, SIDE_LEFT)},
    {'.', KEY_SHIFT_RIGHT, ACT(ACTION_MOVE, SIDE_RIGHT)},
    {'t', 't', ACT(ACTION_TURN, SIDE_BEHIND)},
    {' ', ' ', ACT(ACTION_ATTACK, 0)},
    {'e', 'e', ACT(ACTION_INTERACT, 0)},
    {'x', 'x', ACT(ACTION_SEARCH, 0)},
    {'z', 'z', ACT(ACTION_WAIT, 0)},
    {'o', 'o', {.type = WISH_EXPLORE}},
    {'v', 'v', {.type = WISH_FETCH}},
    {KEY_ENTER, KEY_ENTER, GO(GOAL_FIGHT)},
    {'h', 'h', GO(GOAL_HOLD)},
    {'n', 'n', GO(GOAL_DESCEND)},
    {'g', '>', GO(GOAL_STAIRS)},
};

static const Binding REPLAY_BINDINGS[] = {
    {' ', 'p', {.type = WISH_PAUSE}},
    {KEY_RIGHT, '.', {.type = WISH_SKIP, .number = 1}},
    {KEY_LEFT, ',', {.type = WISH_SKIP, .number = -1}},
    {KEY_UP, KEY_SHIFT_RIGHT, {.type = WISH_SKIP, .number = LONG_SKIP}},
    {KEY_DOWN, KEY_SHIFT_LEFT, {.type = WISH_SKIP, .number = -LONG_SKIP}},
    {KEY_HOME, KEY_HOME, {.type = WISH_SKIP, .number = -MAX_TURNS}},
    {KEY_END, KEY_END, {.type = WISH_SKIP, .number = MAX_TURNS}},
    {'+', '=', {.type = WISH_SPEED, .number = 1}},
    {'-', '_', {.type = WISH_SPEED, .number = -1}},
};

static Wish look_up(const Binding *bindings, int count, Key key) {
    for (int i = 0; i < count; i++) {
        if (bindings[i].key == key || bindings[i].other_key == key) {
            return bindings[i].wish;
        }
    }
    return wish_of(WISH_NONE);
}

Wish controls_travel(const Situation *situation, Point at) {
    const FloorItem *item = view_item_at(&situation->view, at);
    Goal fetching = {.type = GOAL_TAKE_TILE, .at = at};
    bool is_free = item != NULL && item->price == 0 &&
                   command_check(&situation->view, command_of_goal(fetching)) == ACCEPTED;
    return wish_to_go(is_free ? fetching : (Goal){.type = GOAL_TILE, .at = at});
}

Wish controls_wish(const Situation *situation, Key key) {
    if (situation->is_review && key == KEY_ESCAPE) {
        return wish_of(WISH_START_SCREEN);
    }
    if (situation->mode == MODE_REPLAY) {
        return look_up(REPLAY_BINDINGS, LENGTH(REPLAY_BINDINGS), key);
    }
    if (key >= '1' && key < '1' + QUICK_SLOT_COUNT) {
        Action power = situation->slots.powers[key - '1'];
        return action_is_power(power) ? wish_to_act(power.type, power.argument)
                                      : wish_of(WISH_NONE);
    }
    Point at;
    if (chart_clicked(key, &at)) {
        return controls_travel(situation, at);
    }
    if (key == KEY_ENTER && situation->view.status != STATUS_PLAYING) {
        return wish_of(WISH_NONE);
    }
    if (key == 'q' || key == 'f') {
        return (key == 'q' ? overlay_obvious_potion : overlay_obvious_feature)(&situation->view);
    }
    return look_up(PLAY_BINDINGS, LENGTH(PLAY_BINDINGS), key);
}
