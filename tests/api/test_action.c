#include "api/request/request.h"
#include "tests/api/expect.h"

static void expect_line(const char *body, const char *expected) {
    ActionRequest request;
    ApiError error;
    char line[COMMAND_LINE_SIZE];
    EXPECT(request_read_action(body, strlen(body), &request, &error), "%s: %s", body,
           error.message);
    command_write_line(request.command, line);
    EXPECT(strcmp(line, expected) == 0, "%s is read as %s", body, line);
}

static const char *const FORMS[][2] = {
    {"{\"type\":\"move\",\"direction\":\"back\"}", "move back"},
    {"{\"type\":\"turn\",\"direction\":\"around\"}", "turn around"},
    {"{\"type\":\"attack\"}", "attack"},
    {"{\"type\":\"attack\",\"target\":3}", "attack 3"},
    {"{\"type\":\"cast\",\"spell\":\"fire_bolt\",\"target\":65535}", "cast fire_bolt 65535"},
    {"{\"type\":\"feature\",\"feature\":\"action_surge\"}", "feature action_surge"},
    {"{\"type\":\"use\",\"item\":4}", "use 4"},
    {"{\"type\":\"use\",\"item\":0,\"target\":12}", "use 0 12"},
    {"{\"type\":\"drop\",\"item\":19}", "drop 19"},
    {"{\"type\":\"unequip\",\"slot\":\"shield\"}", "unequip shield"},
    {"{\"type\":\"rest\",\"length\":\"long\"}", "rest long"},
    {"{\"type\":\"explore\"}", "explore"},
    {"{\"type\":\"travel\",\"x\":12,\"y\":5}", "travel 12 5"},
    {"{\"type\":\"travel\",\"to\":\"stairs\"}", "travel stairs"},
    {"{\"type\":\"fight\"}", "fight"},
    {"{\"type\":\"fight\",\"target\":3}", "fight 3"},
    {"{\"type\":\"take\"}", "take"},
    {"{\"type\":\"take\",\"x\":12,\"y\":5}", "take 12 5"},
    {"{\"type\":\"descend\"}", "descend"},
    {"{\"type\":\"hold\"}", "hold"},
    {"{\"type\":\"equip\",\"item\":\"chain_mail\"}", "equip chain_mail"},
    {"{\"type\":\"use\",\"item\":\"scroll_of_magic_missile\",\"target\":65535}",
     "use scroll_of_magic_missile 65535"},
};

TEST_EACH(the_object_and_the_command_are_two_forms_of_one_action, COUNT(FORMS)) {
    ActionRequest request = {0};
    ApiError error;
    Buffer out = {0};
    expect_line(FORMS[_i][0], FORMS[_i][1]);
    ck_assert(command_read_line(FORMS[_i][1], &request.command, &error));
    request_write_action(&out, &request);
    ck_assert_str_eq(buffer_text(&out), FORMS[_i][0]);
    buffer_free(&out);
}

TEST(directions_mean_the_sides_that_they_name) {
    static const char *const lines[SIDE_COUNT] = {[SIDE_AHEAD] = "move forward",
                                                  [SIDE_RIGHT] = "move right",
                                                  [SIDE_BEHIND] = "move back",
                                                  [SIDE_LEFT] = "move left"};
    for (int side = 0; side < SIDE_COUNT; side++) {
        Command command;
        ApiError error;
        ck_assert(command_read_line(lines[side], &command, &error));
        ck_assert(command.action.type == ACTION_MOVE && command.action.argument == side);
    }
}

TEST(every_action_code_goes_round_in_both_forms) {
    int count = 0;
    for (int code = 0; code < ACTION_CODE_COUNT; code++) {
        ActionRequest request = {.has_if_turn = true, .if_turn = (uint32_t)code};
        if (!action_from_code(code, &request.command.action)) {
            continue;
        }
        char line[COMMAND_LINE_SIZE];
        Buffer out = {0};
        ActionRequest again;
        ApiError error;
        request_write_action(&out, &request);
        ck_assert(request_read_action(out.data, out.length, &again, &error));
        ck_assert(action_code(again.command.action) == code && again.has_if_turn &&
                  again.if_turn == request.if_turn);
        command_write_line(request.command, line);
        ck_assert(command_read_line(line, &again.command, &error));
        ck_assert_int_eq(action_code(again.command.action), code);
        buffer_free(&out);
        count++;
    }
    ck_assert_int_gt(count, 100);
}

static const char *const AS_PEOPLE_SEND[][2] = {
    {"{\"command\":\"  MOVE   Forward\\r\\n\"}", "move forward"},
    {"{\"command\":\"cast Fire Bolt 3\"}", "cast fire_bolt 3"},
    {"{\"command\":\"Cast shield  of faith\"}", "cast shield_of_faith"},
    {"{\"command\":\"travel 12, 5\",\"if_turn\":null}", "travel 12 5"},
    {"{\"type\":\" Cast \",\"spell\":\"Fire Bolt\",\"target\":null}", "cast fire_bolt"},
    {"{\"type\":\"travel\",\"to\":\"STAIRS\",\"x\":null,\"y\":null}", "travel stairs"},
    {"{\"item\":4.0,\"type\":\"equip\"}", "equip 4"},
    {"\"wait\"", "wait"},
};

TEST_EACH(actions_are_taken_as_people_send_them, COUNT(AS_PEOPLE_SEND)) {
    expect_line(AS_PEOPLE_SEND[_i][0], AS_PEOPLE_SEND[_i][1]);
}

static const BadInput BAD_ACTIONS[] = {
    {"{}", ERROR_MISSING_FIELD, "'type' or 'command'"},
    {"{\"direction\":\"left\"}", ERROR_MISSING_FIELD, "'type' or 'command'"},
    {"{\"action\":\"wait\"}", ERROR_UNKNOWN_FIELD, "'action'"},
    {"{\"Type\":\"wait\"}", ERROR_UNKNOWN_FIELD, "write 'type'"},
    {"[]", ERROR_INVALID_VALUE, "object"},
    {"{\"type\":\"fly\"}", ERROR_INVALID_VALUE, "explore, travel"},
    {"{\"type\":3}", ERROR_INVALID_VALUE, "'type' takes a string"},
    {"{\"type\":\"move\"}", ERROR_MISSING_FIELD, "'direction'"},
    {"{\"type\":\"move\",\"direction\":\"north\"}", ERROR_INVALID_VALUE, "forward"},
    {"{\"type\":\"turn\",\"direction\":\"forward\"}", ERROR_INVALID_VALUE, "around"},
    {"{\"type\":\"wait\",\"target\":1}", ERROR_UNKNOWN_FIELD, "'target'"},
    {"{\"type\":\"wait\",\"command\":\"wait\"}", ERROR_UNKNOWN_FIELD, "'type'"},
    {"{\"type\":\"attack\",\"target\":0}", ERROR_INVALID_VALUE, "1 to 65535"},
    {"{\"type\":\"attack\",\"target\":65536}", ERROR_INVALID_VALUE, "'target'"},
    {"{\"type\":\"use\",\"item\":20}", ERROR_INVALID_VALUE, "0 to 19"},
    {"{\"type\":\"use\",\"item\":1.5}", ERROR_INVALID_VALUE, "whole"},
    {"{\"type\":\"use\",\"item\":\"1\"}", ERROR_INVALID_VALUE, "without quotes"},
    {"{\"type\":\"cast\",\"spell\":\"none\"}", ERROR_INVALID_VALUE, "fire_bolt"},
    {"{\"type\":\"travel\"}", ERROR_MISSING_FIELD, "travel stairs"},
    {"{\"type\":\"travel\",\"x\":1}", ERROR_MISSING_FIELD, "'y'"},
    {"{\"type\":\"travel\",\"x\":48,\"y\":0}", ERROR_INVALID_VALUE, "0 to 47"},
    {"{\"type\":\"travel\",\"x\":1,\"y\":1,\"to\":\"stairs\"}", ERROR_INVALID_VALUE, "not both"},
    {"{\"type\":\"wait\",\"if_turn\":-1}", ERROR_INVALID_VALUE, "'if_turn'"},
    {"{\"command\":\"\"}", ERROR_INVALID_VALUE, "move, turn"},
    {"{\"command\":\"move\"}", ERROR_INVALID_VALUE, "is incomplete. Write: move forward|back"},
    {"{\"command\":\"move forward 2\"}", ERROR_INVALID_VALUE, "'forward 2'"},
    {"{\"command\":\"wait 5\"}", ERROR_INVALID_VALUE, "has too many words. Write: wait"},
    {"{\"command\":\"attack goblin\"}", ERROR_INVALID_VALUE, "'target'"},
    {"{\"command\":\"use 1 2 3\"}", ERROR_INVALID_VALUE, "'item'"},
    {"{\"command\":\"use -1\"}", ERROR_INVALID_VALUE, "'item'"},
    {"{\"command\":\"equip 1 2\"}", ERROR_INVALID_VALUE, "'item'"},
    {"{\"command\":\"travel 3\"}", ERROR_INVALID_VALUE, "'y'"},
    {"{\"command\":\"travel 3 4 5\"}", ERROR_INVALID_VALUE, "'y'"},
    {"{\"command\":\"attack 18446744073709551617\"}", ERROR_INVALID_VALUE, "'target'"},
};

TEST_EACH(a_bad_action_is_refused_with_the_field_and_what_it_takes, COUNT(BAD_ACTIONS)) {
    const BadInput *bad = &BAD_ACTIONS[_i];
    ActionRequest request;
    ApiError error;
    ck_assert(!request_read_action(bad->text, strlen(bad->text), &request, &error));
    expect_error(&error, bad->code, bad->mention);
}
