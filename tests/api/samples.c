/* Prints documents for check_spec.py, one to a line, each after the name of its schema. */
#include <stdio.h>
#include <stdlib.h>

#include "api/manual/manual.h"
#include "api/reply/game_list.h"
#include "api/request/request.h"
#include "tests/api/outing.h"

static const ReplyOptions WHOLE = {0};

static Buffer *begin(Buffer *out, const char *schema) {
    buffer_format(out, "%s%s ", out->length > 0 ? "\n" : "", schema);
    return out;
}

static void write_batch(Buffer *out, const Encoder *encoder, const Reply *reply) {
    ApiError error;
    error_set_stale_turn(&error, 0, reply->view->turn);
    reply_open_batch(out, &WHOLE);
    reply_write_result(out, encoder, NULL, reply, &(ReplyOptions){.omitted = UINT16_MAX});
    reply_write_result(out, encoder, &error, reply, &WHOLE);
    reply_write_result(out, encoder, &error, NULL, &WHOLE);
    reply_close_batch(out, &WHOLE);
}

static void sample_game(Buffer *out, const Encoder *encoder, uint64_t seed) {
    Outing outing;
    outing_start_under(&outing, 1 + (int)seed % RULES_NEWEST, 0, seed, 200);
    while (outing_turn(&outing)) {
        if (outing.view->turn % 100 == 50) {
            Reply reply = outing_reply(&outing);
            reply.stopped = STOP_FIND;
            reply_write(begin(out, "Reply"), encoder, &reply, &WHOLE);
        }
    }
    Reply last = outing_reply(&outing);
    GameListing listing = outing_listing(&last, 0);
    write_batch(begin(out, "BatchResults"), encoder, &last);
    game_list_write_json(begin(out, "GameList"), &(GameList){.games = &listing, .count = 1});
    history_add_reseed(&outing.history, seed);
    replay_write(begin(out, "Replay"), &outing.setup, &outing.history, outing.view);
    replay_write(begin(out, "NewGame"), &outing.setup, &outing.history, outing.view);
    if (seed < RULES_NEWEST) {
        View view = *outing.view;
        crowd_view(&view, &outing.random);
        reply_write(begin(out, "Reply"), encoder, &(Reply){.id = last.id, .view = &view}, &WHOLE);
    }
    outing_end(&outing);
}

/* The first few entries of each type that many games give. */
static void sample_entries(Buffer *out, const Encoder *encoder) {
    int seen[EVENT_TYPE_COUNT] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        Outing outing;
        Player bot = {0};
        outing_start_under(&outing, 1 + (int)seed % RULES_NEWEST, 0, seed, seed < 4 ? 5000 : 1000);
        do {
            for (int i = 0; i < outing.result.event_count; i++) {
                if (seen[outing.result.events[i].type]++ < 6) {
                    reply_write_log_page(begin(out, "LogPage"), encoder, outing.view->rules,
                                         &outing.result.events[i], 1, -1);
                }
            }
        } while (seed < 4 ? outing_bot_turn(&outing, &bot) : outing_turn(&outing));
        outing_end(&outing);
    }
}

int main(void) {
    static const Goal goals[] = {{.type = GOAL_EXPLORE},
                                 {.type = GOAL_STAIRS},
                                 {.type = GOAL_TILE, .at = {47, 31}},
                                 {.type = GOAL_FIGHT, .target = 3},
                                 {.type = GOAL_TAKE},
                                 {.type = GOAL_TAKE_TILE, .at = {3, 4}},
                                 {.type = GOAL_DESCEND},
                                 {.type = GOAL_HOLD}};
    Encoder *encoder = encoder_new();
    Buffer out = {0};
    for (int rules = 1; rules <= RULES_NEWEST; rules++) {
        manual_write_json(begin(&out, "Rules"), rules);
    }
    for (size_t i = 0; i < sizeof goals / sizeof goals[0]; i++) {
        request_write_action(begin(&out, "ActionRequest"),
                             &(ActionRequest){.command = command_of_goal(goals[i]),
                                              .has_if_turn = true,
                                              .if_turn = 3});
    }
    Command by_kind[] = {
        {.action = {.type = ACTION_USE, .target = 2}, .item = ITEM_POTION_OF_HEALING},
        {.action.type = ACTION_DROP, .item = ITEM_MACE}};
    request_write_action(begin(&out, "ActionRequest"), &(ActionRequest){.command = by_kind[0]});
    request_write_action(begin(&out, "ActionRequest"), &(ActionRequest){.command = by_kind[1]});
    request_write_action(
        begin(&out, "ActionRequest"),
        &(ActionRequest){.list = by_kind, .listed = 2, .note = (char[]){"Why not?"}});
    for (uint64_t seed = 0; seed < 4; seed++) {
        sample_game(&out, encoder, seed);
    }
    sample_entries(&out, encoder);
    bool printed = !out.failed && puts(buffer_text(&out)) >= 0;
    buffer_free(&out);
    encoder_free(encoder);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
