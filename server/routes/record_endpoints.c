/* The routes that give a list of games, a replay and a log. */
#include <stdlib.h>

#include "server/routes/endpoints.h"

static bool read_number(const char *value, const char *key, uint32_t low, uint32_t high,
                        uint32_t *number, ApiError *error) {
    uint64_t whole = 0;
    bool is_valid = input_whole(value, key, low, high, &whole, error);
    *number = (uint32_t)whole;
    return is_valid;
}

static bool read_status(Call *call, const char *value, ApiError *error) {
    call->as.list.has_status = true;
    return input_name(value, "status", NAMES_STATUS, &call->as.list.status, error);
}

static bool read_list_limit(Call *call, const char *value, ApiError *error) {
    return read_number(value, "limit", 1, PAGE_MOST, &call->as.list.limit, error);
}

static bool read_cursor(Call *call, const char *value, ApiError *error) {
    return games_read_cursor(value, &call->as.list, error);
}

const Parameter LISTING_PARAMETERS[] = {
    {"status", read_status}, {"limit", read_list_limit}, {"cursor", read_cursor}, {0}};

Progress listing_run(Call *call) {
    GameList list;
    Progress progress = games_list(call->service->games, &call->task, &call->as.list, &list);
    if (progress == PROGRESS_DONE) {
        game_list_write_json(&call->exchange.reply, &list);
        free(list.games);
    }
    return progress;
}

Progress export_run(Call *call) {
    Replay replay;
    Progress progress =
        games_export(call->service->games, &call->task, call->id, &replay, &call->reply);
    if (progress == PROGRESS_DONE) {
        replay_write(&call->exchange.reply, &replay.setup, &replay.history, call->reply.view);
        history_free(&replay.history);
    }
    return progress;
}

static bool read_from(Call *call, const char *value, ApiError *error) {
    return read_number(value, "from", 0, UINT32_MAX, &call->as.log.from, error);
}

static bool read_log_limit(Call *call, const char *value, ApiError *error) {
    return read_number(value, "limit", 1, PAGE_MOST, &call->as.log.limit, error);
}

const Parameter LOG_PAGE_PARAMETERS[] = {{"from", read_from}, {"limit", read_log_limit}, {0}};

Progress log_page_run(Call *call) {
    LogExcerpt page;
    Progress progress =
        games_read_log(call->service->games, &call->task, call->id, call->as.log, &page);
    if (progress == PROGRESS_DONE) {
        reply_write_log_page(&call->exchange.reply, call->service->encoder, page.rules, page.events,
                             page.count, page.next);
    }
    return progress;
}
