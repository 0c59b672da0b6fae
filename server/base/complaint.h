/* What the server has to say to its operator. */
#pragma once

#include <stdbool.h>

/* Writes one line to stderr, with "?" for any control character, and returns false. */
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);
