#include "server/base/complaint.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool complain(const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *at = line; *at != '\0'; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        }
    }
    fprintf(stderr, "twelvedeep-server: %s\n", line);
    return false;
}
