#include "api/reply/reply_options.h"

#include "api/input/input.h"

static bool read_field(const char *text, size_t length, ReplyOptions *options, ApiError *error) {
    static const char *const names[FIELD_COUNT] = {
        [FIELD_EVENTS] = "events",
        [FIELD_PLAYER] = "player",
        [FIELD_MAP] = "map",
        [FIELD_MONSTERS] = "monsters",
        [FIELD_ITEMS] = "items",
        [FIELD_INTERACTION] = "interaction",
        [FIELD_LEGAL_ACTIONS] = "legal_actions",
        [FIELD_LOG] = "log",
        [FIELD_SUMMARY] = "summary",
        [FIELD_SET_PIECES] = "set_pieces",
    };
    char name[2 * sizeof(Echo)] = {0};
    memcpy(name, text, length < sizeof name ? length : sizeof name - 1);
    int field = 0;
    if (!input_choice(name, "fields", names, FIELD_COUNT, &field, error)) {
        return false;
    }
    options->omitted &= ~(1U << field);
    return true;
}

static bool read_fields(const char *list, ReplyOptions *options, ApiError *error) {
    options->omitted = (1U << FIELD_COUNT) - 1;
    for (list += strspn(list, ", "); *list != '\0'; list += strspn(list, ", ")) {
        size_t length = strcspn(list, ",");
        if (!read_field(list, length, options, error)) {
            return false;
        }
        list += length;
    }
    return true;
}

static bool read_format(const char *text, ReplyOptions *options, ApiError *error) {
    static const char *const names[] = {
        [FORMAT_JSON] = "json", [FORMAT_TEXT] = "text", [FORMAT_ARRAYS] = "arrays"};
    int format = (int)options->format;
    bool valid =
        input_choice(text, "format", names, sizeof names / sizeof names[0], &format, error);
    options->format = (ReplyFormat)format;
    return valid;
}

static bool read_map(const char *text, ReplyOptions *options, ApiError *error) {
    static const char *const names[] = {"near", "full"};
    int choice = 0;
    bool valid = input_choice(text, "map", names, sizeof names / sizeof names[0], &choice, error);
    options->full_map = choice == 1;
    return valid;
}

static bool read_detail(const char *text, ReplyOptions *options, ApiError *error) {
    static const char *const names[] = {"full", "brief"};
    int choice = 0;
    bool valid =
        input_choice(text, "detail", names, sizeof names / sizeof names[0], &choice, error);
    options->brief = choice == 1;
    return valid;
}

static const struct {
    const char *key;
    bool (*read)(const char *value, ReplyOptions *options, ApiError *error);
} PARAMETERS[] = {
    {"fields", read_fields}, {"format", read_format}, {"map", read_map}, {"detail", read_detail}};

bool reply_options_read(ReplyOptions *options, const char *key, const char *value,
                        ApiError *error) {
    for (size_t i = 0; i < sizeof PARAMETERS / sizeof PARAMETERS[0]; i++) {
        if (strcmp(key, PARAMETERS[i].key) != 0) {
            continue;
        }
        if ((options->given >> i) & 1U) {
            return error_set(error, ERROR_REPEATED_FIELD,
                             "The parameter '%s' is given twice. Give it once.", key);
        }
        options->given |= 1U << i;
        return PARAMETERS[i].read(value != NULL ? value : "", options, error);
    }
    return error_set(error, ERROR_UNKNOWN_FIELD,
                     "This route has no parameter '%s'. It takes: fields, format, map, detail.",
                     error_echo(key).text);
}

const char *reply_content_type(const ReplyOptions *options) {
    return options->format == FORMAT_ARRAYS ? "application/octet-stream"
                                            : reply_error_content_type(options);
}

const char *reply_error_content_type(const ReplyOptions *options) {
    return options->format == FORMAT_TEXT ? "text/plain; charset=utf-8"
                                          : "application/json; charset=utf-8";
}
