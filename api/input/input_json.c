/* The readers of input.h that take JSON. */
#include "api/input/input.h"

static const int64_t EXACT_IN_JAVASCRIPT = INT64_C(1) << 53;

static const char *find_key(const char *const *keys, const char *key) {
    while (*keys != NULL && strcmp(*keys, key) != 0) {
        keys++;
    }
    return *keys;
}

static bool fail_unknown_key(const char *what, const char *key, const char *const *keys,
                             ApiError *error) {
    char folded[WORD_SIZE];
    input_fold(key, folded);
    if (find_key(keys, folded) != NULL) {
        return error_set(error, ERROR_UNKNOWN_FIELD,
                         "%s has no field '%s'. Names of fields are exact: write '%s'.", what,
                         error_echo(key).text, folded);
    }
    int count = 0;
    while (keys[count] != NULL) {
        count++;
    }
    Buffer list = {0};
    error_set(error, ERROR_UNKNOWN_FIELD, "%s has no field '%s'. It takes: %s.", what,
              error_echo(key).text, input_list_words(&list, keys, count));
    buffer_free(&list);
    return false;
}

bool input_object(const Json *value, const char *what, const char *const *keys, ApiError *error) {
    if (json_type(value) != JSON_OBJECT) {
        return error_set(error, ERROR_INVALID_VALUE, "%s must be a JSON object.", what);
    }
    for (const Json *member = json_first(value); member != NULL; member = json_next(member)) {
        if (find_key(keys, json_key(member)) == NULL) {
            return fail_unknown_key(what, json_key(member), keys, error);
        }
    }
    return true;
}

bool input_require(const Json *object, const char *key, const char *hint, ApiError *error) {
    return json_member(object, key) != NULL ||
           error_set(error, ERROR_MISSING_FIELD, "'%s' is required. It takes %s.", key, hint);
}

bool input_json_string(const Json *value, const char *name, const char **text, ApiError *error) {
    if (json_type(value) == JSON_STRING) {
        *text = json_string(value);
    } else if (json_type(value) != JSON_NULL) {
        return error_set(error, ERROR_INVALID_VALUE, "'%s' takes a string, in double quotes.",
                         name);
    }
    return true;
}

bool input_json_bool(const Json *value, const char *name, bool *flag, ApiError *error) {
    if (json_type(value) == JSON_BOOL) {
        *flag = json_is_true(value);
    } else if (json_type(value) != JSON_NULL) {
        return error_set(error, ERROR_INVALID_VALUE, "'%s' takes true or false, without quotes.",
                         name);
    }
    return true;
}

bool input_json_whole(const Json *value, const char *name, uint32_t low, uint32_t high,
                      uint32_t *whole, ApiError *error) {
    int64_t integer = 0;
    if (json_integer(value, &integer) && integer >= low && integer <= high) {
        *whole = (uint32_t)integer;
    } else if (json_type(value) != JSON_NULL) {
        return error_set(error, ERROR_INVALID_VALUE, "'%s' takes a whole number from %u to %u%s.",
                         name, low, high,
                         json_type(value) == JSON_STRING ? ", without quotes" : "");
    }
    return true;
}

bool input_json_seed(const Json *value, const char *name, uint64_t *seed, ApiError *error) {
    int64_t integer = 0;
    if (json_type(value) == JSON_STRING) {
        return input_whole(json_string(value), name, 0, UINT64_MAX, seed, error);
    }
    if (json_integer(value, &integer) && integer >= 0 && integer < EXACT_IN_JAVASCRIPT) {
        *seed = (uint64_t)integer;
    } else if (json_type(value) != JSON_NULL) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "'%s' takes a whole number from 0 to 2^53-1, or a string of digits up to "
                         "2^64-1. Put a large one in double quotes, so that nothing rounds it.",
                         name);
    }
    return true;
}
