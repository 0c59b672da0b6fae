#include "server/mcp/tools.h"

#include <stdlib.h>

#include <twelvedeep/ruleset.h>

#include "api/game/option_json.h"
#include "api/json/writer.h"
#include "api/manual/manual.h"
#include "api/text/text_view.h"
#include "server/base/entropy.h"
#include "server/ops/operations.h"

static const char GAMES_ON_A_PAGE[] = "20";
static const char *const MAPS[] = {"near", "full", NULL};
static const char *const DETAILS[] = {"brief", "full", NULL};

struct McpTool {
    const char *name, *title, *description;
    bool is_read_only;
    bool is_final;           /* it gives something up for good */
    bool takes_game_options; /* as the signature's arguments */
    Signature signature;
    const Operation *operation;
    /* Fills in what the operation would have read from a body or a query. */
    bool (*read)(Request *request, const Json *arguments, ApiError *error);
};

static const char *offered_name(Vocabulary vocabulary, int index) {
    for (int value = 0; value < name_count(vocabulary); value++) {
        if (input_offered_name(vocabulary, value) != NULL && index-- == 0) {
            return name_of(vocabulary, value);
        }
    }
    return NULL;
}

static const char *status_choice(int index) {
    return offered_name(NAMES_STATUS, index);
}

static const char *map_choice(int index) {
    return MAPS[index];
}

static const char *detail_choice(int index) {
    return DETAILS[index];
}

static bool read_string(const Json *arguments, const char *name, const char **text,
                        ApiError *error) {
    return input_json_string(json_member(arguments, name), name, text, error);
}

static bool read_game(Request *request, const Json *arguments, ApiError *error) {
    const char *text = "";
    return read_string(arguments, "game", &text, error) &&
           input_game_id(text, request->game, error);
}

static bool read_new_game(Request *request, const Json *arguments, ApiError *error) {
    return request_read_new_game(arguments, entropy_seed(), request->state, error);
}

static bool read_list(Request *request, const Json *arguments, ApiError *error) {
    for (const Parameter *known = OP_LIST.parameters; known->key != NULL; known++) {
        const char *value = strcmp(known->key, "limit") == 0 ? GAMES_ON_A_PAGE : NULL;
        if (!read_string(arguments, known->key, &value, error) ||
            (value != NULL && !known->read(request, value, error))) {
            return false;
        }
    }
    return true;
}

/* As in a query, since the text view advises "map=full" to all its readers. */
static bool read_form(Request *request, const Json *arguments, const char *name, const char *value,
                      ApiError *error) {
    return read_string(arguments, name, &value, error) &&
           reply_options_read(&request->form, name, value, error);
}

static bool read_look(Request *request, const Json *arguments, ApiError *error) {
    return read_game(request, arguments, error) &&
           read_form(request, arguments, "map", MAPS[0], error);
}

static bool read_commands(const Json *arguments, ActionRequest *action, ApiError *error) {
    const Json *list = json_member(arguments, "commands");
    const char *line = "";
    if (list == NULL) {
        return input_require(arguments, "command", "one command, or give a list as 'commands'",
                             error) &&
               read_string(arguments, "command", &line, error) &&
               command_read_line(line, &action->command, error);
    }
    return json_member(arguments, "command") == NULL
               ? request_read_list(list, action, error)
               : error_set(error, ERROR_INVALID_VALUE, "Give 'command' or 'commands', not both.");
}

static bool read_action(const Json *arguments, ActionRequest *action, ApiError *error) {
    const Json *if_turn = json_member(arguments, "if_turn");
    action->has_if_turn = if_turn != NULL;
    return read_commands(arguments, action, error) &&
           input_json_whole(if_turn, "if_turn", 0, UINT32_MAX, &action->if_turn, error) &&
           request_read_note(json_member(arguments, "note"), action, error);
}

/* A command that cannot be read fails with the game in hand, so that it too shows the choices. */
static bool read_act(Request *request, const Json *arguments, ApiError *error) {
    ActState *act = request->state;
    if (!read_action(arguments, &act->action, error)) {
        if ((act->fault = malloc(sizeof *act->fault)) == NULL) {
            return error_set_out_of_memory(error);
        }
        *act->fault = *error;
    }
    return read_game(request, arguments, error) &&
           read_form(request, arguments, "detail", DETAILS[0], error);
}

static bool read_rules(Request *request, const Json *arguments, ApiError *error) {
    ManualState *manual = request->state;
    manual->rules = RULES_NEWEST;
    return read_string(arguments, "topic", &manual->topic, error) &&
           read_string(arguments, "name", &manual->name, error) &&
           input_json_whole(json_member(arguments, "rules"), "rules", 1, RULES_NEWEST,
                            &manual->rules, error);
}

static bool read_entrance(Request *request, const Json *arguments, ApiError *error) {
    return entrance_read_json(arguments, &((OpenState *)request->state)->entrance, error);
}

static bool read_scorecard(Request *request, const Json *arguments, ApiError *error) {
    const char *text = "";
    return read_string(arguments, "scorecard", &text, error) &&
           request->operation->path(request, text, error);
}

/* clang-format off */
#define SCORECARD_ARGUMENT {"scorecard", ARGUMENT_TEXT, "the scorecard's id", .is_required = true}
#define GAME_ARGUMENT {"game", ARGUMENT_TEXT, "the game's id", .is_required = true}

/* A model pays for these words on every call. */
static const McpTool TOOLS[] = {
    {.name = "new_game", .title = "Start a game",
     .description = "Start a game. The answer gives its id and the view. Every turn is saved.",
     .takes_game_options = true,
     .signature = {.misplaced = "actions", .advice = "Start the game, and then play with act."},
     .operation = &OP_CREATE, .read = read_new_game},

    {.name = "list_games", .title = "List games", .is_read_only = true,
     .description = "List your games with their ids, newest first.",
     .signature.arguments = {
         {"status", ARGUMENT_TEXT, "only games with this status", .choice = status_choice},
         {"cursor", ARGUMENT_TEXT, .description = "from the end of the page before"}},
     .operation = &OP_LIST, .read = read_list},

    {.name = "look", .title = "Look at a game", .is_read_only = true,
     .description = "Show the whole view: hero, map, backpack and legal commands. Takes no turn.",
     .signature.arguments = {
         GAME_ARGUMENT,
         {"map", ARGUMENT_TEXT, "full for all that is known of this floor", .choice = map_choice}},
     .operation = &OP_LOOK, .read = read_look},

    {.name = "act", .title = "Play",
     .description = "Play a command, or a list of them, and see what changed. explore, fight, "
                    "take, hold, travel and descend play many turns, until you have a decision to "
                    "make. A refused command takes no turn.",
     .signature = {
         .arguments = {
             GAME_ARGUMENT,
             {"command", ARGUMENT_TEXT,
              "such as: explore, fight, take, descend, move left, cast fireball 3, "
              "use potion_of_healing, interact, rest short",
              .is_vital = true, .plural = "commands"},
             {"commands", ARGUMENT_LIST, "in place of command: up to 32, played in order",
              .is_vital = true},
             {"note", ARGUMENT_TEXT,
              .description = "your reasoning, for those who watch; up to 2000 bytes"},
             {"detail", ARGUMENT_TEXT, "full for the whole view (default: brief)",
              .choice = detail_choice},
             {"if_turn", ARGUMENT_INTEGER, "play only if the game is at this turn",
              .is_vital = true}},
         .misplaced = "target", .advice = "Put the monster's id in the command: fight 3."},
     .operation = &OP_ACT, .read = read_act},

    {.name = "rules", .title = "Read the rules", .is_read_only = true,
     .description = "Look up one thing by name, or read a whole topic. With neither, an overview.",
     .signature.arguments = {
         {"name", ARGUMENT_TEXT,
          .description = "a monster, item, spell, talent, tag, condition, command or the like"},
         {"topic", ARGUMENT_TEXT, "a chapter of the manual", .choice = manual_topic},
         {"rules", ARGUMENT_INTEGER, "a rules number (default: the newest)", .is_vital = true}},
     .operation = &OP_MANUAL, .read = read_rules},

    {.name = "open_scorecard", .title = "Enter a challenge",
     .description = "Enter a challenge's leaderboard. Play each game that it lists to its end with "
                    "act. Every attempt is published and counts, so practise with new_game.",
     .signature.arguments = {
         {"challenge", ARGUMENT_TEXT,
          "sprint (12 games, floors 1 to 3), lich (12 games, floor 12), full (100 games), or one "
          "of this server's own",
          .is_required = true},
         {"agent", ARGUMENT_TEXT, "the name and version of who plays, up to 64 characters",
          .is_required = true}},
     .operation = &OP_OPEN_SCORECARD, .read = read_entrance},

    {.name = "scorecard", .title = "Show a scorecard", .is_read_only = true,
     .description = "Show a scorecard's games and its result so far.",
     .signature.arguments = {SCORECARD_ARGUMENT},
     .operation = &OP_SCORECARD, .read = read_scorecard},

    {.name = "close_scorecard", .title = "Close a scorecard", .is_final = true,
     .description = "Give up a scorecard's unfinished games, which count as they stand. It closes "
                    "by itself when its last game ends.",
     .signature.arguments = {SCORECARD_ARGUMENT},
     .operation = &OP_CLOSE_SCORECARD, .read = read_scorecard},
};
/* clang-format on */

enum { TOOL_COUNT = sizeof TOOLS / sizeof TOOLS[0] };

const McpTool *mcp_tools_find(const char *name) {
    for (int i = 0; i < TOOL_COUNT; i++) {
        if (strcmp(TOOLS[i].name, name) == 0) {
            return &TOOLS[i];
        }
    }
    return NULL;
}

static void write_tool(Buffer *out, const McpTool *tool) {
    json_open(out, NULL, '{');
    json_put_string(out, "name", tool->name);
    json_put_string(out, "title", tool->title);
    json_put_string(out, "description", tool->description);
    if (tool->takes_game_options) {
        game_options_write_schema(out, "inputSchema");
    } else {
        mcp_arguments_write_schema(out, "inputSchema", &tool->signature);
    }
    json_open(out, "annotations", '{');
    json_put_bool(out, "readOnlyHint", tool->is_read_only);
    json_put_bool(out, "destructiveHint", tool->is_final);
    json_put_bool(out, "openWorldHint", false);
    json_close(out, '}');
    json_close(out, '}');
}

void mcp_tools_write(Buffer *out, const char *key) {
    json_open(out, key, '[');
    for (int i = 0; i < TOOL_COUNT; i++) {
        write_tool(out, &TOOLS[i]);
    }
    json_close(out, ']');
}

/* Their own reader says which are required. Only the hero's name changes nothing in the game. */
static void add_game_options(Signature *signature) {
    static const ArgumentType types[] = {[OPTION_WHOLE] = ARGUMENT_INTEGER,
                                         [OPTION_SEED] = ARGUMENT_SEED,
                                         [OPTION_SWITCH] = ARGUMENT_SWITCH,
                                         [OPTION_CHOICE] = ARGUMENT_TEXT,
                                         [OPTION_NAME] = ARGUMENT_TEXT};
    const GameOption *option = NULL;
    for (int i = 0; (option = game_option(i)) != NULL; i++) {
        signature->arguments[i] = (Argument){.name = option->key,
                                             .type = types[option->kind],
                                             .is_vital = option->kind != OPTION_NAME};
    }
}

bool mcp_tools_prepare(const McpTool *tool, const Json *given, Arguments *arguments,
                       Request *request, Service *service, const Door *door, ApiError *error) {
    Signature signature = tool->signature;
    if (tool->takes_game_options) {
        add_game_options(&signature);
    }
    request->is_read = true;
    return (request_init(request, service, tool->operation, door) ||
            error_set_out_of_memory(error)) &&
           mcp_arguments_read(arguments, &signature, given, error) &&
           tool->read(request, arguments->mended.root, error);
}
