#include "remote/reading/list_reader.h"

#include <stdlib.h>

#include "api/base/calendar.h"
#include "remote/reading/lenient.h"

static bool read_listing(const Json *object, GameListing *game) {
    const char *id = json_string(json_member(object, "id"));
    ApiError ignored;
    *game =
        (GameListing){.hero_class = lenient_name(object, "class", NAMES_CLASS),
                      .status = lenient_status(object),
                      .level = lenient_u8(object, "level"),
                      .floor = lenient_u8(object, "floor"),
                      .turn = lenient_u32(object, "turn"),
                      .score = lenient_i32(object, "score"),
                      .rules = (uint16_t)lenient_clamp(json_member(object, "rules"), 1, UINT16_MAX),
                      .created_at = calendar_read(json_string(json_member(object, "created_at")))};
    lenient_text(object, "name", game->name, sizeof game->name);
    lenient_text(object, "cause", game->cause, sizeof game->cause);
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
