/* Turns a terminal's bytes into keys.
 *
 * termbox reads a split or unknown escape sequence as Escape and letters, and letters are moves. So
 * this waits a moment for the rest of a sequence, knows one whose rest comes late, and drops those
 * that it has no key for. A zeroed KeyReader is ready. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "client/terminal/key.h"

enum {
    ESCAPE_WAIT_MS = 40,     /* after this, a lone Escape is the key, and so is an O after it */
    SEQUENCE_WAIT_MS = 1000, /* until this, what follows it may still be the rest of a sequence */
};

typedef struct KeyReader {
    char bytes[24];
    size_t length;
    int64_t last_byte_at;
    bool escape_was_given;
} KeyReader;

/* Takes a byte that came at `now`, in milliseconds. Returns the key that it ends, or KEY_NONE. */
Key key_reader_feed(KeyReader *reader, char byte, int64_t now);

/* Whether an Escape or an O is held back. If so, call key_reader_expire() within ESCAPE_WAIT_MS. */
bool key_reader_is_waiting(const KeyReader *reader);

/* Returns the first such key if it has waited long enough, and otherwise KEY_NONE. */
Key key_reader_expire(KeyReader *reader, int64_t now);
