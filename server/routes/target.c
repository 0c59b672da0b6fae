#include "server/routes/target.h"

#include <ctype.h>

static int hex_value(char digit) {
    return isdigit((unsigned char)digit) ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

/* False if the text is too long, or has a malformed escape or a NUL. */
static bool decode(const char *text, size_t length, char out[TARGET_PART_SIZE]) {
    size_t size = 0;
    for (size_t i = 0; i < length; i++) {
        char character = text[i];
        if (character == '%') {
            if (length - i < 3 || !isxdigit((unsigned char)text[i + 1]) ||
                !isxdigit((unsigned char)text[i + 2])) {
                return false;
            }
            character = (char)(16 * hex_value(text[i + 1]) + hex_value(text[i + 2]));
            i += 2;
        }
        if (character == '\0' || size == TARGET_PART_SIZE - 1) {
            return false;
        }
        out[size++] = character;
    }
    out[size] = '\0';
    return true;
}

bool target_match(const char *pattern, const char *path, char id[TARGET_PART_SIZE]) {
    const char *segment = "";
    size_t length = 0;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '{') {
            if (*path == '/' || *path == '\0') {
                return false;
            }
            segment = length == 0 ? path : segment;
            path += strcspn(path, "/");
            length = (size_t)(path - segment);
            pattern = strchr(pattern, '}');
        } else if (*path++ != *pattern) {
            return false;
        }
    }
    if (path[*path == '/'] != '\0') {
        return false;
    }
    if (memchr(segment, '%', length) == NULL || !decode(segment, length, id)) {
        length = length < TARGET_PART_SIZE ? length : TARGET_PART_SIZE - 1;
        memcpy(id, segment, length);
        id[length] = '\0';
    }
    return true;
}

typedef struct Query {
    Request *request;
    unsigned given; /* bits by the operation's parameters */
    ApiError *error;
    bool has_failed;
} Query;

static bool refuse_unknown(const Parameter *parameters, const char *key, ApiError *error) {
    Buffer keys = {0};
    for (const Parameter *known = parameters; known != NULL && known->key != NULL; known++) {
        buffer_format(&keys, "%s%s", known == parameters ? "" : ", ", known->key);
    }
    error_set(error, ERROR_UNKNOWN_FIELD, "This route has no parameter '%s'. It takes%s%s.",
              error_echo(key).text, keys.length > 0 ? ": " : " none", buffer_text(&keys));
    buffer_free(&keys);
    return false;
}

static bool read_parameter(Query *query, const char *key, const char *value, ApiError *error) {
    const Operation *operation = query->request->operation;
    if (operation->gives_reply) {
        return reply_options_read(&query->request->form, key, value, error);
    }
    for (unsigned i = 0; operation->parameters != NULL && operation->parameters[i].key != NULL;
         i++) {
        if (strcmp(operation->parameters[i].key, key) != 0) {
            continue;
        }
        if ((query->given >> i) & 1U) {
            return error_set(error, ERROR_REPEATED_FIELD,
                             "The parameter '%s' is given twice. Give it once.", key);
        }
        query->given |= 1U << i;
        return operation->parameters[i].read(query->request, value, error);
    }
    return refuse_unknown(operation->parameters, key, error);
}

static bool decode_parameter(Query *query, const char *key, const char *value, ApiError *error) {
    char plain_key[TARGET_PART_SIZE];
    char plain_value[TARGET_PART_SIZE];
    if (!decode(key, strlen(key), plain_key) || !decode(value, strlen(value), plain_value)) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "The parameter '%s' has a malformed %% escape or a NUL, or is over %d "
                         "bytes long.",
                         error_echo(key).text, TARGET_PART_SIZE - 1);
    }
    return read_parameter(query, plain_key, plain_value, error);
}

static bool visit_parameter(void *context, const char *key, const char *value) {
    Query *query = context;
    ApiError later_error;
    bool is_blank = key[0] == '\0' && value == NULL; /* as in "?&fields=" */
    if (!is_blank && !decode_parameter(query, key, value != NULL ? value : "",
                                       query->has_failed ? &later_error : query->error)) {
        query->has_failed = true;
    }
    return true;
}

bool target_read_query(Request *request, const HttpHead *head, ApiError *error) {
    Query query = {.request = request, .error = error};
    http_visit_parameters(head, visit_parameter, &query);
    return !query.has_failed;
}
