#!/usr/bin/env bash
# POST /mcp on the wire, in revision 2026-07-28 and in those that open with a handshake.
# shellcheck disable=SC2016 # the variables in quotes are jq's
. tests/scripts/calls.sh

META='"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}'
MODERN=(--header 'MCP-Protocol-Version: 2026-07-28')
AS=(--header 'Authorization: Bearer first-key-of-the-test')

# post BODY [CURL FLAG]...
post() {
    call POST /mcp "$@" "${AS[@]}"
}

# request METHOD MEMBERS-OF-PARAMS [CURL FLAG]...
request() {
    post "{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"$1\",\"params\":{$2}}" "${@:3}"
}

# tool NAME ARGUMENTS
tool() {
    request tools/call "$META,\"name\":\"$1\",\"arguments\":$2" "${MODERN[@]}" \
        --header 'Mcp-Method: tools/call' --header "Mcp-Name: $1"
}

# expect_text IS-ERROR PATTERN
expect_text() {
    expect 200 '.result.isError == $error and (.result.content[0].text | test($pattern))' \
        --argjson error "$1" --arg pattern "$2"
}

# expect_fault STATUS CODE
expect_fault() {
    expect "$1" ".error.code == $2 and (has(\"result\") | not)"
}

printf 'first first-key-of-the-test\nsecond second-key-of-the-test\n' >"$WORK/keys"
start_server --keys "$WORK/keys"

scenario 'a handshake agrees on the revision that was asked for, or else on the newest that has one'
for pair in 2025-03-26:2025-03-26 2025-06-18:2025-06-18 2026-07-28:2025-11-25 1999:2025-11-25; do
    request initialize "\"protocolVersion\":\"${pair%:*}\""
    expect 200 ".id == 7 and .result.protocolVersion == \"${pair#*:}\" and .result.capabilities.tools"
done
request ping '' --header 'MCP-Protocol-Version: 2025-06-18'
expect 200 '.result == {}'

scenario 'notifications and responses are taken without an answer'
post '{"jsonrpc":"2.0","method":"notifications/initialized"}'
expect 202
[ ! -s "$REPLY" ] || fail_on_reply 'no body'
post '[{"jsonrpc":"2.0","id":1,"result":{}}]'
expect 202

scenario 'discovery and the list of tools say how long they may be cached'
request server/discover "$META" "${MODERN[@]}" --header 'Mcp-Method: server/discover'
expect 200 '.result | .supportedVersions[0] == "2026-07-28" and .resultType == "complete" and .ttlMs > 0'
request tools/list "$META" "${MODERN[@]}" --header 'Mcp-Method: tools/list'
expect 200 '.result | [.tools[].name] == ["new_game", "list_games", "look", "act", "rules",
    "open_scorecard", "scorecard", "close_scorecard"] and .cacheScope'

scenario 'the headers must agree with the body'
request tools/list "$META" --header 'Mcp-Method: tools/list'
expect_fault 400 -32020
request tools/list "$META" "${MODERN[@]}"
expect_fault 400 -32020
CALL=("$META,\"name\":\"rules\"" "${MODERN[@]}" --header 'Mcp-Method: tools/call')
request tools/call "${CALL[@]}" --header 'Mcp-Name: act'
expect_fault 400 -32020
request tools/call "${CALL[@]}" --header "Mcp-Name: =?base64?$(printf rules | base64)?="
expect_text false explore

scenario 'each fault of the protocol has its code'
request tools/list "${META/2026-07-28/2099-01-01}" --header 'MCP-Protocol-Version: 2099-01-01'
expect 400 '.error | .code == -32022 and .data.requested == "2099-01-01" and .data.supported[0] == "2026-07-28"'
request tools/list '' "${MODERN[@]}" --header 'Mcp-Method: tools/list'
expect_fault 400 -32602
request ping "$META" "${MODERN[@]}" --header 'Mcp-Method: ping'
expect_fault 404 -32601
request resources/list ''
expect_fault 200 -32601
tool fly '{}'
expect_fault 200 -32602
post '{"jsonrpc":'
expect_fault 400 -32700
for body in '[]' '3' '{"jsonrpc":"2.0","id":null,"method":"ping"}'; do
    post "$body"
    expect_fault 400 -32600
done
post '[{"jsonrpc":"2.0","id":1,"method":"ping"}]' "${MODERN[@]}"
expect_fault 400 -32600
call GET /mcp '' "${AS[@]}"
expect_error 405 method_not_allowed

scenario 'a tool plays the same game as the other routes, and answers with the text view'
tool new_game '{"class":"wizard","seed":"42","name":"A \"quoted\" name"}'
expect_text false 'A "quoted" name'
ID=$(grep -oE '[0-9a-f-]{36}' "$REPLY")
tool act "{\"game\":\"$ID\",\"command\":\"Turn Left\",\"if_turn\":0}"
expect_text false '^Turn 1,'
call GET "/games/$ID?format=text&map=full" '' "${AS[@]}"
TEXT=$REPLY
tool look "{\"game\":\"$ID\",\"map\":\"full\"}"
expect 200 '.result.content[0].text == $text' --rawfile text "$TEXT"
tool list_games '{"status":"playing"}'
expect_text false "^$ID"

scenario 'a refusal is a tool error that says what is legal'
for rest in '"use 19"' '"dance"' '"wait","if_turn":0'; do
    tool act "{\"game\":\"$ID\",\"detail\":\"full\",\"command\":$rest}"
    expect_text true '^Error (.|\n)*Commands.*wait'
done
tool new_game '{"class":"wizard","actions":["wait"]}'
expect_text true unknown_field
tool look '{}'
expect_text true missing_field

scenario 'a seed with no rules means rules 1, and no seed the newest'
tool new_game '{"class":"rogue","first_floor":4,"last_floor":5}'
expect_text false '^Game [^,]*, rules 2, turn 0, floor 4 of 5,(.|\n)*\n- learn '
tool new_game '{"class":"rogue","seed":7}'
expect_text false '^Game [^,]*, turn 0,'
tool new_game '{"class":"rogue","seed":7,"rules":2}'
expect_text false '^Game [^,]*, rules 2,'
tool new_game '{"class":"rogue","rules":1}'
expect_text false '^Game [^,]*, turn 0,'
tool rules '{"topic":"intents"}'
expect_text false '\nsweep '
tool rules '{"topic":"intents","rules":1}'
expect_text true 'Ask for rules 2'

scenario 'a batch runs in order, and each message fails on its own'
ACT="\"method\":\"tools/call\",\"params\":{\"name\":\"act\",\"arguments\":{\"game\":\"$ID\",\"command\":\"wait\",\"if_turn\":1}}"
post "[{\"jsonrpc\":\"2.0\",\"id\":\"a\",$ACT},{\"jsonrpc\":\"2.0\",\"method\":\"x\"},5,{\"jsonrpc\":\"2.0\",\"id\":2,$ACT}]"
expect 200 'map([.id, .error.code // .result.isError]) == [["a", false], [null, -32600], [2, true]]'

scenario 'an answered turn outlives a killed server'
{ kill -KILL "$SERVER_PID" && wait "$SERVER_PID"; } 2>/dev/null || true
start_server --keys "$WORK/keys"
tool look "{\"game\":\"$ID\"}"
expect_text false 'turn 2,'

scenario 'the rules of access are those of every route'
request ping '' --header 'Origin: http://page.example'
expect_error 403 forbidden_origin
AS=(--header 'Authorization: Bearer second-key-of-the-test')
tool act "{\"game\":\"$ID\",\"command\":\"wait\"}"
expect_text true game_not_found
tool list_games '{}'
expect_text false 'no games'
AS=()
request ping ''
expect_error 401 unauthorized

stop_server
echo "${0##*/}: $CALLS replies are as expected"
