/* The body of an action: one command or a list, with `if_turn` and a note. */
#include "api/request/request.h"

#include <stdlib.h>

#include "api/base/hash.h"
#include "api/base/wire_limits.h"
#include "api/json/writer.h"

bool request_read_list(const Json *commands, ActionRequest *request, ApiError *error) {
    if (commands == NULL) {
        return true;
    }
    size_t count = json_type(commands) == JSON_ARRAY ? json_count(commands) : 0;
    if (count == 0) {
        return error_set(
            error, ERROR_INVALID_VALUE,
            "'commands' takes an array of 1 to %d commands, as in [\"turn left\", \"fight\"].",
            LIMIT_LIST_COMMANDS);
    }
    if (count > LIMIT_LIST_COMMANDS) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "'commands' has %zu commands. Send at most %d at a time.", count,
                         LIMIT_LIST_COMMANDS);
    }
    if ((request->list = calloc(count, sizeof *request->list)) == NULL) {
        return error_set_out_of_memory(error);
    }
    for (const Json *each = json_first(commands); each != NULL; each = json_next(each)) {
        if (!command_read_json(each, NULL, &request->list[request->listed], error)) {
            return error_locate(error, "commands[%d]", request->listed);
        }
        request->listed++;
    }
    return true;
}

bool request_read_note(const Json *note, ActionRequest *request, ApiError *error) {
    const char *text = "";
    if (!input_json_string(note, "note", &text, error)) {
        return false;
    }
    size_t length = strlen(text);
    if (length > LIMIT_NOTE_BYTES) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "'note' has %zu bytes. Shorten it to %d at most.", length,
                         LIMIT_NOTE_BYTES);
    }
    return length == 0 || (request->note = strdup(text)) != NULL || error_set_out_of_memory(error);
}

static bool read_commands(const Json *value, ActionRequest *request, ApiError *error) {
    static const char *const keys[COMMAND_EXTRA_KEYS + 1] = {"if_turn", "note", "commands"};
    const Json *commands = json_member(value, "commands");
    return commands == NULL ? command_read_json(value, keys, &request->command, error)
                            : input_object(value, "An action with 'commands'", keys, error) &&
                                  request_read_list(commands, request, error);
}

bool request_read_action_json(const Json *value, ActionRequest *request, ApiError *error) {
    const Json *if_turn = json_member(value, "if_turn");
    *request = (ActionRequest){.has_if_turn = if_turn != NULL};
    bool valid = read_commands(value, request, error) &&
                 input_json_whole(if_turn, "if_turn", 0, UINT32_MAX, &request->if_turn, error) &&
                 request_read_note(json_member(value, "note"), request, error);
    if (!valid) {
        request_free_action(request);
    }
    return valid;
}

void request_free_action(ActionRequest *request) {
    free(request->list);
    free(request->note);
    *request = (ActionRequest){0};
}

static bool parse_action(const char *body, size_t length, ActionRequest *request, ApiError *error) {
    JsonDocument document;
    bool valid = json_parse(&document, body, length, error) &&
                 request_read_action_json(document.root, request, error);
    json_free(&document);
    return valid;
}

/* Players send the same few short bodies again and again, so each thread remembers what the latest
 * meant. One with `if_turn` does not come again. */
enum { KNOWN_BODY_BITS = 8, KNOWN_BODY_SIZE = 64 };

typedef struct KnownBody {
    size_t length; /* 0 in an empty slot */
    char bytes[KNOWN_BODY_SIZE];
    Command command;
} KnownBody;

bool request_read_action(const char *body, size_t length, ActionRequest *request, ApiError *error) {
    static _Thread_local KnownBody bodies[1 << KNOWN_BODY_BITS];
    if (length == 0 || length > KNOWN_BODY_SIZE) {
        return parse_action(body, length, request, error);
    }
    KnownBody *known = &bodies[hash_slot(0, body, length, KNOWN_BODY_BITS)];
    if (known->length == length && memcmp(known->bytes, body, length) == 0) {
        *request = (ActionRequest){.command = known->command};
        return true;
    }
    bool valid = parse_action(body, length, request, error);
    if (valid && !request->has_if_turn && request->list == NULL && request->note == NULL) {
        *known = (KnownBody){.length = length, .command = request->command};
        memcpy(known->bytes, body, length);
    }
    return valid;
}

static void write_list(Buffer *out, const ActionRequest *request) {
    json_open(out, "commands", '[');
    for (int i = 0; i < request->listed; i++) {
        char line[COMMAND_LINE_SIZE];
        command_write_line(request->list[i], line);
        json_put_string(out, NULL, line);
    }
    json_close(out, ']');
}

void request_write_action(Buffer *out, const ActionRequest *request) {
    json_open(out, NULL, '{');
    if (request->list != NULL) {
        write_list(out, request);
    } else {
        command_write_members(out, request->command);
    }
    if (request->note != NULL) {
        json_put_string(out, "note", request->note);
    }
    if (request->has_if_turn) {
        json_put_integer(out, "if_turn", request->if_turn);
    }
    json_close(out, '}');
}
