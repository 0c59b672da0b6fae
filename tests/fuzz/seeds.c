/* fuzz-seeds TARGET FOLDER: writes valid inputs, from real play, for a fuzz target to start from.
 */
#include <stdio.h>
#include <stdlib.h>

#include "api/contest/challenges.h"
#include "api/contest/scorecard.h"
#include "api/reply/game_list.h"
#include "api/request/request.h"
#include "tests/api/outing.h"

typedef struct Corpus {
    const char *folder;
    int count;
    Buffer input; /* the next to be saved */
} Corpus;

static void save(Corpus *corpus) {
    Buffer path = {0};
    buffer_format(&path, "%s/seed-%d", corpus->folder, corpus->count++);
    FILE *file = fopen(buffer_text(&path), "wb");
    if (file == NULL ||
        fwrite(corpus->input.data, 1, corpus->input.length, file) != corpus->input.length ||
        fclose(file) != 0) {
        perror(buffer_text(&path));
        exit(EXIT_FAILURE);
    }
    buffer_free(&path);
    buffer_clear(&corpus->input);
}

static void save_text(Corpus *corpus, const char *text) {
    buffer_add_text(&corpus->input, text);
    save(corpus);
}

static const Challenge CASTERS = {
    {"casters", .rules = 2, .classes = 1 << CLASS_CLERIC | 1 << CLASS_WIZARD, .games_per_class = 1,
     .first_floor = 4, .last_floor = 6, .max_turns = 5000, .seconds = 5400},
    "Floors 4 to 6, by magic."};

static void seed_contests(Corpus *corpus) {
    static Challenges challenges;
    challenges_init(&challenges);
    challenges.items[challenges.count++] = CASTERS;
    challenges_write_json(&corpus->input, &challenges);
    save(corpus);
    entrance_write_json(&corpus->input, "sprint", "my-bot 1.2");
    save(corpus);
}

static void seed_scorecard(Corpus *corpus) {
    Scorecard scorecard = {
        .id = SOME_ID, .owner = "ada", .agent = "my-bot", .terms = CASTERS.terms};
    scorecard_add_game(&scorecard, &(ScoredGame){SOME_ID, CLASS_CLERIC, STATUS_PLAYING, 4, 17, 40},
                       true);
    scorecard_add_game(&scorecard,
                       &(ScoredGame){SOME_ID, CLASS_WIZARD, STATUS_VICTORY, 6, 900, 5000}, true);
    scorecard_write_json(&corpus->input, &scorecard);
    save(corpus);
    buffer_free(&scorecard.games);
}

static void seed_requests(Corpus *corpus) {
    Action action;
    for (int code = 0; code < ACTION_CODE_COUNT; code++) {
        if (action_from_code(code, &action)) {
            request_write_action(&corpus->input,
                                 &(ActionRequest){.command = command_of_action(action),
                                                  .has_if_turn = code % 2 == 0,
                                                  .if_turn = 17});
            save(corpus);
        }
    }
    save_text(corpus, "{\"type\": \"travel\", \"x\": 12, \"y\": 5}");
    save_text(corpus, "{\"turn\": 3, \"dice_seed\": \"7\", \"persist\": false}");
    save_text(corpus,
              "{\"steps\": [{\"game\": \"" SOME_ID "\", \"action\": {\"command\": \"wait\"}}]}");
    seed_contests(corpus);
}

static void seed_commands(Corpus *corpus) {
    Action action;
    for (int code = 0; code < ACTION_CODE_COUNT; code++) {
        char line[COMMAND_LINE_SIZE];
        if (action_from_code(code, &action)) {
            command_write_line(command_of_action(action), line);
            save_text(corpus, line);
        }
    }
    save_text(corpus, " Cast Fire Bolt 3 ");
    save_text(corpus, "travel 12,5");
    save_text(corpus, "player,legal_actions");
    save_text(corpus, "50_-3980200000_1798215721000000");
    save_text(corpus, SOME_ID);
}

static void seed_replays(Corpus *corpus) {
    save_text(corpus,
              "{\"class\": \"rogue\", \"name\": \"Kael\", \"seed\": 42, \"persist\": false}");
    save_text(corpus,
              "{\"class\":\"cleric\",\"seed\":1,\"actions\":[\"wait\",{\"type\":\"search\"}],"
              "\"reseeds\":[{\"turn\":1,\"dice_seed\":\"7\"}]}");
    for (uint64_t seed = 0; seed < 4; seed++) {
        Outing outing;
        outing_start_under(&outing, 1 + (int)seed % RULES_NEWEST, (int)seed % RULES_NEWEST * 5,
                           seed, MAX_TURNS);
        while (outing.view->turn < 60 && outing_turn(&outing)) {
        }
        replay_write(&corpus->input, &outing.setup, &outing.history, outing.view);
        save(corpus);
        buffer_add(&corpus->input, outing.history.bytes, outing.history.size);
        save(corpus);
        outing_end(&outing);
    }
}

static void seed_other_answers(Corpus *corpus, const Encoder *encoder, const Reply *reply) {
    ApiError error;
    GameListing listing = outing_listing(reply, 1900000000);
    error_set_stale_turn(&error, 0, reply->view->turn);
    reply_write_error(&corpus->input, encoder, &error, reply, &(ReplyOptions){0});
    save(corpus);
    reply_write_log_page(&corpus->input, encoder, reply->view->rules, reply->events,
                         reply->event_count, 9);
    save(corpus);
    game_list_write_json(&corpus->input, &(GameList){.games = &listing, .count = 1, .next = "7"});
    save(corpus);
}

static void seed_views(Corpus *corpus) {
    Encoder *encoder = encoder_new();
    for (uint64_t seed = 0; seed < 8; seed++) {
        Outing outing;
        outing_start_under(&outing, 1 + (int)seed % RULES_NEWEST, (int)seed % RULES_NEWEST * 5,
                           seed, 300);
        Reply reply;
        do {
            reply = outing_reply(&outing);
            if (outing.view->turn % 100 == 0 || outing.view->status != STATUS_PLAYING ||
                (outing.view->turn % 20 == 0 && outing.view->monster_count > 0)) {
                reply_write(&corpus->input, encoder, &reply, &(ReplyOptions){0});
                save(corpus);
            }
        } while (outing_turn(&outing));
        seed_other_answers(corpus, encoder, &reply);
        View crowded = *outing.view;
        crowd_view(&crowded, &outing.random);
        crowded.monster_count = crowded.item_count = 2;
        reply_write(&corpus->input, encoder, &(Reply){.id = SOME_ID, .view = &crowded},
                    &(ReplyOptions){0});
        save(corpus);
        outing_end(&outing);
    }
    encoder_free(encoder);
    seed_scorecard(corpus);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*seed)(Corpus *corpus);
    } targets[] = {{"request", seed_requests},
                   {"command", seed_commands},
                   {"replay", seed_replays},
                   {"view", seed_views}};
    for (size_t i = 0; count == 3 && i < sizeof targets / sizeof targets[0]; i++) {
        if (strcmp(arguments[1], targets[i].name) == 0) {
            Corpus corpus = {.folder = arguments[2]};
            targets[i].seed(&corpus);
            buffer_free(&corpus.input);
            return EXIT_SUCCESS;
        }
    }
    fputs("usage: fuzz-seeds request|command|replay|view FOLDER\n", stderr);
    return 2;
}
