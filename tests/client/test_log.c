/* The log, on the events of real games. */
#include <stdio.h>
#include <stdlib.h>

#include "api/request/request.h"
#include "client/draw/layout.h"
#include "tests/client/stage.h"

static const Party HERO = {.role = ROLE_HERO};
static const Party GOBLIN = {ROLE_MONSTER, MONSTER_GOBLIN, 2};

/* A reply of this turn, with the engine's own words for one event. */
static ReceivedReply *reply_with(uint32_t turn, Event event) {
    ReceivedReply *reply = REPLY("#@#");
    reply->view.turn = event.turn = turn;
    *stage_entry(reply, event.tone, "") = event;
    event_describe(ruleset_find(1), &event, reply->events[0].text);
    return reply;
}

static Event swing(void) {
    return (Event){.type = EVENT_ATTACK,
                   .actor = HERO,
                   .target = GOBLIN,
                   .item.kind = ITEM_LONGSWORD,
                   .roll = {17, 5, 13, 0, OUTCOME_HIT},
                   .damage = 9,
                   .damage_type = DAMAGE_PHYSICAL};
}

static Event stab(void) {
    return (Event){.type = EVENT_ATTACK,
                   .actor = GOBLIN,
                   .target = HERO,
                   .tone = TONE_DANGER,
                   .roll = {15, 4, 17, 0, OUTCOME_HIT},
                   .damage = 4,
                   .damage_type = DAMAGE_PHYSICAL};
}

static Event search(uint8_t die) {
    return (Event){.type = EVENT_SEARCH,
                   .actor = HERO,
                   .roll = {die, 0, 12, 0, die >= 12 ? OUTCOME_SUCCESS : OUTCOME_FAILURE}};
}

TEST(the_latest_swing_is_told_in_full_and_then_on_one_row_with_its_roll) {
    Model *model = stage_model(reply_with(1, swing()));
    assert_shows(stage_draw(model), "You swing your longsword at the Goblin.");
    assert_shows(stage_draw(model), "Roll: 17 + 5 = 22 vs AC 13. Hit! 9 damage.");
    model_update(model, reply_with(2, stab()));
    Canvas screen = stage_draw(model);
    assert_shows(screen, "You hit the Goblin for 9.");
    ck_assert_int_eq(stage_find(screen, "17+5 vs AC 13").y, stage_find(screen, "You hit").y);
    model->width = 160;
    assert_shows(
        stage_draw(model),
        "You swing your longsword at the Goblin. Roll: 17 + 5 = 22 vs AC 13. Hit! 9 damage.");
}

TEST(a_wound_of_the_heros_and_a_monsters_differ_with_and_without_colour) {
    Model *model = stage_model(reply_with(1, swing()));
    model_update(model, reply_with(2, stab()));
    Canvas screen = stage_draw(model);
    ck_assert_int_eq(stage_style(screen, "You hit").ink, COLOR_STRIKE);
    ck_assert_int_eq(stage_style(screen, "9.").ink, COLOR_STRIKE);
    ck_assert_int_eq(stage_style(screen, "The Goblin hits you for 4.").ink, COLOR_DANGER);
    ck_assert_int_eq(stage_style(screen, "4. ").ink, COLOR_DAMAGE);
    screen = stage_canvas(model->width, model->height, (Look){.colorless = true});
    model_draw(model, screen);
    ck_assert(stage_style(screen, "4. ").reverse && !stage_style(screen, "9.").reverse);
}

TEST(a_killing_blow_shows_its_whole_damage_in_red) {
    Event blow = stab();
    blow.excess = 13;
    Canvas screen = stage_draw(stage_model(reply_with(1, blow)));
    ck_assert_int_eq(stage_style(screen, "17 damage,").ink, COLOR_DAMAGE);
}

TEST(repeats_fold_across_turns_and_end_in_the_latest_news) {
    Model *model = stage_model(REPLY("#@#"));
    for (uint8_t turn = 1; turn <= 5; turn++) {
        model_update(model, reply_with(turn, search((uint8_t)(turn * 3))));
    }
    assert_shows(stage_draw(model), "▌You search. Nothing near escapes you. x5");
    model_update(model, reply_with(6, stab()));
    model_update(model, reply_with(7, stab()));
    model_update(model, reply_with(8, search(1)));
    ck_assert_uint_eq(model->log.count, 4);
}

TEST(a_cast_gives_way_to_its_blow_but_not_to_anything_else) {
    Event cast = {.type = EVENT_CAST, .actor = HERO, .spell = SPELL_FIRE_BOLT};
    Event bolt = swing();
    bolt.spell = SPELL_FIRE_BOLT;
    Model *model = stage_model(reply_with(1, cast));
    model_update(model, reply_with(1, bolt));
    assert_shows(stage_draw(model), "Fire Bolt hits the Goblin for 9.");
    assert_hides(stage_draw(model), "You cast");
    model_update(model, reply_with(2, cast));
    model_update(model, reply_with(2, stab()));
    assert_shows(stage_draw(model), "You cast Fire Bolt.");
}

TEST(a_low_roll_beside_a_hit_is_named_as_the_monsters_save) {
    Event flame = swing();
    flame.type = EVENT_SAVE;
    flame.spell = SPELL_SACRED_FLAME;
    flame.roll = (Roll){1, 2, 17, 0, OUTCOME_FAILURE};
    Canvas screen = stage_draw(stage_model(reply_with(1, flame)));
    assert_shows(screen, "Sacred Flame hits the Goblin for 9.");
    assert_shows(screen, "save 1+2 vs DC 17");
}

TEST(a_spell_that_does_no_damage_is_not_said_to_hit) {
    Event sleep = {.type = EVENT_SAVE, .actor = HERO, .target = GOBLIN, .spell = SPELL_SLEEP};
    sleep.roll = (Roll){1, 2, 17, 0, OUTCOME_FAILURE};
    assert_shows(stage_draw(stage_model(reply_with(1, sleep))),
                 "The Goblin fails to save against Sleep.");
}

TEST(the_bar_marks_all_that_one_press_brought) {
    Model *model = stage_model(reply_with(1, search(1)));
    log_panel_begin_press(&model->log);
    model_update(model, reply_with(2, swing()));
    model_update(model, reply_with(3, stab()));
    assert_hides(stage_draw(model), "▌You search.");
    assert_shows(stage_draw(model), "▌You hit");
    assert_shows(stage_draw(model), "▌The Goblin hits");
    log_panel_begin_press(&model->log);
    model_update(model, reply_with(4, search(1)));
    assert_hides(stage_draw(model), "▌The Goblin hits");
}

/* Each line is counted as it first shows, when it is at its longest, and again a turn later. */
typedef struct Census {
    LogPanel log;
    int entries, long_entries, lines, wrapped_at_first, wrapped_later;
} Census;

static bool take_turn(void *context, const Result *result) {
    static ReceivedReply reply;
    static LogEntry entries[LOG_CAPACITY];
    Census *census = context;
    Rect size = rect_inset(layout_for(LEAST_WIDTH, LEAST_HEIGHT).log, 1, 1);
    size_t older = census->log.fresh;
    reply.view.rules = result->view->rules;
    reply.view.turn = result->view->turn;
    reply.events = entries;
    reply.event_count = 0;
    log_panel_update(&census->log, &reply);
    for (size_t age = 0; age < older; age++) {
        census->wrapped_later += log_panel_height(&census->log, age, size) > 1;
    }
    for (; reply.event_count < (size_t)result->event_count; reply.event_count++) {
        LogEntry *entry = &entries[reply.event_count];
        entry->event = result->events[reply.event_count];
        size_t length = event_describe(ruleset_find(reply.view.rules), &entry->event, entry->text);
        census->entries++;
        census->long_entries += (int)length > size.width - 2;
    }
    log_panel_update(&census->log, &reply);
    for (size_t age = 0; age < census->log.fresh; age++) {
        census->lines++;
        census->wrapped_at_first += log_panel_height(&census->log, age, size) > 1;
    }
    return true;
}

static void play_golden(int rules, HeroClass hero_class, Census *census) {
    char path[64];
    snprintf(path, sizeof path, "tests/golden/rules-%d/%s-win.json", rules,
             name_of(NAMES_CLASS, hero_class));
    FILE *file = fopen(path, "re");
    ck_assert_ptr_nonnull(file);
    char *line = NULL;
    size_t size = 0;
    ssize_t length = getline(&line, &size, file);
    fclose(file);
    CreateRequest request;
    ApiError error;
    ck_assert(length > 0 && request_read_create(line, (size_t)length, 0, &request, &error));
    free(line);
    Result opening;
    uint32_t offset = 0;
    Game *game = setup_start(&request.replay.setup, &opening, &error);
    Playback playback = {.until = MAX_TURNS, .observer = take_turn, .context = census};
    ck_assert(replay_resume(&game, &request.replay.history, &offset, &playback, &error));
    game_free(game);
    history_free(&request.replay.history);
}

TEST_EACH(few_lines_of_a_whole_game_wrap_in_the_smallest_terminal, RULES_NEWEST) {
    static Census census;
    memset(&census, 0, sizeof census);
    for (HeroClass hero_class = 0; hero_class != CLASS_COUNT; hero_class++) {
        if (ruleset_class(ruleset_find(_i + 1), hero_class) != NULL) {
            play_golden(_i + 1, hero_class, &census);
        }
    }
    ck_assert_int_gt(census.long_entries * 100 / census.entries, 30);
    ck_assert_int_lt(census.wrapped_at_first * 100 / census.lines, 20);
    ck_assert_int_lt(census.wrapped_later * 100 / census.lines, 2);
}
