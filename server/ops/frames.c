/* A page of a game's past, as its player saw it. The game is played again, in the caller's turns at
 * the loop, from the nearest bookmark. */
#include "api/base/wire_limits.h"
#include "api/reply/frame_json.h"
#include "server/loop/commit.h"
#include "server/loop/loader.h"
#include "server/loop/quota.h"
#include "server/loop/trips.h"
#include "server/ops/capacity.h"
#include "server/ops/operations.h"

enum { DEFAULT_LIMIT = 200, TURNS_PER_STRIDE = 128, FRAMES_PER_READ = 128, FRAMES_PER_LOAD = 2 };

/* No frame is as large. */
enum { FRAME_BYTES = 256 * 1024 };

typedef struct Reel {
    uint32_t turn; /* of the next frame */
    uint32_t limit, every;
    uint32_t written;
    History history; /* all that was committed when the request began */
    Bookmark place;
    Read read;        /* of a stored game's notes, a few frames ahead */
    uint32_t covered; /* so many frames, from the first, have had their notes read */
    bool has_notes, is_stored;
    size_t share; /* of the account's buffers */
} Reel;

static bool read_from(Request *request, const char *value, ApiError *error) {
    Reel *reel = request->state;
    return request_read_number(value, "from", 0, UINT32_MAX, &reel->turn, error);
}

static bool read_limit(Request *request, const char *value, ApiError *error) {
    Reel *reel = request->state;
    return request_read_number(value, "limit", 1, PAGE_MOST, &reel->limit, error);
}

static bool read_every(Request *request, const char *value, ApiError *error) {
    Reel *reel = request->state;
    return request_read_number(value, "every", 1, MAX_TURNS, &reel->every, error);
}

static bool read_fields(Request *request, const char *value, ApiError *error) {
    return reply_options_read(&request->form, "fields", value, error);
}

/* A transient game's are in its session, which the page does not keep from being deleted. */
static const Notes *find_notes(Request *request) {
    const Reel *reel = request->state;
    if (reel->is_stored || !reel->has_notes) {
        return &reel->read.notes;
    }
    const Session *session = sessions_find(&request->task.loop->sessions, reel->place.id);
    return session != NULL ? &session->notes : NULL;
}

static void write_frame(Request *request, const Action *action, const Result *result) {
    Reel *reel = request->state;
    Frame frame = {.action = action,
                   .reply = {.view = game_view(reel->place.game),
                             .events = result->events,
                             .event_count = (size_t)result->event_count,
                             .note = notes_find(find_notes(request), reel->turn)}};
    frame_write_json(&request->answer.bytes, request->service->encoder, &frame, &request->form);
    reel->written++;
    reel->turn += reel->every;
}

static bool keep_events(void *context, const Result *result) {
    Result *kept = context;
    kept->event_count = result->event_count;
    memcpy(kept->events, result->events, (size_t)result->event_count * sizeof(Event));
    return true;
}

static Progress play(Request *request, const Playback *playback) {
    Reel *reel = request->state;
    Task *task = &request->task;
    uint32_t before = game_view(reel->place.game)->turn;
    if (!replay_resume(&reel->place.game, &reel->history, &reel->place.offset, playback,
                       &task->error)) {
        return task->error.code == ERROR_INVALID_REPLAY ? fail_for_damage(task) : PROGRESS_FAILED;
    }
    quota_count_turns(task, game_view(reel->place.game)->turn - before);
    return PROGRESS_DONE;
}

/* Either comes nearer to the next frame, or plays its turn and writes it. */
static Progress advance(Request *request) {
    Reel *reel = request->state;
    uint32_t turn = game_view(reel->place.game)->turn;
    if (turn + 1 < reel->turn) {
        uint32_t until = turn + TURNS_PER_STRIDE;
        return play(request, &(Playback){.until = until < reel->turn ? until : reel->turn - 1});
    }
    HistoryRecord record;
    Result result;
    result.event_count = 0;
    history_next(&reel->history, &(uint32_t){reel->place.offset}, &record);
    Progress progress = play(
        request, &(Playback){.until = reel->turn, .observer = keep_events, .context = &result});
    if (progress == PROGRESS_DONE) {
        write_frame(request, &record.action, &result);
    }
    return progress;
}

/* A page that has no room to grow ends early. */
static bool wants_more(Request *request) {
    const Reel *reel = request->state;
    request_count_buffers(request);
    return reel->turn <= reel->history.turns && reel->written < reel->limit &&
           request->answer.bytes.length + FRAME_BYTES <= LIMIT_FRAMES_BYTES &&
           (reel->written == 0 || allowance_has_room(&request->task.caller.account->buffers, 0));
}

static void count_memory(Request *request) {
    Reel *reel = request->state;
    allowance_set_share(&request->task.caller.account->buffers, &reel->share,
                        reel->history.capacity + game_size() + notes_memory(&reel->read.notes));
}

static Sequel go_on;

/* After a new connection, the database may be an older copy in which the game went another way. */
static Progress take_notes(Request *request) {
    Reel *reel = request->state;
    Task *task = &request->task;
    bool is_same_store = reel->place.generation == task->loop->options.store->generation;
    if (reel->read.status != STORE_OK || !is_same_store) {
        return fail_for_store(task, is_same_store ? reel->read.status : STORE_UNAVAILABLE);
    }
    count_memory(request);
    request->sequel = go_on;
    return go_on(request);
}

static void wake_after_read(Read *read) {
    task_wake(read->subject);
}

static Progress read_notes(Request *request) {
    Reel *reel = request->state;
    uint32_t left = reel->limit - reel->written;
    uint32_t count = left < FRAMES_PER_READ ? left : FRAMES_PER_READ;
    notes_free(&reel->read.notes);
    reel->read = (Read){.kind = READ_GAME,
                        .id = reel->place.id,
                        .turn = NO_ACTIONS,
                        .noted = {.first = reel->turn, .every = reel->every, .count = count},
                        .on_done = wake_after_read,
                        .subject = &request->task};
    reel->covered = reel->written + count;
    request->sequel = take_notes;
    if (trips_read(&request->task, &reel->read, 1 + count / FRAMES_PER_LOAD)) {
        task_give_up_turn(&request->task);
    }
    return PROGRESS_WAITING;
}

static Progress go_on(Request *request) {
    Reel *reel = request->state;
    Task *task = &request->task;
    if (!task_take_turn(task)) {
        return PROGRESS_WAITING;
    }
    if (find_notes(request) == NULL) {
        return fail_for_store(task, STORE_NOT_FOUND);
    }
    while (wants_more(request)) {
        if (loop_is_stopping(task->loop)) {
            return fail_for_stopping(task);
        }
        if (reel->has_notes && reel->is_stored && reel->written >= reel->covered) {
            return read_notes(request);
        }
        if (advance(request) != PROGRESS_DONE) {
            return PROGRESS_FAILED;
        }
        if (task_turn_is_over(task)) {
            task_give_up_turn(task);
            return PROGRESS_WAITING;
        }
    }
    frames_close(&request->answer.bytes, reel->turn <= reel->history.turns ? reel->turn : -1L);
    bookmarks_add(&request->service->bookmarks, &reel->place);
    reel->place.game = NULL;
    return PROGRESS_DONE;
}

static Progress find_place(Request *request, const Session *session, Result *opening) {
    Bookmark *place = &((Reel *)request->state)->place;
    uint32_t turn = ((Reel *)request->state)->turn;
    *place = (Bookmark){.generation = session->sharing.generation};
    memcpy(place->id, session->card.id, sizeof place->id);
    const Bookmark *near =
        bookmarks_find(&request->service->bookmarks, place->id, place->generation, turn);
    if (near != NULL) {
        place->offset = near->offset;
        place->game = game_fork(near->game);
    } else if ((place->game = setup_start(&session->card.setup, opening, &request->task.error)) ==
                   NULL &&
               request->task.error.code == ERROR_INVALID_REPLAY) {
        return fail_for_damage(&request->task);
    }
    if (place->game == NULL) {
        return fail_for_memory(&request->task);
    }
    if (!card_is_sealed(&session->card)) {
        game_unseal(place->game);
    }
    return play(request, &(Playback){.until = 0});
}

static Progress run(Request *request, Session *session) {
    Reel *reel = request->state;
    Task *task = &request->task;
    reel->limit = reel->limit > 0 ? reel->limit : DEFAULT_LIMIT;
    reel->every = reel->every > 0 ? reel->every : 1;
    /* An ending that may yet be lost unseals nothing. */
    bool has_ended = session->card.standing.status != STATUS_PLAYING;
    Progress progress = has_ended ? commit_await(task, session) : PROGRESS_DONE;
    progress = progress == PROGRESS_DONE ? quota_admit_turns(task) : progress;
    progress = progress == PROGRESS_DONE ? capacity_for_reply(task) : progress;
    if (progress == PROGRESS_DONE) {
        progress =
            loader_copy_history(task, session, session_committed_turn(session), &reel->history);
    }
    Result opening = {0};
    progress = progress == PROGRESS_DONE ? find_place(request, session, &opening) : progress;
    if (progress != PROGRESS_DONE) {
        return progress;
    }
    count_memory(request);
    frames_open(&request->answer.bytes);
    if (reel->turn == 0) {
        write_frame(request, NULL, &opening);
    }
    reel->has_notes = session->card.note_bytes > 0;
    reel->is_stored = session->is_stored;
    session_keep(&task->session, NULL);
    request->sequel = go_on;
    return go_on(request);
}

static void release(Request *request) {
    Reel *reel = request->state;
    allowance_set_share(&request->task.caller.account->buffers, &reel->share, 0);
    history_free(&reel->history);
    notes_free(&reel->read.notes);
    game_free(reel->place.game);
    reel->place.game = NULL;
}

const Operation OP_FRAMES = {
    .callers = CALLERS_PUBLIC,
    .needs = NEED_CARD,
    .state_size = sizeof(Reel),
    .parameters = (const Parameter[]){{"from", read_from},
                                      {"limit", read_limit},
                                      {"every", read_every},
                                      {"fields", read_fields},
                                      {0}},
    .run = run,
    .close = release,
    .release = release,
};
