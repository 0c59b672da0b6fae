/* What a player asks for, as an object ({"type":"move","direction":"back"}) or a line ("move
 * back"). One table defines both forms, in both directions. */
#pragma once

#include <twelvedeep/journey.h>

#include "api/json.h"

/* One plain action, or else `explore` or `travel`. */
typedef struct Command {
    bool is_journey;
    Action action;
    Goal goal;
} Command;

static inline Command command_of_action(Action action) {
    return (Command){.action = action};
}

static inline Command command_of_goal(Goal goal) {
    return (Command){.is_journey = true, .goal = goal};
}

bool command_read_line(const char *line, Command *command, ApiError *error);

/* Takes a line, {"command": line} or an object with `type`. An object may also hold `extra_key`
 * (unless that is NULL), which is the caller's to read. */
bool command_read_json(const Json *value, const char *extra_key, Command *command, ApiError *error);

enum { COMMAND_LINE_SIZE = 48 };

/* The writers take only well-formed commands. This one returns the line's length. */
size_t command_write_line(Command command, char line[COMMAND_LINE_SIZE]);

/* The object's members, without its braces. */
void command_write_members(Buffer *out, Command command);

/* For the manual. */
typedef struct CommandInfo {
    const char *type;  /* "cast" */
    const char *usage; /* "cast SPELL [TARGET]" */
    const char *description;
} CommandInfo;

/* By ActionType, and then `explore` and `travel`. NULL past the last. */
const CommandInfo *command_info(int index);

/* The fields that the type's object takes besides `type`, as an array under `key`. */
void command_write_fields(Buffer *out, const char *key, int index);
