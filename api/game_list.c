#include "api/game_list.h"

#include <stdlib.h>
#include <time.h>

#include "api/json_writer.h"
#include "api/lenient.h"

#define TIME_FORMAT "%Y-%m-%dT%H:%M:%SZ"

enum { TIME_SIZE = 32 };

GameListing game_listing_of_view(const char *id, const View *view, int64_t created_at) {
    GameListing listing = {.hero_class = view->hero.hero_class,
                           .status = view->status,
                           .level = view->hero.level,
                           .floor = view->floor,
                           .turn = view->turn,
                           .score = view->score,
                           .created_at = created_at};
    memcpy(listing.id, id, strnlen(id, sizeof listing.id - 1));
    memcpy(listing.name, view->name, sizeof listing.name);
    return listing;
}

static const char *format_time(int64_t seconds, char text[TIME_SIZE]) {
    time_t moment = (time_t)seconds;
    struct tm parts;
    bool valid =
        gmtime_r(&moment, &parts) != NULL && strftime(text, TIME_SIZE, TIME_FORMAT, &parts) > 0;
    return valid ? text : "1970-01-01T00:00:00Z";
}

static int64_t parse_time(const char *text) {
    struct tm parts = {0};
    return text != NULL && strptime(text, TIME_FORMAT, &parts) != NULL ? timegm(&parts) : 0;
}

static void write_listing(Buffer *out, const GameListing *game) {
    char created_at[TIME_SIZE];
    json_open(out, NULL, '{');
    json_put_string(out, "id", game->id);
    json_put_string(out, "name", game->name);
    json_put_string(out, "class", name_of(NAMES_CLASS, game->hero_class));
    json_put_integer(out, "level", game->level);
    json_put_integer(out, "floor", game->floor);
    json_put_integer(out, "turn", game->turn);
    json_put_integer(out, "score", game->score);
    json_put_string(out, "status", name_of(NAMES_STATUS, game->status));
    json_put_string(out, "created_at", format_time(game->created_at, created_at));
    json_close(out, '}');
}

void game_list_write_json(Buffer *out, const GameList *list) {
    json_open(out, NULL, '{');
    json_open(out, "games", '[');
    for (size_t i = 0; i < list->count; i++) {
        write_listing(out, &list->games[i]);
    }
    json_close(out, ']');
    json_put_string(out, "next", list->next[0] != '\0' ? list->next : NULL);
    json_close(out, '}');
}

void game_list_write_text(Buffer *out, const GameList *list) {
    for (size_t i = 0; i < list->count; i++) {
        const GameListing *game = &list->games[i];
        buffer_format(out, "%s: %s, level %d %s, floor %d, turn %u, score %d, %s\n", game->id,
                      game->name, game->level, name_of(NAMES_CLASS, game->hero_class), game->floor,
                      game->turn, game->score, name_of(NAMES_STATUS, game->status));
    }
    if (list->count == 0) {
        buffer_add_text(out, "There are no games.\n");
    }
    if (list->next[0] != '\0') {
        buffer_format(out, "More follow from the cursor %s\n", list->next);
    }
}

static bool read_listing(const Json *object, GameListing *game) {
    const char *id = json_string(json_member(object, "id"));
    ApiError ignored;
    *game = (GameListing){.hero_class = lenient_name(object, "class", NAMES_CLASS),
                          .status = lenient_status(object),
                          .level = lenient_u8(object, "level"),
                          .floor = lenient_u8(object, "floor"),
                          .turn = lenient_u32(object, "turn"),
                          .score = lenient_i32(object, "score"),
                          .created_at = parse_time(json_string(json_member(object, "created_at")))};
    lenient_text(object, "name", game->name, sizeof game->name);
    return id != NULL && input_game_id(id, game->id, &ignored);
}

static bool read_list(const Json *root, GameList *list, ApiError *error) {
    const Json *games = json_member(root, "games");
    if (json_type(games) != JSON_ARRAY) {
        return lenient_fail(error);
    }
    list->games = calloc(json_count(games) + 1, sizeof *list->games);
    if (list->games == NULL) {
        return error_set_out_of_memory(error);
    }
    for (const Json *each = json_first(games); each != NULL; each = json_next(each)) {
        list->count += read_listing(each, &list->games[list->count]);
    }
    lenient_text(root, "next", list->next, sizeof list->next);
    return true;
}

bool game_list_read(const char *body, size_t length, GameList *list, ApiError *error) {
    JsonDocument document;
    *list = (GameList){0};
    bool valid =
        lenient_parse(&document, body, length, error) && read_list(document.root, list, error);
    json_free(&document);
    return valid;
}
