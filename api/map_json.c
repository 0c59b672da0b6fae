#include "api/map_json.h"

#include "api/json_writer.h"
#include "api/lenient.h"

enum { ROW_PUNCTUATION = 3 }; /* two quotes and a comma */

static void blank_outside(char *row, size_t width, uint64_t mask) {
    for (uint64_t rest = ~mask & ((UINT64_C(1) << width) - 1); rest != 0; rest &= rest - 1) {
        row[__builtin_ctzll(rest)] = TILE_UNKNOWN;
    }
}

/* The tiles in the box, and only those in `mask` unless that is NULL. No symbol needs escaping. */
static void write_rows(Buffer *out, const KnownMap *map, Box box, const TileSet *mask) {
    size_t width = (size_t)(box.right - box.left) + 1;
    json_add_integer(out, JSON_FIRST("x"), box.left);
    json_add_integer(out, JSON_NEXT("y"), box.top);
    buffer_add_text(out, JSON_NEXT("rows") "[");
    for (int y = (uint8_t)box.top; y <= box.bottom && buffer_reserve(out, width + ROW_PUNCTUATION);
         y++) {
        char *row = out->data + out->length + 1;
        row[-1] = '"';
        memcpy(row, &map->tiles[y][box.left], width);
        if (mask != NULL) {
            blank_outside(row, width, mask->rows[y] >> box.left);
        }
        memcpy(row + width, "\",", 2);
        out->length += width + ROW_PUNCTUATION;
    }
    json_end_list(out);
    buffer_add_char(out, '}');
}

static void write_marks(Buffer *out, const KnownMap *map) {
    buffer_add_text(out, JSON_NEXT("traps") "[");
    for (int i = 0; i < map->trap_count; i++) {
        json_add_word(out, JSON_FIRST("kind"), name_of(NAMES_TRAP, map->traps[i].kind));
        json_add_integer(out, JSON_NEXT("x"), map->traps[i].at.x);
        json_add_integer(out, JSON_NEXT("y"), map->traps[i].at.y);
        buffer_add_text(out, "},");
    }
    json_end_list(out);
    buffer_add_text(out, JSON_NEXT("sensed") "[");
    for (int i = 0; i < map->sensed_count; i++) {
        json_add_integer(out, JSON_FIRST("x"), map->sensed[i].x);
        json_add_integer(out, JSON_NEXT("y"), map->sensed[i].y);
        buffer_add_text(out, "},");
    }
    json_end_list(out);
}

void map_write_json(Buffer *out, const KnownMap *map) {
    buffer_add_text(out, JSON_FIRST("explored"));
    write_rows(out, map, map->explored_box, NULL);
    buffer_add_text(out, JSON_NEXT("visible"));
    write_rows(out, map, map->visible_box, &map->visible);
    write_marks(out, map);
    buffer_add_char(out, '}');
}

static Tile read_tile(char symbol) {
    for (int i = 0; tile_info(i) != NULL; i++) {
        if (tile_info(i)->symbol == symbol) {
            return symbol;
        }
    }
    return TILE_UNKNOWN;
}

/* Sets the tiles that the rows show, adds them to `shown`, and returns the rows' box. */
static Box read_rows(const Json *object, KnownMap *map, TileSet *shown) {
    Point corner = lenient_point(object);
    Box box = {.left = corner.x, .top = corner.y, .right = corner.x, .bottom = corner.y};
    Point at = corner;
    for (const Json *row = lenient_first(object, "rows"); row != NULL && at.y < MAP_HEIGHT;
         row = json_next(row), at.y++) {
        const char *symbol = json_type(row) == JSON_STRING ? json_string(row) : "";
        for (at.x = corner.x; *symbol != '\0' && at.x < MAP_WIDTH; symbol++, at.x++) {
            if (*symbol != TILE_UNKNOWN) {
                map->tiles[at.y][at.x] = read_tile(*symbol);
                tileset_add(shown, at);
            }
            box.right = (int8_t)(at.x > box.right ? at.x : box.right);
        }
        box.bottom = at.y;
    }
    return box;
}

static void read_marks(const Json *object, KnownMap *map) {
    for (const Json *each = lenient_first(object, "traps");
         each != NULL && map->trap_count < MAX_TRAPS; each = json_next(each)) {
        map->traps[map->trap_count++] =
            (KnownTrap){.kind = lenient_name(each, "kind", NAMES_TRAP), .at = lenient_point(each)};
    }
    for (const Json *each = lenient_first(object, "sensed");
         each != NULL && map->sensed_count < MAX_SENSED; each = json_next(each)) {
        map->sensed[map->sensed_count++] = lenient_point(each);
    }
}

void map_read_json(const Json *object, KnownMap *map) {
    TileSet explored = {0};
    memset(map->tiles, TILE_UNKNOWN, sizeof map->tiles);
    map->explored_box = read_rows(json_member(object, "explored"), map, &explored);
    map->visible_box = read_rows(json_member(object, "visible"), map, &map->visible);
    read_marks(object, map);
}
