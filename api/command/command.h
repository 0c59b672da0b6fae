/* What a player asks for, as an object ({"type":"move","direction":"back"}) or a line ("move
 * back"). One table defines both forms, in both directions. */
#pragma once

#include <twelvedeep/journey.h>
#include <twelvedeep/names.h>
#include <twelvedeep/ruleset.h>

#include "api/json/reader.h"

/* One plain action, or else a journey of several turns. */
typedef struct Command {
    bool is_journey;
    Action action;
    Goal goal;
    ItemKind item; /* if set, the action is on the lowest backpack slot that holds one */
} Command;

static inline Command command_of_action(Action action) {
    return (Command){.action = action};
}

static inline Command command_of_goal(Goal goal) {
    return (Command){.is_journey = true, .goal = goal};
}

static inline uint16_t command_target(Command command) {
    return command.is_journey ? command.goal.target : command.action.target;
}

static inline void command_aim(Command *command, uint16_t target) {
    *(command->is_journey ? &command->goal.target : &command->action.target) = target;
}

/* The action that a command which is no journey stands for in this view. */
Refusal command_resolve(const View *view, Command command, Action *action);

/* What the game would answer to the command. */
static inline Refusal command_check(const View *view, Command command) {
    Journey journey;
    if (command.is_journey) {
        return journey_begin(&journey, view, command.goal);
    }
    Action action;
    Refusal refusal = command_resolve(view, command, &action);
    return refusal == ACCEPTED ? view_check(view, action) : refusal;
}

bool command_read_line(const char *line, Command *command, ApiError *error);

/* Takes a line, {"command": line} or an object with `type`. An object may also hold
 * `extra_keys`, which are the caller's to read: NULL, or up to COMMAND_EXTRA_KEYS and then NULL. */
enum { COMMAND_EXTRA_KEYS = 3 };
bool command_read_json(const Json *value, const char *const *extra_keys, Command *command,
                       ApiError *error);

enum { COMMAND_LINE_SIZE = 64 };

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

/* By ActionType, and then the journeys. NULL past the last. */
const CommandInfo *command_info(int index);

/* False for a command that came with later rules. */
bool command_is_in_rules(const Ruleset *rules, int index);

/* The fields that the type's object takes besides `type`, as an array under `key`. */
void command_write_fields(Buffer *out, const char *key, const Ruleset *rules, int index);

/* The table itself, for the other files of this folder. */

enum { VERB_WORDS = 4 };

typedef enum Operand {
    OPERAND_NONE,
    OPERAND_WORD,  /* one of the verb's `words` */
    OPERAND_NAME,  /* one of its `vocabulary` */
    OPERAND_ITEM,  /* a backpack slot, or an item's kind */
    OPERAND_PLACE, /* x and y, or else one of its `words` */
    OPERAND_TILE   /* x and y, or nothing */
} Operand;

typedef struct Verb {
    CommandInfo info;
    Operand operand;
    const char *field; /* the operand's, in an object; NULL if it has none but x and y */
    const char *words[VERB_WORDS];
    Vocabulary vocabulary;
    bool takes_target;
    GoalType goal, goal_on_tile; /* of a journey, without x and y and with them */
} Verb;

const Verb *verb_of(Command command);

static inline bool verb_takes_tile(const Verb *verb) {
    return verb->operand == OPERAND_PLACE || verb->operand == OPERAND_TILE;
}

static inline bool command_has_tile(Command command) {
    return command.is_journey &&
           (command.goal.type == GOAL_TILE || command.goal.type == GOAL_TAKE_TILE);
}

/* The word for an operand's value, or NULL if there is none. */
const char *verb_word(const Verb *verb, int value);

/* Starts a command with its type. `name` is the field's, for the message. */
bool verb_read(const char *text, const char *name, Command *command, ApiError *error);

/* Gives a started command its operand, where that is a word or a name. */
bool verb_read_word(const char *text, Command *command, ApiError *error);

/* The same, where it is an item's kind. */
bool verb_read_item_kind(const char *text, Command *command, ApiError *error);
