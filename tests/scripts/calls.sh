# shellcheck shell=bash
# Requests by curl, checks by jq, and a record of every reply for check_replies.
. tests/scripts/lib.sh

CALLS=0
SCENARIO=

# scenario SENTENCE: names what the checks that follow show.
scenario() {
    SCENARIO=$1
}

# call METHOD PATH [BODY [CURL FLAG]...]: sets $STATUS, and the files $REPLY and $HEADERS.
# A BODY of @FILE sends that file.
call() {
    local method=$1 path=$2 body=${3-} outcome
    shift "$(($# < 3 ? $# : 3))"
    CALLS=$((CALLS + 1))
    REPLY=$WORK/$CALLS.reply HEADERS=$WORK/$CALLS.headers LAST_CALL="$method $path ${body:0:100}"
    outcome=$(curl --silent --show-error --globoff --max-time 60 --request "$method" \
        ${body:+--data-binary "$body"} --output "$REPLY" --dump-header "$HEADERS" \
        --write-out '%{http_code}\t%{content_type}' "$@" "$URL$path") ||
        fail "$SCENARIO: $LAST_CALL: no reply"
    STATUS=${outcome%%$'\t'*}
    printf '%s\t%s\t%s\t%s\n' "$method" "$path" "$outcome" "$REPLY" >>"$WORK/calls"
}

fail_on_reply() {
    fail "$SCENARIO: $LAST_CALL: expected $1, but got $STATUS $(head -c 600 "$REPLY")"
}

# expect STATUS [CONDITION [JQ FLAG]...]: of the last reply.
expect() {
    [ "$STATUS" = "$1" ] || fail_on_reply "$1"
    [ $# -eq 1 ] || jq --exit-status "${@:3}" "$2" "$REPLY" >/dev/null || fail_on_reply "$2"
}

# expect_error STATUS CODE [PART OF THE MESSAGE]. The reply's shape is for check_replies to judge.
expect_error() {
    expect "$1"
    [[ $(<"$REPLY") == "{\"error\":{\"code\":\"$2\",\"message\":\""*"${3-}"* ]] ||
        fail_on_reply "$2 ${3-}"
}

# expect_header LINE
expect_header() {
    grep --quiet --ignore-case --line-regexp --fixed-strings "$1"$'\r' "$HEADERS" ||
        fail_on_reply "the header $1"
}

# expect_state FILE: the last reply has byte for byte the state that the reply in FILE has.
expect_state() {
    local ours theirs
    ours=$(<"$REPLY") theirs=$(<"$1")
    [[ $ours == *'"state":'* && ${ours#*'"state":'} == "${theirs#*'"state":'}" ]] ||
        fail_on_reply "the state in $1"
}

# take_game: sets $GAME to the path of the game that the last call made, and $ID to its id.
take_game() {
    expect 201
    GAME=$(sed -n 's/^Location: \(.*\)\r$/\1/p' "$HEADERS")
    # shellcheck disable=SC2034 # for the tests
    ID=${GAME#/games/}
}

# new_game [BODY [CURL FLAG]...]
new_game() {
    call POST /games "${1:-{\"class\":\"fighter\",\"seed\":42\}}" "${@:2}"
    take_game
}

# act COMMAND: in $GAME.
act() {
    call POST "$GAME/actions" "{\"command\":\"$1\"}"
}

# Stops the server, and checks every reply so far against openapi.yaml.
check_replies() {
    stop_server
    "${PYTHON:-/usr/bin/python3}" -B -m tests.scripts.specification "$WORK/calls" ||
        fail "a reply does not follow openapi.yaml"
    echo "${0##*/}: $CALLS replies are as expected"
}
