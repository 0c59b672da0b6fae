/* The options of a game as members of a JSON object, and as a JSON Schema. */
#pragma once

#include "api/game/option.h"
#include "api/json/reader.h"

/* Reads the options that `object` names, and looks at none of its other keys. The name points into
 * the document, and is checked by setup_from_options(). */
bool game_options_read_json(const Json *object, GameOptions *options, ApiError *error);

/* Every option's key, and then NULL. Returns how many there are. */
int game_options_keys(const char *keys[MOST_GAME_OPTIONS + 1]);

/* The schema of an object that holds options. It does not forbid other keys. */
void game_options_write_schema(Buffer *out, const char *key);
