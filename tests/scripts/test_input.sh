#!/usr/bin/env bash
# Input as people send it is taken. Anything else gets its error, and changes nothing.
. tests/scripts/calls.sh
start_server
new_game
before=$REPLY

# refuse METHOD PATH: reads lines of "status code|part of the message|body".
refuse() {
    local expected part body
    while IFS='|' read -r expected part body; do
        call "$1" "$2" "$body"
        expect_error "${expected% *}" "${expected#* }" "$part"
    done
}

# sent FORMAT [ARGUMENT]...: a body of any bytes, as printf makes them.
sent() {
    # shellcheck disable=SC2059 # the format is the point
    printf "$@" >"$WORK/body"
    echo "@$WORK/body"
}

scenario "a bad action gets its error"
refuse POST "$GAME/actions" <<'END'
400 invalid_json||
400 invalid_json||{"command": "wait"
400 invalid_json||{"command": "wait"} and more
400 invalid_json||{"command": "wait\u0000 more"}
400 unknown_field|speed|{"command": "wait", "speed": 2}
400 repeated_field|command|{"command": "wait", "command": "search"}
400 invalid_value|dance|{"command": "dance"}
400 invalid_value|direction|{"type": "move", "direction": "up"}
400 missing_field|direction|{"type": "move"}
400 invalid_value|item|{"type": "use", "item": 1.5}
400 invalid_value|item|{"type": "use", "item": 20}
400 invalid_value|if_turn|{"command": "wait", "if_turn": -1}
409 stale_turn||{"command": "wait", "if_turn": 5}
413 too_large||{"command": [[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]}
422 no_item||{"command": "use 19"}
422 no_target||{"command": "attack 999"}
422 spell_not_known||{"command": "cast Fire Bolt"}
END
for bytes in '\xff' '\x00' '\xc0\xaf'; do
    call POST "$GAME/actions" "$(sent "{\"command\": \"wait$bytes\"}")"
    expect_error 400 invalid_json
done

scenario "a bad game gets its error"
refuse POST /games <<'END'
400 missing_field|class|{}
400 invalid_value|fighter|{"class": "bard"}
400 invalid_value|name|{"class": "rogue", "name": ""}
400 invalid_value|name|{"class": "rogue", "name": "a\nb"}
400 invalid_value|name|{"class": "rogue", "name": "123456789012345678901234567890123"}
400 invalid_value|seed|{"class": "rogue", "seed": 9007199254740993}
400 invalid_value|seed|{"class": "rogue", "seed": "18446744073709551616"}
400 invalid_value|seed|{"class": "rogue", "seed": 1.5}
400 invalid_value|max_turns|{"class": "rogue", "max_turns": 100001}
400 invalid_value|persist|{"class": "rogue", "persist": "no"}
400 missing_field|seed|{"class": "rogue", "actions": []}
422 invalid_replay|actions[1]|{"class": "rogue", "seed": 1, "actions": ["wait", "use 19"]}
422 invalid_replay|checksum|{"class": "rogue", "seed": 1, "actions": [], "checksum": "0123456789abcdef"}
422 invalid_replay|format|{"format": 2, "class": "rogue", "seed": 1, "actions": []}
422 invalid_replay|rules|{"rules": 999, "class": "rogue", "seed": 1, "actions": []}
END

scenario "a bad fork gets its error"
refuse POST "$GAME/forks" <<'END'
400 invalid_value|turn|{"turn": 1}
400 unknown_field|seed|{"seed": 1}
END

scenario "a body past a limit gets too_large"
call POST "$GAME/actions" "$(sent '{"command": "wait"}%65518s' '')"
expect_error 413 too_large 65536
call POST "$GAME/actions" "@$WORK/body" --header 'Transfer-Encoding: chunked'
expect_error 413 too_large 65536
call POST /games "$(sent '{"class": "rogue"}%4194287s' '')"
expect_error 413 too_large 4194304
call POST /games "$(sent '{"actions": [%s0]}' "$(yes 0, | head -n 131072)")"
expect_error 413 too_large
call POST "$GAME/actions" "{$(printf '"k%d": 0, ' {1..64})\"command\": \"wait\"}"
expect_error 413 too_large
call POST /batch "$(sent '{"steps": [%s{}]}' \
    "$(yes "{\"game\": \"$ID\", \"action\": {\"type\": \"wait\"}}," | head -n 1024)")"
expect_error 413 too_large

scenario "a bad path or query gets its error"
while read -r status code method path; do
    call "$method" "$path"
    expect_error "$status" "$code"
done <<END
404 not_found GET /nothing
404 not_found GET $GAME/nothing
404 not_found GET /health%00
404 not_found GET /games%2F$ID
404 game_not_found GET /games/kael
404 game_not_found GET $GAME%00
404 game_not_found GET $GAME%2Freplay
404 game_not_found GET /games/00000000-0000-4000-8000-000000000000
400 unknown_field GET $GAME?field=map
400 unknown_field DELETE $GAME?force
400 unknown_field GET /games?page=2
400 repeated_field GET $GAME?fields=map&fields=log
400 repeated_field GET /games?limit=1&limit=1
400 invalid_value GET $GAME?fields=secrets
400 invalid_value GET $GAME?fields=map%00
400 invalid_value GET $GAME?fields=%zz
400 invalid_value GET $GAME?format=%ff
400 invalid_value GET $GAME/stream?format=arrays
400 invalid_value GET $GAME/log?from=-1
400 invalid_value GET /games?limit=0
400 invalid_value GET /games?limit=1.5
400 invalid_value GET /games?status=lost
400 invalid_value GET /games?cursor=next
400 invalid_value GET /rules?rules=999
405 method_not_allowed PUT $GAME
END
expect_header 'Allow: GET, HEAD, DELETE, OPTIONS'

scenario "none of that changed the game or made another"
call GET "$GAME"
expect_state "$before"
call GET /games
expect 200 '.games | length == 1'

scenario "input is taken as people send it"
call POST "/games/${ID^^}/actions/?fields=Legal+Actions,%20map" '{"command": "  Turn  LEFT "}'
expect 200 '.state | .turn == 1 and has("legal_actions") and has("map")'
call POST "$GAME/actions" '{"type": " TURN", "direction": "Left ", "if_turn": null}' \
    --header 'Content-Type: text/plain' --header 'Transfer-Encoding: chunked'
expect 200 '.state.turn == 2'
call POST "$GAME/actions" "$(sent '\xef\xbb\xbf{\r\n"command": "wait"}\r\n%65510s' '')"
expect 200 '.state.turn == 3'

scenario "files as people save them give the same game, or a message that names the cause"
new_game '{"name": "Zoë Åström", "class": "cleric", "seed": 7}'
act 'turn around'
played=$REPLY
call GET "$GAME/replay"
replay=$REPLY
jq . "$replay" >"$WORK/pretty"
jq --ascii-output --sort-keys --tab . "$replay" >"$WORK/escaped"
jq '(.class, .actions[], .checksum) |= ascii_upcase' "$replay" >"$WORK/capitals"
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' "$WORK/pretty"; } >"$WORK/notepad"
for file in pretty escaped capitals notepad; do
    call POST /games "@$WORK/$file"
    expect_state "$played"
done
new_game "$(sent '\xef\xbb\xbf{\r\n  "name": "Zoë Åström",\r\n  "class": "Cleric", "seed": 7\r\n}')"
act 'turn around'
expect_state "$played"
for encoding in UTF-16 ISO-8859-1; do
    iconv --from-code UTF-8 --to-code $encoding "$WORK/pretty" >"$WORK/encoded"
    call POST /games "@$WORK/encoded"
    expect_error 400 invalid_json UTF-
done
call POST /games '{"Class": "cleric"}'
expect_error 400 unknown_field Class

check_replies
