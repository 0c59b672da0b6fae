#!/usr/bin/env bash
# shellcheck disable=SC2016 # $names in single quotes are jq's
# Making, playing, listing and deleting games, and the routes about the server.
. tests/scripts/calls.sh
start_server

scenario "the server tells of itself, and each of its routes is in the specification"
call GET /
expect 200 '"twelvedeep-server \(.version)" == $version' --arg version "$("$SERVER" --version)"
call GET /health
expect 200 '.status == "ok"'
call GET /openapi.yaml
cmp --silent "$REPLY" openapi.yaml || fail_on_reply "the repository's openapi.yaml"
call GET /rules
expect 200 '(.classes | length) == 4 and any(.errors[]; .code == "stale_turn")'
rules=$REPLY
call GET '/rules?rules=1'
cmp --silent "$REPLY" "$rules" || fail_on_reply "the newest rules"

scenario "a new game is a level 1 hero on floor 1"
new_game '{"name": "Kael", "class": "fighter", "seed": 42}'
expect 201 '.id == $id and (.events | length) > 0 and (.state | .turn == 0 and .floor == 1
    and .seed == "42" and .player.name == "Kael" and .player.level == 1)' --arg id "$ID"
opening=$REPLY
call GET "$GAME"
expect 200 '.events == []'
expect_state "$opening"

scenario "twins have the same state, whichever form their actions take"
call POST "$GAME/actions" '{"type": "turn", "direction": "left"}'
expect 200 '.state.turn == 1 and (has("stopped") | not)'
turned=$REPLY
new_game '{"name": "Kael", "class": "fighter", "seed": "42", "persist": false}'
act 'turn left'
expect_state "$turned"

scenario "a lost reply can be sent again with if_turn, and one turn passes"
call POST "$GAME/actions" '{"command": "wait", "if_turn": 1}'
expect 200 '.state.turn == 2'
waited=$REPLY
call POST "$GAME/actions" '{"command": "wait", "if_turn": 1}'
expect_error 409 stale_turn
expect_state "$waited"

scenario "explore plays turns and says why it stopped, and travel goes back"
new_game
start=$(jq --raw-output '.state.player | "\(.x) \(.y)"' "$REPLY")
act "travel $start"
expect_error 422 already_there
act explore
expect 200 '.state.turn > 0 and (.stopped | type) == "string"'
call POST "$GAME/actions" '{"type": "travel", "x": 0, "y": 0}'
expect 422

scenario "fields and format choose what comes back"
call GET "$GAME?fields=player,monsters"
expect 200 '(has("events") | not) and (.state | has("player") and has("monsters") and has("turn")
    and (has("map") | not))'
call POST "$GAME/actions?fields=" '{"command": "wait"}'
expect 200 'all(.state[]; type == "string" or type == "number")'
call GET "$GAME?format=text&map=full"
expect_header 'Content-Type: text/plain; charset=utf-8'
grep --quiet "$ID" "$REPLY" || fail_on_reply "the game's id"
call POST "$GAME/actions?format=text" '{"command": "use 19"}'
expect 422
expect_header 'Content-Type: text/plain; charset=utf-8'
call GET "$GAME?format=arrays"
expect_header 'Content-Type: application/octet-stream'

scenario "no seed is mangled"
for seed in 0 9007199254740993 18446744073709551615; do
    new_game "{\"class\": \"rogue\", \"seed\": \"$seed\", \"dice_seed\": \"$seed\"}"
    stop_server
    start_server
    call GET "$GAME?fields="
    expect 200 '.state | .seed == $seed and .dice_seed == $seed' --arg seed "$seed"
    call GET "$GAME/replay"
    expect 200 '.seed == $seed and .dice_seed == $seed' --arg seed "$seed"
done
new_game '{"class": "rogue", "seed": 0}'
expect 201 '.state.seed == "0"'

scenario "with no seed the server draws one, and it gives the same game again"
new_game '{"class": "cleric"}'
drawn=$REPLY seed=$(jq --raw-output .state.seed "$REPLY")
new_game '{"class": "cleric"}'
expect 201 '.state.seed != $seed' --arg seed "$seed"
new_game "{\"class\": \"cleric\", \"seed\": \"$seed\"}"
expect_state "$drawn"

scenario "the turn limit is no death, the last reply is whole, and later actions are told so"
new_game '{"class": "wizard", "seed": 1, "max_turns": 1}'
ended=$ID
act wait
expect 200 '.state | .status == "timed_out" and .player.hp > 0 and .legal_actions == []
    and .summary.cause.kind == "turn_limit" and has("map")'
for command in wait explore; do
    act $command
    expect_error 409 game_ended
done
call POST "$GAME/actions" '{"command": "wait", "if_turn": 0}'
expect_error 409 stale_turn

scenario "lists are newest first, by status, and in pages"
new_game '{"name": "Ünal \"the\" 勇者", "class": "rogue", "persist": false}'
call GET '/games?limit=1'
expect 200 '.games[0] | .id == $id and .name == "Ünal \"the\" 勇者"' --arg id "$ID"
call GET "/games?limit=1&cursor=$(jq --raw-output .next "$REPLY")"
expect 200 '.games | length == 1 and .[0].id == $id' --arg id "$ended"
call GET '/games?status=timed_out'
expect 200 '.next == null and (.games | map([.id, .turn])) == [[$id, 1]]' --arg id "$ended"

scenario "a deleted game is gone"
for id in "$ID" "$ended"; do
    call DELETE "/games/$id"
    expect 200 '. == {id: $id, deleted: true}' --arg id "$id"
    for method in GET DELETE; do
        call $method "/games/$id"
        expect_error 404 game_not_found
    done
done
call GET /games
expect 200 'all(.games[]; .id != $a and .id != $b)' --arg a "$ID" --arg b "$ended"

scenario "metrics count what has happened"
call GET /metrics
for line in 'twelvedeep_requests_total{method="DELETE",route="/games/{id}",status="404"} 2' \
    'twelvedeep_request_duration_seconds_bucket{method="DELETE",route="/games/{id}",le="+Inf"} 4' \
    'twelvedeep_games_created_total 6' 'twelvedeep_turns_total 1' 'twelvedeep_commits_total 7'; do
    grep --quiet --line-regexp --fixed-strings "$line" "$REPLY" || fail_on_reply "$line"
done

check_replies
