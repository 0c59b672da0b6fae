#include "client/terminal/key_guard.h"
#include "tests/support/suite.h"

/* How many of so many presses pass, at that pace from `*now`. */
static int hold(KeyGuard *guard, Key key, int count, int gap, int64_t *now) {
    int admitted = 0;
    for (int i = 0; i < count; i++) {
        *now += gap;
        admitted += key_guard_admits(guard, key, *now);
    }
    return admitted;
}

TEST(a_held_key_repeats_until_danger_and_again_once_it_is_let_go) {
    KeyGuard guard = {0};
    int64_t now = 0;
    ck_assert_int_eq(hold(&guard, 'x', 10, 30, &now), 10);
    key_guard_raise(&guard, now += 2000); /* the reply was slow */
    ck_assert_int_eq(hold(&guard, 'x', 100, 30, &now), 0);
    now += FIRST_REPEAT_MS;
    ck_assert_int_eq(hold(&guard, 'x', 10, 30, &now), 10);
}

TEST(a_key_that_has_yet_to_repeat_plays_once_more_at_most) {
    KeyGuard guard = {0};
    int64_t now = 0;
    hold(&guard, 'x', 1, 0, &now);
    key_guard_raise(&guard, now);
    now += 500;
    ck_assert_int_eq(hold(&guard, 'x', 50, 30, &now), 1);
}

TEST(another_key_and_separate_presses_all_play) {
    KeyGuard guard = {0};
    int64_t now = 0;
    hold(&guard, ' ', 1, 0, &now);
    key_guard_raise(&guard, now);
    ck_assert_int_eq(hold(&guard, ' ', 10, REPEAT_GAP_MS, &now), 10);
    ck_assert_int_eq(hold(&guard, 's', 10, 30, &now), 10);
}

TEST(a_strict_guard_passes_a_key_only_after_a_long_pause) {
    KeyGuard guard = {.is_strict = true};
    int64_t now = 0;
    hold(&guard, KEY_ENTER, 1, 0, &now);
    key_guard_raise(&guard, now);
    ck_assert_int_eq(hold(&guard, KEY_ENTER, 10, FIRST_REPEAT_MS - 1, &now), 0);
    ck_assert_int_eq(hold(&guard, KEY_ENTER, 1, FIRST_REPEAT_MS, &now), 1);
}
