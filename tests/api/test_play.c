/* Commands and lists, over real games. */
#include "agents/bot/commander.h"
#include "api/command/refusal.h"
#include "api/game/play.h"
#include "tests/api/expect.h"
#include "tests/api/outing.h"

static Event events[MAX_TURN_EVENTS * PLAY_MAX_TURNS];

static Play play_in(Outing *outing) {
    EXPECT(history_reserve(&outing->history, PLAY_MAX_TURNS), "no memory");
    return (Play){.game = outing->game, .history = &outing->history, .events = events};
}

static Command command_of(const char *line) {
    Command command;
    ApiError error;
    EXPECT(command_read_line(line, &command, &error), "%s", error.message);
    return command;
}

static bool has_new_ailment(const Hero *before, const Hero *after) {
    static const Condition ailments[] = {CONDITION_POISONED, CONDITION_STUNNED, CONDITION_ENGULFED,
                                         CONDITION_FRIGHTENED};
    for (size_t i = 0; i < COUNT(ailments); i++) {
        if (hero_is(after, ailments[i]) && !hero_is(before, ailments[i])) {
            return true;
        }
    }
    return false;
}

static bool has_new_threat(const View *before, const View *after) {
    for (int i = 0; i < after->monster_count; i++) {
        const SeenMonster *was = view_monster(before, after->monsters[i].id);
        if (intent_covers(&after->monsters[i].intent, after->hero.at) &&
            (was == NULL || !intent_covers(&was->intent, before->hero.at))) {
            return true;
        }
    }
    return false;
}

/* Plays the recorded turns in the twin. None but the last may have brought a decision. */
static void follow(Game *twin, const History *history, uint32_t *offset, bool is_watched) {
    const View *view = game_view(twin);
    int hp = view->hero.hp;
    bool must_stop = false;
    Result result;
    for (HistoryRecord record; history_next(history, offset, &record);) {
        View before = *view;
        EXPECT(!must_stop || !is_watched, "it played on at turn %u", view->turn);
        EXPECT(game_do(twin, record.action, &result) == ACCEPTED, "a stored action is refused");
        const Hero *hero = &view->hero;
        must_stop = hero->monsters_seen > before.hero.monsters_seen ||
                    has_new_threat(&before, view) || has_new_ailment(&before.hero, hero) ||
                    4 * (hp - hero->hp) >= hero->max_hp ||
                    (3 * hero->hp < hero->max_hp && hero->hp < before.hero.hp);
    }
}

static void expect_nothing_spent(const Hero *before, const Hero *after) {
    EXPECT(memcmp(before->backpack, after->backpack, sizeof after->backpack) == 0, "an item");
    for (int i = 0; i < SPELL_LEVELS; i++) {
        EXPECT(after->spell_slots[i].left >= before->spell_slots[i].left, "a spell slot");
    }
    for (int i = 0; i < FEATURE_COUNT; i++) {
        EXPECT(after->feature_uses[i].left >= before->feature_uses[i].left, "a feature");
    }
}

static bool has_slain(const Play *play, int id) {
    for (size_t i = 0; i < play->event_count; i++) {
        if (events[i].type == EVENT_SLAIN && events[i].target.id == id) {
            return true;
        }
    }
    return false;
}

static Orders choose_at_random(Outing *outing) {
    static const char *const lines[] = {"fight",   "fight",   "hold",      "take",
                                        "explore", "descend", "turn left", "use potion_of_healing"};
    Orders orders = {.count =
                         1 + random_below(&outing->random, 2) * random_below(&outing->random, 6)};
    for (int i = 0; i < orders.count; i++) {
        orders.commands[i] = command_of(lines[random_below(&outing->random, COUNT(lines))]);
    }
    const View *view = outing->view;
    if (orders.commands[0].goal.type == GOAL_FIGHT && view->monster_count > 0) {
        orders.commands[0].goal.target =
            view->monsters[random_below(&outing->random, view->monster_count)].id;
    }
    return orders;
}

TEST_EACH(commands_hand_back_every_decision_and_are_stored_as_their_actions, 24) {
    Outing outing;
    Commander commander = {0};
    int rules = 1 + _i % RULES_NEWEST;
    outing_start_under(&outing, rules, rules > 1 ? 1 + _i / 2 : 0, (uint64_t)_i / 2, 3000);
    Game *twin = game_fork(outing.game);
    uint32_t offset = 0;
    for (Stop stopped = STOP_NONE; outing.view->status == STATUS_PLAYING;) {
        Orders orders = random_below(&outing.random, 3) == 0
                            ? choose_at_random(&outing)
                            : commander_choose(&commander, outing.view, stopped);
        Goal goal = orders.commands[0].goal;
        View before = *outing.view;
        Play play = play_in(&outing);
        Refusal refusal = orders.count > 1 ? play_list(&play, orders.commands, orders.count)
                                           : play_command(&play, orders.commands[0]);
        stopped = play.stopped;
        uint32_t turns = outing.view->turn - before.turn;
        EXPECT((turns == 0) == (refusal != ACCEPTED && play.played == 0), "refused, or played");
        EXPECT(turns <= play_most_turns(orders.commands, orders.count), "%u turns", turns);
        EXPECT(play.event_count == outing.view->event_count - before.event_count, "lost events");
        follow(twin, &outing.history, &offset,
               orders.count > 1 || goal.type == GOAL_FIGHT || goal.type == GOAL_HOLD);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a fork copies the padding too */
        EXPECT(memcmp(game_view(twin), outing.view, sizeof(View)) == 0, "the replay differs");
        if (orders.count == 1 && goal.type == GOAL_FIGHT && turns > 0 && stopped != STOP_ENDED) {
            expect_nothing_spent(&before.hero, &outing.view->hero);
            EXPECT(has_slain(&play, goal.target) == (stopped == STOP_DONE), "a wrong `done`");
        }
    }
    game_free(twin);
    outing_end(&outing);
}

typedef struct Listed {
    Refusal refusal;
    Stop stopped;
    int played;
    uint32_t turn;
} Listed;

/* For a Fighter who is left in peace. */
static Listed play_lines(const char *const *lines) {
    Outing outing;
    Orders orders = {0};
    outing_start_under(&outing, 2, 0, 4, 0);
    for (; lines[orders.count] != NULL; orders.count++) {
        orders.commands[orders.count] = command_of(lines[orders.count]);
    }
    Play play = play_in(&outing);
    Listed listed = {.refusal = play_list(&play, orders.commands, orders.count)};
    listed = (Listed){listed.refusal, play.stopped, play.played, outing.view->turn};
    outing_end(&outing);
    return listed;
}

#define PLAY(...) play_lines((const char *const[]){__VA_ARGS__, NULL})

TEST(a_list_that_is_played_out_is_done) {
    Listed listed = PLAY("wait", "drop potion of healing", "take");
    ck_assert(listed.refusal == ACCEPTED && listed.stopped == STOP_DONE && listed.played == 3);
}

TEST(a_list_ends_at_a_refusal_and_keeps_what_it_played) {
    Listed listed = PLAY("wait", "use scroll_of_fireball", "wait");
    ck_assert_int_eq(listed.refusal, REFUSED_NOT_CARRIED);
    ck_assert(listed.stopped == STOP_REFUSED && listed.played == 1 && listed.turn == 1);
}

TEST(a_list_ends_at_a_command_that_falls_short) {
    Listed listed = PLAY("hold", "wait");
    ck_assert(listed.stopped == STOP_LIMIT && listed.played == 1 && listed.turn == HOLD_MAX_TURNS);
}

TEST(a_kind_means_the_lowest_slot_that_holds_one) {
    View view = {.status = STATUS_PLAYING};
    view.hero.backpack[3].kind = view.hero.backpack[7].kind = ITEM_POTION_OF_HEALING;
    Action action;
    ck_assert_int_eq(command_resolve(&view, command_of("USE Potion of Healing"), &action),
                     ACCEPTED);
    ck_assert(action.type == ACTION_USE && action.argument == 3);
}
