/* Reads the input as JSON, as an action, as a fork, as a batch, as an entrance to a challenge and
 * as a file of challenges. */
#include "tests/fuzz/fuzz.h"

#include "api/contest/challenges.h"
#include "api/contest/scorecard.h"
#include "api/request/request.h"

static void try_json(const char *body, size_t length) {
    JsonDocument document;
    ApiError error;
    if (!json_parse(&document, body, length, &error)) {
        require_proper_error(&error);
        return;
    }
    Buffer first = {0};
    Buffer second = {0};
    json_put_value(&first, NULL, document.root);
    json_free(&document);
    require(json_parse(&document, first.data, first.length, &error), "written JSON is read");
    json_put_value(&second, NULL, document.root);
    require(strcmp(buffer_text(&first), buffer_text(&second)) == 0, "JSON reads back the same");
    json_free(&document);
    buffer_free(&first);
    buffer_free(&second);
}

static void try_batch(const char *body, size_t length) {
    BatchRequest batch;
    ApiError error;
    if (!request_read_batch(body, length, &batch, &error)) {
        require_proper_error(&error);
        return;
    }
    for (size_t i = 0; i < batch.count; i++) {
        if (batch.steps[i].fault != NULL) {
            require_proper_error(batch.steps[i].fault);
        } else {
            require(strlen(batch.steps[i].game) == GAME_ID_SIZE - 1, "a step has an id");
            require_command_round_trip(batch.steps[i].request.command);
        }
    }
    request_free_batch(&batch);
}

static void try_entrance(const char *body, size_t length) {
    static Challenges challenges;
    JsonDocument document;
    Entrance entrance;
    ApiError error;
    challenges_init(&challenges);
    if (json_parse(&document, body, length, &error) &&
        entrance_read_json(document.root, &entrance, &error) &&
        challenges_find(&challenges, entrance.challenge, &error) != NULL) {
        require_printable(entrance.agent, sizeof entrance.agent);
    } else {
        require_proper_error(&error);
    }
    json_free(&document);
}

static void check_challenge(const Challenge *challenge) {
    char text[TERMS_TEXT_SIZE];
    Terms terms;
    terms_pack(&challenge->terms, text);
    require(terms_unpack(text, &terms), "stored terms read back");
    require(terms_count_games(&terms) >= 2 && terms.seconds > 0, "a challenge can be ranked");
    require_printable(challenge->description, sizeof challenge->description);
}

static void try_challenges(const char *body, size_t length) {
    static Challenges challenges;
    ApiError error;
    challenges_init(&challenges);
    if (!challenges_add_json(&challenges, body, length, &error)) {
        require_proper_error(&error);
        return;
    }
    for (size_t i = 0; i < challenges.count; i++) {
        check_challenge(&challenges.items[i]);
    }
    Buffer first = {0};
    Buffer second = {0};
    challenges_write_json(&first, &challenges);
    challenges_init(&challenges);
    require(challenges_add_json(&challenges, first.data, first.length, &error),
            "written challenges are read");
    challenges_write_json(&second, &challenges);
    require(strcmp(buffer_text(&first), buffer_text(&second)) == 0,
            "challenges read back the same");
    buffer_free(&first);
    buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *body = (const char *)data;
    ActionRequest action;
    ForkRequest fork;
    ApiError error;
    try_json(body, size);
    try_batch(body, size);
    try_entrance(body, size);
    try_challenges(body, size);
    if (request_read_action(body, size, &action, &error)) {
        require_command_round_trip(action.command);
        for (int i = 0; i < action.listed; i++) {
            require_command_round_trip(action.list[i]);
        }
        request_free_action(&action);
    } else {
        require_proper_error(&error);
    }
    if (!request_read_fork(body, size, &fork, &error)) {
        require_proper_error(&error);
    }
    return 0;
}
