/* The main function of every check program. */
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Only a guard against a hang: no test measures time. */
enum { TIMEOUT_SECONDS = 600 };

static Suite *suite;

static TCase *case_for(const char *file) {
    static const char *current_file;
    static TCase *current;
    if (current_file == NULL || strcmp(current_file, file) != 0) {
        const char *base = strrchr(file, '/') + 1;
        static char names[256][64];
        static size_t used;
        if (used == sizeof names / sizeof names[0]) {
            abort();
        }
        char *name = names[used++];
        snprintf(name, sizeof names[0], "%.*s", (int)strcspn(base, "."), base);
        current_file = file;
        current = tcase_create(name);
        tcase_set_timeout(current, TIMEOUT_SECONDS);
        suite_add_tcase(suite, current);
    }
    return current;
}

void suite_register(const char *file, const TTest *test, int rounds) {
    if (suite == NULL) {
        suite = suite_create("twelvedeep");
    }
    tcase_add_loop_test(case_for(file), test, 0, rounds);
}

int main(void) {
    if (suite == NULL) {
        return EXIT_FAILURE;
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
