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
    for (int i = 0; i < LENGTH(typed.keys); i++) {
        note(&typed, key_reader_expire(&reader, now + ESCAPE_WAIT_MS));
    }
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
    {"\033Ow", 300, {KEY_ESCAPE, 'O', 'w'}},
    {"\033O", 0, {KEY_ESCAPE, 'O'}},
    {"\033[<0;3;2M\033[<0;3;2m", 0, {CLICK_CELL << CLICK_SHIFT | (CLICK_MOST_COLUMNS + 2)}},
    {"\033[<64;1;1M\033[<65;1;1M\033[<2;1;1M\033[<32;1;1M", 0, {KEY_WHEEL_UP, KEY_WHEEL_DOWN}},
    {"\033[<0;0;1M\033[<0;1;99999M\033[<0;1M\033[<99999999999999999999999999;1;1Mw", 0, {'w'}},
    {"\033[M w!\033[M#w!s", 0, {CLICK_CELL << CLICK_SHIFT | ('w' - '!'), 's'}},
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

TEST(an_arrow_whose_rest_comes_late_is_still_an_arrow) {
    KeyReader reader = {0};
    key_reader_feed(&reader, KEY_ESCAPE, 0);
    ck_assert_uint_eq(key_reader_expire(&reader, 100), KEY_ESCAPE);
    ck_assert_uint_eq(key_reader_feed(&reader, 'O', 300), KEY_NONE);
    ck_assert_uint_eq(key_reader_expire(&reader, 301), KEY_NONE);
    ck_assert_uint_eq(key_reader_feed(&reader, 'A', 301), KEY_UP);
}
