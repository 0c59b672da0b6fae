/* Tests that register themselves, so that none can be written and then left out.
 *
 *     TEST(a_wall_refuses_a_step) {
 *         ck_assert_int_eq(...);
 *     }
 *
 * Each file is one check test case, named after the file: CK_RUN_CASE=test_sight runs one. */
#pragma once

#include <check.h>

void suite_register(const char *file, const TTest *test, int rounds);

/* A test that runs `rounds` times, with `_i` counting from 0. */
#define TEST_EACH(name, rounds)                                             \
    static void name##_body(int _i);                                        \
    __attribute__((constructor)) static void name##_register(void) {        \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__}; \
        suite_register(__FILE__, &test, (int)(rounds));                     \
    }                                                                       \
    static void name##_body(int _i CK_ATTRIBUTE_UNUSED)

#define TEST(name) TEST_EACH(name, 1)
