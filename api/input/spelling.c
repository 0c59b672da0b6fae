#include "api/input/spelling.h"

#include <ctype.h>

Spelling spelling_of(const char *text) {
    Spelling spelling = {""};
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        if (*at <= '~' && !isalnum(*at)) {
            continue;
        }
        if (length == WORD_SIZE - 1) {
            return (Spelling){""};
        }
        spelling.letters[length++] = (char)(*at <= '~' ? tolower(*at) : *at);
    }
    return spelling;
}

bool spelling_is_close(const Spelling *spelling, const char *letters) {
    const char *own = spelling->letters;
    while (*own != '\0' && *own == *letters) {
        own++;
        letters++;
    }
    if (*own == '\0' || *letters == '\0') {
        return strlen(own) + strlen(letters) <= 1;
    }
    return strcmp(own + 1, letters) == 0 || strcmp(own, letters + 1) == 0 ||
           strcmp(own + 1, letters + 1) == 0 ||
           (own[0] == letters[1] && own[1] == letters[0] && strcmp(own + 2, letters + 2) == 0);
}
