/* Games on a server, through the public HTTP API.
 *
 *     Remote *remote = remote_new(&(RemoteOptions){.address = url}, &error);
 *     remote_create(remote, &options, true, &reply);
 *     remote_act(remote, reply.id, &reply.view, command, &next);
 *
 * Each call blocks, and tries again where that is safe. Whatever comes of one, its ReceivedReply
 * is filled in and is the caller's to reply_free(). A Remote is for one thread at a time. */
#pragma once

#include "api/contest/scorecard.h"
#include "api/reply/game_list.h"
#include "api/request/request.h"
#include "remote/reading/reply_reader.h"

typedef enum RemoteOutcome {
    REMOTE_OK,
    REMOTE_REFUSED, /* the server answered with the error, or with something that is no reply */
    REMOTE_LOST,    /* no answer came, or only 502 to 504; the error says why */
} RemoteOutcome;

/* Called about ten times a second while a call is slow. `failure` is why the last try failed, or
 * NULL during the first. Returns false to give the call up. */
typedef bool RemotePatience(void *context, const ApiError *failure);

/* Zero is the default for every field but `address`. */
typedef struct RemoteOptions {
    const char *address; /* http://HOST[:PORT][/PREFIX], the same with https, or unix:PATH */
    const char *key;
    int timeout_ms; /* of one try; 30 seconds by default */
    int tries;      /* of one call; 6 by default, with pauses that grow from 0.1 to 1.6 seconds */
    RemotePatience *patience;
    void *context;
} RemoteOptions;

typedef struct Remote Remote;

/* Sends nothing yet. NULL, with the reason in `error`, for a bad address or key. */
Remote *remote_new(const RemoteOptions *options, ApiError *error);

/* Takes NULL too. */
void remote_free(Remote *remote);

/* Tries again only if the server cannot have made the game. */
RemoteOutcome remote_create(Remote *remote, const GameOptions *options, bool persist,
                            ReceivedReply *reply);

/* In every call, `id` is a game's id in the form that input_game_id() gives. */
RemoteOutcome remote_get(Remote *remote, const char *id, ReceivedReply *reply);

/* The same, with only the state's scalars and the cause of its end. */
RemoteOutcome remote_get_summary(Remote *remote, const char *id, ReceivedReply *reply);

/* After REMOTE_OK, free the replay's history. */
RemoteOutcome remote_get_replay(Remote *remote, const char *id, Replay *replay, ApiError *error);

/* Plays the command once at most, on the game as it is in `from`; `id` and `from` may not point
 * into `reply`. If a reply is lost, the events that it held are fetched from the log, and only its
 * `stopped` is missing. If someone else has played meanwhile, the call is refused with
 * ERROR_STALE_TURN, and the reply has the present state and the events since `from`. */
RemoteOutcome remote_act(Remote *remote, const char *id, const View *from, Command command,
                         ReceivedReply *reply);

/* A new game that branches from this one. Tries again as remote_create() does. */
RemoteOutcome remote_fork(Remote *remote, const char *id, const ForkRequest *request,
                          ReceivedReply *reply);

RemoteOutcome remote_delete(Remote *remote, const char *id, ApiError *error);

/* The newest games with that status, or that are still being played. After REMOTE_OK, free
 * `list->games`. */
RemoteOutcome remote_list(Remote *remote, Status status, int limit, GameList *list,
                          ApiError *error);
RemoteOutcome remote_list_playing(Remote *remote, int limit, GameList *list, ApiError *error);

/* After REMOTE_OK from either, free `scorecard->games`. The first tries again as remote_create()
 * does. */
RemoteOutcome remote_open_scorecard(Remote *remote, const char *challenge, const char *agent,
                                    Scorecard *scorecard, ApiError *error);
RemoteOutcome remote_get_scorecard(Remote *remote, const char *id, Scorecard *scorecard,
                                   ApiError *error);

/* The number of the newest rules that the server plays, which this program may not know. */
RemoteOutcome remote_newest_rules(Remote *remote, int *rules, ApiError *error);

/* Replaces the reply's events by the log's entries from `first_seq` up to the reply's state. */
RemoteOutcome remote_recall(Remote *remote, const char *id, uint32_t first_seq,
                            ReceivedReply *reply, ApiError *error);

/* A message of the Model Context Protocol, or a batch of them. */
typedef struct McpPost {
    const char *body;
    const char *const *headers; /* whole lines, and then NULL */
    bool only_once;             /* the server must not act on it twice */
    bool may_have_arrived;      /* set after REMOTE_LOST */
} McpPost;

/* After REMOTE_OK, `answer` holds the body that came, whatever its status, until the next call. */
RemoteOutcome remote_post_mcp(Remote *remote, McpPost *post, Buffer **answer, ApiError *error);

/* One quick try at /health, which also keeps the connection from going idle. */
bool remote_is_healthy(Remote *remote);
