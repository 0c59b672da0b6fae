#include "tests/api/expect.h"

void expect_mention(const char *text, const char *mention) {
    EXPECT(strstr(text, mention) != NULL, "\"%s\" is not in: %.3000s", mention, text);
}

void expect_error(const ApiError *error, ErrorCode code, const char *mention) {
    EXPECT(error->code == code, "%s, not %s: %s", error_info(error->code)->name,
           error_info(code)->name, error->message);
    expect_mention(error->message, mention);
}

JsonDocument expect_json(const Buffer *buffer) {
    JsonDocument document;
    ApiError error;
    EXPECT(!buffer->failed, "the buffer failed");
    EXPECT(json_parse(&document, buffer->data, buffer->length, &error), "%s", error.message);
    return document;
}

const Json *at_path(const Json *value, const char *path) {
    while (*path != '\0') {
        char key[64] = {0};
        size_t length = strcspn(path, ".");
        memcpy(key, path, length);
        value = json_member(value, key);
        path += length + (path[length] == '.');
    }
    return value;
}

int integer_at(const Json *value, const char *path) {
    int64_t integer = 0;
    EXPECT(json_integer(at_path(value, path), &integer), "no integer at %s", path);
    return (int)integer;
}

const char *string_at(const Json *value, const char *path) {
    const char *text = json_string(at_path(value, path));
    EXPECT(text != NULL, "no string at %s", path);
    return text;
}
