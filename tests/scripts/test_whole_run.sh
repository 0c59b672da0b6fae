#!/usr/bin/env bash
# Kael the fighter explores, fights, takes the stairs and plays to the end, by curl and jq alone.
. tests/scripts/calls.sh

scenario "Kael plays until the game ends"
start_server
new_game '{"name": "Kael", "class": "fighter", "seed": 42}'
# One jq advises on every reply, because it takes longer to start than to answer.
coproc ADVISER { jq --unbuffered --raw-output --from-file tests/scripts/ideas.jq; }
accepted=()
for ((steps = 0; ; steps++)); do
    ((steps < 3000)) || fail "the game does not end"
    printf '%s\n' "$(<"$REPLY")" >&"${ADVISER[1]}"
    IFS=$'\t' read -r -t 60 -a ideas <&"${ADVISER[0]}" || fail_on_reply "a reply that jq can read"
    ((${#ideas[@]} > 0)) || break
    for idea in "${ideas[@]}"; do
        call POST "$GAME/actions" "$idea"
        [ "$STATUS" = 422 ] || break
    done
    expect 200
    accepted+=("$REPLY")
done
expect 200 '.state | .status != "playing" and .legal_actions == [] and .summary.turns == .turn
    and .summary.score == .score and .summary.floor == .floor and .summary.cause.text != ""'
jq --raw-output '.state.summary | "Floor \(.floor), turn \(.turns): \(.cause.text)"' "$REPLY"
last=$REPLY

scenario "he has explored, fought and taken the stairs"
jq --slurp --exit-status 'any(has("stopped")) and (last.state.floor > 1)
    and any(.[].events[]; .type == "attack" and .actor == 0)' "${accepted[@]}" >/dev/null ||
    fail "$SCENARIO"

scenario "the game stays as it ended"
act wait
expect_error 409 game_ended
call GET "$GAME"
expect_state "$last"

scenario "its replay gives the same game"
call GET "$GAME/replay"
expect 200
call POST /games "@$REPLY"
expect 201
expect_state "$last"

check_replies
