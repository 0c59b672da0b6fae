# shellcheck shell=bash
# Starts and stops a real server, for any test that needs one. Source it from the repository's root.
#
#   start_server [FLAG]...   on a free port, with its database in $WORK; sets $URL and $SERVER_PID
#   stop_server              sends SIGTERM, and fails unless the server exits with 0
#   fail MESSAGE             ends the test
#
# $WORK is an empty folder. It is removed at exit, when a server that still runs is killed.
# The server comes from $BUILD, which is `build` unless it is set.
set -euo pipefail

SERVER=${BUILD:-build}/twelvedeep-server
WORK=$(mktemp -d)
SERVER_PID=
URL=
unset "${!TWELVEDEEP_@}"
export no_proxy='*'

clean_up() {
    if [ -n "$SERVER_PID" ]; then
        kill -KILL "$SERVER_PID" 2>/dev/null || true
        wait "$SERVER_PID" 2>/dev/null || true
    fi
    rm -rf "$WORK"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    if [ -s "$WORK/server.err" ]; then
        sed 's/^/  server: /' "$WORK/server.err" >&2
    fi
    exit 1
}

# shellcheck disable=SC2120 # the flags are optional
start_server() {
    local line
    rm -f "$WORK/server.out"
    mkfifo "$WORK/server.out"
    "$SERVER" --port 0 --db "$WORK/games.db" "$@" >"$WORK/server.out" 2>>"$WORK/server.err" &
    SERVER_PID=$!
    read -r -t 60 line <"$WORK/server.out" || fail "the server did not start"
    # shellcheck disable=SC2034 # for the tests
    URL=${line#listening on }
}

stop_server() {
    local status=0
    kill -TERM "$SERVER_PID"
    wait "$SERVER_PID" || status=$?
    SERVER_PID=
    [ "$status" -eq 0 ] || fail "the server exited with $status"
}
