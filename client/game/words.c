#include "client/game/words.h"

#include <stdarg.h>
#include <stdio.h>

Words words_of(const char *format, ...) {
    Words words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}
