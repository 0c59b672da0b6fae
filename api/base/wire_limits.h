/* The sizes that the API promises to take. /rules publishes them. */
#pragma once

enum {
    LIMIT_BODY_BYTES = 64 * 1024,
    LIMIT_LARGE_BODY_BYTES = 4 * 1024 * 1024, /* for a new game, and for a batch */
    LIMIT_JSON_VALUES = 131072,
    LIMIT_JSON_KEYS = 64, /* in one object */
    LIMIT_JSON_DEPTH = 16,
    LIMIT_LIST_COMMANDS = 32,
    LIMIT_NOTE_BYTES = 2000,
    LIMIT_GAME_NOTES_BYTES = 8 * 1024 * 1024,
    LIMIT_BATCH_STEPS = 1024,
    LIMIT_BATCH_TURNS = 20000,
    LIMIT_BATCH_REPLY_BYTES = 16 * 1024 * 1024,
    LIMIT_FRAMES_BYTES = 16 * 1024 * 1024,
};
