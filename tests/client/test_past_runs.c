#include <stdio.h>

#include "client/draw/numbers.h"
#include "tests/client/stage.h"

static GameListing games[MOST_PAST_RUNS];

/* Deaths, newest first, each named for the second in which it began, which is also its score. */
static GameList page(int count, int newest, int step) {
    for (int i = 0; i < count; i++) {
        int second = newest - i * step;
        games[i] = (GameListing){.hero_class = CLASS_ROGUE,
                                 .status = STATUS_GAME_OVER,
                                 .level = 3,
                                 .floor = 4,
                                 .score = second,
                                 .created_at = second,
                                 .rules = 2,
                                 .cause = "giant_rat"};
        snprintf(games[i].name, sizeof games[i].name, "Run %d.", second);
    }
    return (GameList){.games = games, .count = (size_t)count};
}

static Model *start(GameList past, GameList saved) {
    Model *model = stage_model(stage_hall());
    model->screen = SCREEN_START;
    past_runs_add(&model->start.past, &past);
    start_screen_open(&model->start, &saved, &(GameOptions){0}, RULES_NEWEST);
    return model;
}

TEST(past_runs_are_offered_with_no_unfinished_game_and_p_is_text_in_a_name) {
    Model *model = start(page(3, 3, 1), (GameList){0});
    assert_shows(stage_draw(model), "Past runs (3)");
    stage_type(model, "npt\033");
    ck_assert_str_eq(model->start.name, "pt");
    ck_assert_int_eq(stage_type(model, "P").type, WISH_INSPECT);
    assert_shows(stage_draw(model), "Rogue       3     4       3 best  Giant Rat");
    ck_assert_int_eq(stage_type(model, "\033").type, WISH_NONE);
    ck_assert_int_eq(stage_type(model, "\033").type, WISH_QUIT);
}

TEST(pages_merge_into_the_newest_runs_up_to_the_limit) {
    Model *model = start(page(MOST_PAST_RUNS, 5000, 2), (GameList){0});
    PastRuns *past = &model->start.past;
    ck_assert(!past->has_more);
    GameList odd = page(MOST_PAST_RUNS, 5001, 2);
    past_runs_add(past, &odd);
    past_runs_add(past, &(GameList){0});
    ck_assert_int_eq(past->count, MOST_PAST_RUNS);
    for (int i = 0; i < past->count; i++) {
        ck_assert(past->runs[i].game.created_at == 5001 - i && past->runs[i].is_best == (i == 0));
    }
    stage_type(model, "p");
    model_press(model, KEY_END);
    assert_shows(stage_draw(model), "1000 of the newest 1000");
    assert_shows(stage_draw(model), "► Run 4002.");
}

TEST(each_rules_have_a_best_and_tab_sorts_by_score) {
    GameList list = page(4, 4, 1);
    games[1].score = games[2].score = 900;
    games[3].rules = 1;
    Model *model = start(list, (GameList){0});
    const PastRun *runs = model->start.past.runs;
    ck_assert(!runs[0].is_best && !runs[1].is_best && runs[2].is_best && runs[3].is_best);
    stage_type(model, "p\t");
    assert_shows(stage_draw(model), "► Run 2.");
    assert_shows(stage_draw(model), "Best score under rules 2");
    stage_type(model, "\t");
    assert_shows(stage_draw(model), "► Run 4.");
}

TEST(every_end_has_a_cause_in_words) {
    GameList list = page(6, 6, 1);
    games[0].status = STATUS_VICTORY;
    games[1].status = STATUS_TIMED_OUT;
    const char *const kinds[] = {"", "", "dart", "poisoned", "sand_worm", ""};
    const char *const words[] = {"Victory", "Out of turns", "Dart Trap",
                                 "Poison ", "Sand worm",    "Died"};
    for (int i = 0; i < LENGTH(kinds); i++) {
        snprintf(games[i].cause, sizeof games[i].cause, "%s", kinds[i]);
    }
    Model *model = start(list, (GameList){0});
    stage_type(model, "p");
    int top = stage_find(stage_draw(model), "Run 6.").y;
    for (int i = 0; i < LENGTH(words); i++) {
        ck_assert_int_eq(stage_find(stage_draw(model), words[i]).y, top + i);
    }
}

static int inspect(Model *model, const ReceivedReply *reply) {
    int count = 0;
    for (PastRun *run = NULL; (run = past_runs_next_to_inspect(&model->start.past)) != NULL;) {
        past_run_inspect(run, reply);
        count++;
    }
    return count;
}

TEST(only_the_chosen_run_and_those_in_sight_with_no_cause_are_inspected_once) {
    GameList list = page(100, 100, 1);
    games[5].cause[0] = games[50].cause[0] = '\0';
    Model *model = start(list, (GameList){0});
    ReceivedReply *reply = stage_hall();
    reply->view.seed = reply->view.dice_seed = UINT64_MAX;
    reply->view.max_turns = 50;
    snprintf(reply->labels.cause_kind, sizeof reply->labels.cause_kind, "troll");
    stage_type(model, "p");
    ck_assert_int_eq(inspect(model, reply), 2);
    assert_shows(stage_draw(model), "Troll");
    assert_shows(stage_draw(model), "Seed 18446744073709551615, rules 2, at most 50 turns  ");

    ck_assert_int_eq(stage_type(model, "s").type, WISH_INSPECT);
    error_set(&reply->error, ERROR_GAME_NOT_FOUND, "It has gone.");
    ck_assert_int_eq(inspect(model, reply), 1);
    assert_shows(stage_draw(model), "It has gone.");
    assert_hides(stage_draw(model), "Seed");
    ck_assert_int_eq(stage_type(model, "w").type, WISH_NONE);
}

TEST(a_click_chooses_a_run_where_it_stands_and_a_second_replays_it) {
    Model *model = start(page(40, 40, 1), (GameList){0});
    stage_click(model, "Past runs (40)");
    stage_click(model, "Past runs (40)");
    for (int i = 0; i < 50; i++) {
        model_press(model, KEY_WHEEL_DOWN);
    }
    int line = stage_find(stage_draw(model), "Run 10.").y;
    stage_click(model, "Run 10.");
    ck_assert_int_eq(stage_find(stage_draw(model), "► Run 10.").y, line);
    Wish wish = stage_click(model, "Run 10.");
    ck_assert(wish.type == WISH_REVIEW && wish.number == 30);
    wish = stage_click(model, "T try again");
    ck_assert(wish.type == WISH_RETRY && wish.number == 30);
}

TEST(the_menu_and_the_form_take_the_wheel_and_clicks) {
    Model *model = start(page(20, 20, 1), page(20, 20, 1));
    for (int i = 0; i < 10; i++) {
        model_press(model, KEY_WHEEL_DOWN);
    }
    assert_shows(stage_draw(model), "4 newer");
    assert_shows(stage_draw(model), "Past runs (20)");
    stage_click(model, "Run 15.");
    Wish wish = stage_click(model, "Run 15.");
    ck_assert(wish.type == WISH_CONTINUE && wish.number == 5);
    stage_click(model, "N new game");
    ck_assert_int_eq(stage_click(model, "Cleric").type, WISH_ROLL);
    ck_assert_int_eq(model->start.hero_class, CLASS_CLERIC);
    stage_click(model, "Seed");
    model_press(model, KEY_WHEEL_UP);
    ck_assert_int_eq(model->start.field, START_DICE);
    ck_assert_int_eq(stage_click(model, "Enter begin").type, WISH_BEGIN);
}
