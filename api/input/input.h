/* Values as people send them, in a JSON field, a query parameter or a command.
 *
 * `name` is the field's, for the message. Each reader leaves its result alone when it fails. The
 * readers of JSON take NULL as an absent field, and then succeed and leave the default in place. */
#pragma once

#include <twelvedeep/names.h>

#include "api/json/reader.h"

enum { WORD_SIZE = 48, GAME_ID_SIZE = 37, OWNER_SIZE = 65 };

/* The text without the spaces round it: gives its start, and its length in `length`. */
const char *input_trim(const char *text, size_t *length);

/* Folds " Fire Bolt " to "fire_bolt". Text too long to be any name gives "". */
void input_fold(const char *text, char word[WORD_SIZE]);

/* Digits, with any spaces round them. */
bool input_whole(const char *text, const char *name, uint64_t low, uint64_t high, uint64_t *value,
                 ApiError *error);

/* "a, b, c", skipping NULL. A long list is cut short. The text lives in `list`. */
const char *input_list_words(Buffer *list, const char *const *words, int count);

/* Finds the folded text among `count` choices, of which any may be NULL, and gives its index. */
bool input_choice(const char *text, const char *name, const char *const *choices, int count,
                  int *index, ApiError *error);

/* The value's name, or NULL for "none" and "unknown", which nobody may ask for. */
const char *input_offered_name(Vocabulary vocabulary, int value);

/* input_choice() among a vocabulary's offered names. */
bool input_name(const char *text, const char *name, Vocabulary vocabulary, int *value,
                ApiError *error);

/* A UUID in either case, to lower case. Anything else is ERROR_GAME_NOT_FOUND. */
bool input_game_id(const char *text, char id[GAME_ID_SIZE], ApiError *error);

/* A line of a person's own text, less the spaces round it, into room for 4 * `most` + 1 bytes. */
bool input_label(const char *text, const char *name, int least, int most, char *label,
                 ApiError *error);

/* Says that the text is no cursor. Returns false. */
bool input_refuse_cursor(const char *text, ApiError *error);

/* Checks that `value` is an object with no key outside `keys`, a list that ends in NULL. `what`
 * names it in a message: "A fork". */
bool input_object(const Json *value, const char *what, const char *const *keys, ApiError *error);

/* Fails with ERROR_MISSING_FIELD if the member is absent. `hint` says what it takes. */
bool input_require(const Json *object, const char *key, const char *hint, ApiError *error);

bool input_json_string(const Json *value, const char *name, const char **text, ApiError *error);
bool input_json_bool(const Json *value, const char *name, bool *flag, ApiError *error);
bool input_json_whole(const Json *value, const char *name, uint32_t low, uint32_t high,
                      uint32_t *whole, ApiError *error);

/* A string of digits up to 2^64-1, or a whole number below 2^53. */
bool input_json_seed(const Json *value, const char *name, uint64_t *seed, ApiError *error);
