#include "server/mcp/arguments.h"

#include "api/input/spelling.h"
#include "api/json/writer.h"

typedef struct Reading {
    const Signature *signature;
    Buffer values[MOST_ARGUMENTS]; /* as JSON; empty for one that is left out */
} Reading;

/* By its spelling, with or without "id" after it. NULL if there is none. */
static const Argument *find(const Signature *signature, const char *key) {
    Spelling sent = spelling_of(key);
    for (const Argument *argument = signature->arguments; argument->name != NULL; argument++) {
        Spelling name = spelling_of(argument->name);
        const char *rest = sent.letters + strlen(name.letters);
        if (strncmp(sent.letters, name.letters, strlen(name.letters)) == 0 &&
            (*rest == '\0' || (argument->is_required && strcmp(rest, "id") == 0))) {
            return argument;
        }
    }
    return NULL;
}

static Buffer *value_of(Reading *reading, const Argument *argument) {
    return &reading->values[argument - reading->signature->arguments];
}

static bool take(Reading *reading, const Argument *argument, const Json *value, ApiError *error) {
    Buffer mended = {0};
    if (mending_write(&mended, value, argument->type, argument->plural != NULL) == ARGUMENT_LIST &&
        argument->plural != NULL) {
        argument = find(reading->signature, argument->plural);
    }
    Buffer *kept = value_of(reading, argument);
    if (kept->length == 0 && !kept->failed) {
        buffer_free(kept);
        *kept = mended;
        return true;
    }
    bool agrees = mended.length == 0 || strcmp(buffer_text(&mended), buffer_text(kept)) == 0;
    buffer_free(&mended);
    return agrees ||
           error_set(error, ERROR_REPEATED_FIELD,
                     "'%s' is given twice, with two values. Give it once.", argument->name);
}

/* Fails if the call would go astray without this member, which names no argument. */
static bool check_dispensable(Reading *reading, const Json *member, ApiError *error) {
    const Signature *signature = reading->signature;
    Spelling sent = spelling_of(json_key(member));
    if (mending_is_empty(member)) {
        return true;
    }
    if (signature->misplaced != NULL &&
        spelling_is_close(&sent, spelling_of(signature->misplaced).letters)) {
        return error_set(error, ERROR_UNKNOWN_FIELD, "There is no argument '%s'. %s",
                         error_echo(json_key(member)).text, signature->advice);
    }
    for (const Argument *argument = signature->arguments; argument->name != NULL; argument++) {
        if (argument->is_vital && value_of(reading, argument)->length == 0 &&
            spelling_is_close(&sent, spelling_of(argument->name).letters)) {
            return error_set(error, ERROR_UNKNOWN_FIELD,
                             "There is no argument '%s', so nothing was done. Did you mean '%s'?",
                             error_echo(json_key(member)).text, argument->name);
        }
    }
    return true;
}

static bool read_members(Reading *reading, const Json *object, Buffer *ignored, ApiError *error) {
    for (const Json *member = json_first(object); member != NULL; member = json_next(member)) {
        const Argument *argument = find(reading->signature, json_key(member));
        if (argument != NULL && !take(reading, argument, member, error)) {
            return false;
        }
    }
    for (const Json *member = json_first(object); member != NULL; member = json_next(member)) {
        if (find(reading->signature, json_key(member)) != NULL) {
            continue;
        }
        if (!check_dispensable(reading, member, error)) {
            return false;
        }
        buffer_format(ignored, "%s'%s'", ignored->length > 0 ? ", " : "",
                      error_echo(json_key(member)).text);
    }
    return true;
}

/* Whether its plural holds the same value, and that alone. */
static bool is_repeated_in_plural(Reading *reading, const Argument *argument) {
    if (argument->plural == NULL) {
        return false;
    }
    const Buffer *one = value_of(reading, argument);
    const Buffer *list = value_of(reading, find(reading->signature, argument->plural));
    return list->length == one->length + 2 && memcmp(list->data + 1, one->data, one->length) == 0;
}

static bool assemble(Reading *reading, JsonDocument *mended, ApiError *error) {
    Buffer text = {0};
    json_open(&text, NULL, '{');
    for (const Argument *argument = reading->signature->arguments; argument->name != NULL;
         argument++) {
        const Buffer *value = value_of(reading, argument);
        text.failed |= value->failed;
        if (value->length > 0 && !is_repeated_in_plural(reading, argument)) {
            json_begin_value(&text, argument->name);
            buffer_add(&text, value->data, value->length);
        }
    }
    json_close(&text, '}');
    bool is_parsed = text.failed ? error_set_out_of_memory(error)
                                 : json_parse(mended, text.data, text.length, error);
    buffer_free(&text);
    return is_parsed;
}

static bool check_required(const Signature *signature, const Json *object, ApiError *error) {
    for (const Argument *argument = signature->arguments; argument->name != NULL; argument++) {
        if (argument->is_required &&
            !input_require(object, argument->name, argument->description, error)) {
            return false;
        }
    }
    return true;
}

static bool read_object(Arguments *arguments, const Signature *signature, const Json *object,
                        ApiError *error) {
    Reading reading = {.signature = signature};
    bool is_read = read_members(&reading, object, &arguments->ignored, error) &&
                   assemble(&reading, &arguments->mended, error) &&
                   check_required(signature, arguments->mended.root, error);
    for (int i = 0; i < MOST_ARGUMENTS; i++) {
        buffer_free(&reading.values[i]);
    }
    return is_read;
}

bool mcp_arguments_read(Arguments *arguments, const Signature *signature, const Json *given,
                        ApiError *error) {
    if (json_type(given) == JSON_OBJECT || mending_is_empty(given)) {
        return read_object(arguments, signature, given, error);
    }
    JsonDocument inner;
    bool is_read = json_type(mending_unquote(&inner, given)) == JSON_OBJECT
                       ? read_object(arguments, signature, inner.root, error)
                       : error_set(error, ERROR_INVALID_VALUE, "The arguments must be an object.");
    json_free(&inner);
    return is_read;
}

void mcp_arguments_write_ignored(Buffer *out, Arguments *arguments) {
    if (arguments->ignored.length > 0) {
        buffer_format(out, "Ignored, as this tool has no such argument: %s.\n",
                      buffer_text(&arguments->ignored));
    }
}

void mcp_arguments_free(Arguments *arguments) {
    json_free(&arguments->mended);
    buffer_free(&arguments->ignored);
}

static void write_property(Buffer *out, const Argument *argument) {
    static const char *const types[] = {[ARGUMENT_TEXT] = "string",
                                        [ARGUMENT_INTEGER] = "integer",
                                        [ARGUMENT_SEED] = "string",
                                        [ARGUMENT_SWITCH] = "boolean",
                                        [ARGUMENT_LIST] = "array"};
    json_open(out, argument->name, '{');
    json_put_string(out, "type", types[argument->type]);
    json_put_string(out, "description", argument->description);
    if (argument->type == ARGUMENT_LIST) {
        json_open(out, "items", '{');
        json_put_string(out, "type", "string");
        json_close(out, '}');
    }
    if (argument->choice != NULL) {
        json_open(out, "enum", '[');
        for (int i = 0; argument->choice(i) != NULL; i++) {
            json_put_string(out, NULL, argument->choice(i));
        }
        json_close(out, ']');
    }
    json_close(out, '}');
}

void mcp_arguments_write_schema(Buffer *out, const char *key, const Signature *signature) {
    json_open(out, key, '{');
    json_put_string(out, "type", "object");
    json_open(out, "properties", '{');
    for (const Argument *argument = signature->arguments; argument->name != NULL; argument++) {
        write_property(out, argument);
    }
    json_close(out, '}');
    json_open(out, "required", '[');
    for (const Argument *argument = signature->arguments; argument->name != NULL; argument++) {
        if (argument->is_required) {
            json_put_string(out, NULL, argument->name);
        }
    }
    json_close(out, ']');
    json_close(out, '}');
}
