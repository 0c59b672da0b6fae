#include "server/mcp/mending.h"

#include "api/input/input.h"
#include "api/json/writer.h"

bool mending_is_empty(const Json *value) {
    size_t length = 1;
    if (json_type(value) == JSON_STRING) {
        input_trim(json_string(value), &length);
    }
    return length == 0 || json_type(value) == JSON_NULL ||
           (json_type(value) == JSON_ARRAY && json_first(value) == NULL);
}

const Json *mending_unquote(JsonDocument *document, const Json *value) {
    const char *text = json_string(value);
    ApiError ignored;
    *document = (JsonDocument){0};
    return text != NULL && json_parse(document, text, strlen(text), &ignored) ? document->root
                                                                              : value;
}

static bool says(const Json *value, const char *word) {
    char folded[WORD_SIZE];
    input_fold(json_type(value) == JSON_STRING ? json_string(value) : "", folded);
    return strcmp(folded, word) == 0;
}

static void write_text(Buffer *out, const Json *value) {
    if (json_type(value) == JSON_ARRAY && json_count(value) == 1) {
        value = json_first(value);
    }
    const char *quote = json_type(value) == JSON_NUMBER ? "\"" : "";
    Buffer json = {0};
    json_put_value(&json, NULL, value);
    buffer_format(out, "%s%s%s", quote, buffer_text(&json), quote);
    out->failed |= json.failed;
    buffer_free(&json);
}

static void write_list(Buffer *out, const Json *value, const Json *inner) {
    if (json_type(inner) != JSON_ARRAY) {
        json_open(out, NULL, '[');
        json_put_value(out, NULL, value);
        json_close(out, ']');
    } else if (json_first(inner) != NULL) {
        json_put_value(out, NULL, inner);
    }
}

/* A seed that came as a number stays one, so that its reader can refuse what may be rounded. */
static void write_scalar(Buffer *out, const Json *value, const Json *inner, ArgumentType type) {
    int64_t whole = -1;
    bool is_whole = json_integer(inner, &whole);
    if (says(value, "null") || says(value, "none")) {
        return;
    }
    if (type == ARGUMENT_SWITCH && (says(value, "true") || says(value, "false"))) {
        json_put_bool(out, NULL, says(value, "true"));
    } else if (type == ARGUMENT_SWITCH && (whole == 0 || whole == 1)) {
        json_put_bool(out, NULL, whole == 1);
    } else if (type == ARGUMENT_SEED && inner != value && whole >= 0) {
        json_put_seed(out, NULL, (uint64_t)whole);
    } else {
        json_put_value(out, NULL, is_whole ? inner : value);
    }
}

ArgumentType mending_write(Buffer *out, const Json *value, ArgumentType type, bool may_be_list) {
    if (mending_is_empty(value)) {
        return type;
    }
    JsonDocument document;
    const Json *inner = mending_unquote(&document, value);
    if (type == ARGUMENT_LIST || (may_be_list && json_type(inner) == JSON_ARRAY)) {
        type = ARGUMENT_LIST;
        write_list(out, value, inner);
    } else if (type == ARGUMENT_TEXT) {
        write_text(out, value);
    } else {
        write_scalar(out, value, inner, type);
    }
    json_free(&document);
    return type;
}
