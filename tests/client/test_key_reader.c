#include "client/draw/numbers.h"
#include "client/terminal/key_reader.h"
#include "tests/support/suite.h"

typedef struct Typed {
    Key keys[8];
    int count;
} Typed;

static void note(Typed *typed, Key key) {
    if (key != KEY_NONE) {
        ck_assert_int_lt(typed->count, LENGTH(typed->keys));
        typed->keys[typed->count++] = key;
    }
}

/* Feeds the bytes with a pause after each. */
static Typed type(const char *bytes, int pause_ms) {
    KeyReader reader = {0};
    Typed typed = {0};
    int64_t now = 0;
    for (; *bytes != '\0'; bytes++) {
        note(&typed, key_reader_feed(&reader, *bytes, now));
        now += pause_ms;
        note(&typed, key_reader_expire(&reader, now));
    }
    note(&typed, key_reader_expire(&reader, now + ESCAPE_WAIT_MS));
    return typed;
}

static const struct {
    const char *bytes;
    int pause_ms;
    Key keys[3];
} CASES[] = {
    {"\033[A", 0, {KEY_UP}},
    {"\033OD", 0, {KEY_LEFT}},
    {"\033[1;2C\033[5~", 0, {KEY_SHIFT_RIGHT, KEY_PAGE_UP}},
    {"\033[A", ESCAPE_WAIT_MS - 1, {KEY_UP}},
    {"\033[D", 300, {KEY_ESCAPE, KEY_LEFT}},
    {"\033OA", 300, {KEY_ESCAPE, KEY_UP}},
    {"\033", 0, {KEY_ESCAPE}},
    {"\033\033", 0, {KEY_ESCAPE, KEY_ESCAPE}},
    {"\033w", 100, {KEY_ESCAPE, 'w'}},
    {"\033w", 0, {KEY_ESCAPE}},
    {"\033O", SEQUENCE_WAIT_MS + 1, {KEY_ESCAPE, 'O'}},
    {"\033[1;5Aw", 0, {'w'}},
    {"\033OS\033[[A\033[15~w", 0, {'w'}},
    {"\033[1111111111111111111111111111;1Aw", 0, {'w'}},
    {"\033[\003", 0, {KEY_INTERRUPT}},
    {"é勇🐉", 1, {U'é', U'勇', U'🐉'}},
    {"\xE5w\x80\xFF\x80\x80\x80\x80s", 0, {'w', 's'}},
    {"\n\b", 0, {KEY_ENTER, KEY_BACKSPACE}},
};

TEST_EACH(bytes_give_their_keys_and_no_part_of_a_sequence_becomes_a_letter, LENGTH(CASES)) {
    Typed typed = type(CASES[_i].bytes, CASES[_i].pause_ms);
    ck_assert_int_le(typed.count, LENGTH(CASES[_i].keys));
    for (int i = 0; i < LENGTH(CASES[_i].keys); i++) {
        ck_assert_uint_eq(typed.keys[i], CASES[_i].keys[i]);
    }
}
