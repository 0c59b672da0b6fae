/* Which names a hero may have. */
#include <twelvedeep/game.h>

/* Decodes one character and moves past it. Returns -1 for anything but well-formed UTF-8. */
static int32_t next_character(const unsigned char **cursor) {
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    unsigned char lead = *(*cursor)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0 || lead >= 0xF8) {
        return -1;
    }
    int trailing = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t character = lead & (0x3F >> trailing);
    for (int i = 0; i < trailing; i++) {
        if ((**cursor & 0xC0) != 0x80) {
            return -1;
        }
        character = character << 6 | (*(*cursor)++ & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < smallest[trailing] || character > 0x10FFFF || surrogate ? -1 : character;
}

/* C0, DEL and C1; the line and paragraph separators; and the marks that reorder what follows. */
static bool is_control(int32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool game_name_is_valid(const char *name) {
    int length = 0;
    for (const unsigned char *cursor = (const unsigned char *)name; *cursor != '\0'; length++) {
        int32_t character = next_character(&cursor);
        if (character < 0 || is_control(character)) {
            return false;
        }
    }
    return length >= 1 && length <= NAME_MAX_CHARACTERS;
}
