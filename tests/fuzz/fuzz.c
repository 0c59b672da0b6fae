#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/base/utf8.h"
#include "api/reply/reply.h"
#include "api/request/request.h"

void require(bool holds, const char *claim) {
    if (!holds) {
        fprintf(stderr, "It is not so that %s.\n", claim);
        abort();
    }
}

void require_printable(const char *text, size_t size) {
    size_t length = strnlen(text, size);
    require(length < size, "text is terminated");
    for (size_t done = 0; done < length;) {
        uint32_t character = 0;
        done += utf8_decode(text + done, length - done, &character);
        require(character >= 0xA0 || (character >= ' ' && character <= '~'), "text is printable");
    }
}

void require_proper_error(const ApiError *error) {
    require(error_info(error->code)->status / 100 == 4, "bad input is the client's fault");
    require(error->message[0] != '\0', "an error has a message");
    require_printable(error->message, sizeof error->message);
    Buffer out = {0};
    JsonDocument document;
    ApiError ignored;
    reply_write_error(&out, NULL, error, NULL, &(ReplyOptions){0});
    require(json_parse(&document, out.data, out.length, &ignored), "an error is JSON");
    json_free(&document);
    buffer_free(&out);
}

static bool same_command(Command a, Command b) {
    if (a.is_journey || b.is_journey) {
        return a.is_journey == b.is_journey && a.goal.type == b.goal.type &&
               point_equals(a.goal.at, b.goal.at) && a.goal.target == b.goal.target;
    }
    return action_code(a.action) == action_code(b.action) && a.action.target == b.action.target &&
           a.item == b.item;
}

void require_command_round_trip(Command command) {
    require(command.is_journey || action_code(command.action) >= 0, "an action has a code");
    char line[COMMAND_LINE_SIZE];
    ActionRequest again;
    ApiError error;
    command_write_line(command, line);
    require(command_read_line(line, &again.command, &error) && same_command(command, again.command),
            "a line reads back");
    Buffer out = {0};
    request_write_action(&out, &(ActionRequest){.command = command});
    require(request_read_action(out.data, out.length, &again, &error) &&
                same_command(command, again.command),
            "an object reads back");
    buffer_free(&out);
}
