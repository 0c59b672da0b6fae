#include "api/base/wire_limits.h"
#include "api/reply/reply_options.h"
#include "api/request/request.h"
#include "tests/api/expect.h"
#include "tests/api/outing.h"

enum { FRESH_SEED = 777 };

static CreateRequest read_create(const char *body) {
    CreateRequest request;
    ApiError error;
    EXPECT(request_read_create(body, strlen(body), FRESH_SEED, &request, &error), "%s",
           error.message);
    return request;
}

TEST(a_new_game_needs_only_a_class) {
    CreateRequest request = read_create("{\"class\":\" Wizard\",\"name\":null,\"seed\":null}");
    const Setup *setup = &request.replay.setup;
    ck_assert(setup->options.hero_class == CLASS_WIZARD && request.persist && !request.is_import);
    ck_assert(setup->options.seed == FRESH_SEED && setup->options.dice_seed == FRESH_SEED);
    ck_assert(setup->options.max_turns == MAX_TURNS && setup->options.rules == 1);
    ck_assert_str_eq(setup->name, "Adventurer");
}

TEST(a_name_keeps_its_case_and_script_but_not_its_outer_spaces) {
    CreateRequest request = read_create("{\"class\":\"rogue\",\"name\":\"  Zoë the 勇者 \"}");
    ck_assert_str_eq(request.replay.setup.name, "Zoë the 勇者");
}

static const uint64_t SEEDS[] = {0, (UINT64_C(1) << 53) + 1, UINT64_MAX};

TEST_EACH(options_go_round_with_their_seeds_unchanged, COUNT(SEEDS)) {
    Buffer body = {0};
    GameOptions options = {.name = "Kael",
                           .hero_class = CLASS_CLERIC,
                           .has_seed = true,
                           .seed = SEEDS[_i],
                           .has_dice_seed = true,
                           .dice_seed = ~SEEDS[_i],
                           .max_turns = 9,
                           .rules = 1};
    request_write_create(&body, &options, false);
    CreateRequest request = read_create(buffer_text(&body));
    ck_assert_uint_eq(request.replay.setup.options.seed, SEEDS[_i]);
    ck_assert_uint_eq(request.replay.setup.options.dice_seed, ~SEEDS[_i]);
    ck_assert(request.replay.setup.options.max_turns == 9 && !request.persist);
    buffer_free(&body);
}

TEST(a_seed_may_be_a_number_below_two_to_the_53) {
    CreateRequest request = read_create("{\"class\":\"rogue\",\"seed\":9007199254740991}");
    ck_assert_uint_eq(request.replay.setup.options.dice_seed, (UINT64_C(1) << 53) - 1);
}

#define ROGUE(rest) "{\"class\":\"rogue\"," rest "}"
#define REPLAY(rest) ROGUE("\"seed\":1," rest)

static const BadInput BAD_GAMES[] = {
    {"{}", ERROR_MISSING_FIELD, "'class'"},
    {"null", ERROR_INVALID_VALUE, "object"},
    {"{\"class\":\"bard\"}", ERROR_INVALID_VALUE, "fighter, rogue, cleric, wizard"},
    {"{\"class\":\"none\"}", ERROR_INVALID_VALUE, "'class'"},
    {"{\"CLASS\":\"rogue\"}", ERROR_UNKNOWN_FIELD, "write 'class'"},
    {ROGUE("\"sede\":1"), ERROR_UNKNOWN_FIELD, "'sede'"},
    {ROGUE("\"name\":\" \""), ERROR_INVALID_VALUE, "'name'"},
    {ROGUE("\"name\":\"Kael\\n\""), ERROR_INVALID_VALUE, "control"},
    {ROGUE("\"name\":\"123456789012345678901234567890123\""), ERROR_INVALID_VALUE, "32"},
    {ROGUE("\"seed\":9007199254740992"), ERROR_INVALID_VALUE, "double quotes"},
    {ROGUE("\"seed\":\"18446744073709551616\""), ERROR_INVALID_VALUE, "18446744073709551615"},
    {ROGUE("\"seed\":1234567890123456789012345678901234567890123456789012345678901234"),
     ERROR_INVALID_VALUE, "'seed'"},
    {ROGUE("\"seed\":-1"), ERROR_INVALID_VALUE, "'seed'"},
    {ROGUE("\"seed\":\"-1\""), ERROR_INVALID_VALUE, "'seed'"},
    {ROGUE("\"seed\":\"\""), ERROR_INVALID_VALUE, "'seed'"},
    {ROGUE("\"dice_seed\":0.5"), ERROR_INVALID_VALUE, "'dice_seed'"},
    {ROGUE("\"max_turns\":0"), ERROR_INVALID_VALUE, "1 to 100000"},
    {ROGUE("\"persist\":\"no\""), ERROR_INVALID_VALUE, "true or false"},
    {ROGUE("\"rules\":0"), ERROR_INVALID_VALUE, "'rules'"},
    {ROGUE("\"rules\":65537"), ERROR_INVALID_VALUE, "'rules'"},
    {ROGUE("\"actions\":[]"), ERROR_MISSING_FIELD, "'seed'"},
    {REPLAY("\"actions\":[],\"rules\":99"), ERROR_INVALID_REPLAY, "'rules'"},
    {REPLAY("\"format\":2,\"novelty\":1"), ERROR_INVALID_REPLAY, "format 2"},
    {REPLAY("\"actions\":\"wait\""), ERROR_INVALID_VALUE, "array"},
    {REPLAY("\"actions\":[\"wait\",\"fly\"]"), ERROR_INVALID_VALUE, "actions[1]"},
    {REPLAY("\"actions\":[\"wait\",\"explore\"]"), ERROR_INVALID_REPLAY, "actions[1]"},
    {REPLAY("\"checksum\":\"abc\""), ERROR_INVALID_REPLAY, "16"},
    {REPLAY("\"reseeds\":[{\"turn\":0}]"), ERROR_MISSING_FIELD, "reseeds[0]: 'dice_seed'"},
    {REPLAY("\"reseeds\":[{\"turn\":1,\"dice_seed\":1}]"), ERROR_INVALID_REPLAY, "reseeds[0]"},
    {REPLAY("\"reseeds\":[{\"turn\":0,\"dice_seed\":1},{\"turn\":0,\"dice_seed\":2}]"),
     ERROR_INVALID_REPLAY, "reseeds[1]"},
};

TEST_EACH(a_bad_new_game_is_refused_with_its_cause, COUNT(BAD_GAMES)) {
    const BadInput *bad = &BAD_GAMES[_i];
    CreateRequest request;
    ApiError error;
    ck_assert(!request_read_create(bad->text, strlen(bad->text), 0, &request, &error));
    expect_error(&error, bad->code, bad->mention);
}

TEST(a_fork_may_have_no_body_or_any_of_its_fields) {
    static const char body[] = "{\"turn\":0,\"dice_seed\":0,\"persist\":false}";
    ForkRequest fork;
    ApiError error;
    ck_assert(request_read_fork(NULL, 0, &fork, &error) &&
              request_read_fork("\r\n", 2, &fork, &error));
    ck_assert(!fork.has_turn && !fork.has_dice_seed && !fork.has_persist);
    ck_assert(request_read_fork(body, strlen(body), &fork, &error));
    ck_assert(fork.has_turn && fork.has_dice_seed && fork.has_persist && !fork.persist);
    ck_assert(!request_read_fork("{\"seed\":1}", 10, &fork, &error));
    expect_error(&error, ERROR_UNKNOWN_FIELD, "dice_seed");
}

TEST(a_step_that_cannot_be_read_fails_alone) {
    static const char body[] =
        "{\"steps\":[{\"game\":\"7\",\"action\":\"wait\"},3,{\"game\":\"" SOME_ID
        "\",\"action\":\"fly\"},"
        "{\"game\":\"5B0C7F0E-3D52-4C1B-9A41-0E6F2D8C7B19\",\"action\":{\"type\":\"search\",\"if_"
        "turn\":4}}]}";
    BatchRequest batch;
    ApiError error;
    ck_assert(request_read_batch(body, strlen(body), &batch, &error));
    ck_assert_uint_eq(batch.count, 4);
    expect_error(batch.steps[0].fault, ERROR_GAME_NOT_FOUND, "'7'");
    expect_error(batch.steps[1].fault, ERROR_INVALID_VALUE, "object");
    expect_error(batch.steps[2].fault, ERROR_INVALID_VALUE, "'fly'");
    ck_assert_ptr_null(batch.steps[3].fault);
    ck_assert_str_eq(batch.steps[3].game, SOME_ID);
    ck_assert(batch.steps[3].request.command.action.type == ACTION_SEARCH &&
              batch.steps[3].request.if_turn == 4);
    request_free_batch(&batch);
}

static bool takes_steps(int count, ApiError *error) {
    Buffer body = {0};
    BatchRequest batch;
    buffer_add_text(&body, "{\"steps\":[");
    for (int i = 0; i < count; i++) {
        buffer_format(&body, "%s{\"game\":\"" SOME_ID "\",\"action\":\"wait\"}", i == 0 ? "" : ",");
    }
    buffer_add_text(&body, "]}");
    bool taken =
        request_read_batch(body.data, body.length, &batch, error) && batch.count == (size_t)count;
    request_free_batch(&batch);
    buffer_free(&body);
    return taken;
}

TEST(a_batch_holds_up_to_1024_steps) {
    ApiError error;
    ck_assert(takes_steps(0, &error) && takes_steps(LIMIT_BATCH_STEPS, &error));
    ck_assert(!takes_steps(LIMIT_BATCH_STEPS + 1, &error));
    expect_error(&error, ERROR_TOO_LARGE, "1024");
}

TEST(query_parameters_are_taken_in_any_case_but_only_once) {
    ReplyOptions options = {0};
    ApiError error;
    ck_assert(reply_options_read(&options, "fields", "Player, legal actions,", &error));
    ck_assert(reply_options_read(&options, "format", "TEXT", &error) &&
              reply_options_read(&options, "map", "full", &error));
    for (ReplyField field = 0; field < FIELD_COUNT; field++) {
        ck_assert_int_eq(reply_options_keep(&options, field),
                         field == FIELD_PLAYER || field == FIELD_LEGAL_ACTIONS);
    }
    ck_assert(options.format == FORMAT_TEXT && options.full_map);
    ck_assert(!reply_options_read(&options, "format", "text", &error));
    expect_error(&error, ERROR_REPEATED_FIELD, "'format'");
    ck_assert(!reply_options_read(&options, "feilds", "", &error));
    expect_error(&error, ERROR_UNKNOWN_FIELD, "'feilds'");
    ck_assert(!reply_options_read(&(ReplyOptions){0}, "fields", "player,hp", &error));
    expect_error(&error, ERROR_INVALID_VALUE, "'hp'");
}

TEST(the_detail_is_full_unless_brief_is_asked_for) {
    ReplyOptions full = {.format = FORMAT_TEXT};
    ReplyOptions brief = full;
    ApiError error;
    ck_assert(reply_options_read(&brief, "detail", "Brief", &error) && brief.brief);
    ck_assert(!reply_options_are_alike(&full, &brief));
    ck_assert(reply_options_read(&full, "detail", "full", &error) && !full.brief);
    ck_assert(!reply_options_read(&(ReplyOptions){0}, "detail", "short", &error));
    expect_error(&error, ERROR_INVALID_VALUE, "full, brief");
}

TEST(an_id_takes_only_hexadecimal_digits_and_its_four_dashes) {
    static const char right[] = "5b0c7f0e-3d52-4c1b-9a41-0e6f2d8c7b19";
    for (size_t place = 0; place < strlen(right); place++) {
        for (int byte = 1; byte <= UINT8_MAX; byte++) {
            char text[GAME_ID_SIZE];
            char id[GAME_ID_SIZE];
            ApiError error;
            memcpy(text, right, sizeof text);
            text[place] = (char)byte;
            const char *allowed = right[place] == '-' ? "-" : "0123456789abcdefABCDEF";
            bool valid = input_game_id(text, id, &error);
            EXPECT(valid == (strchr(allowed, byte) != NULL), "%d at %zu", byte, place);
            EXPECT(!valid || (strcasecmp(id, text) == 0 && strpbrk(id, "ABCDEF") == NULL), "%s",
                   id);
        }
    }
}
