/* The `map` of a reply's state, in both directions. */
#pragma once

#include <twelvedeep/view.h>

#include "api/json.h"

void map_write_json(Buffer *out, const KnownMap *map);

/* `map` must be zeroed. A symbol that is not known becomes TILE_UNKNOWN. */
void map_read_json(const Json *object, KnownMap *map);
