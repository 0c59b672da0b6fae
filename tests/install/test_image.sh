#!/usr/bin/env bash
# test_image.sh BASE.tar: builds the image on that base without a Docker engine, and runs it as an
# engine would: its own entry point, user and health check, with a folder as its volume.
source tests/scripts/lib.sh
export BUILDAH_ISOLATION=chroot
build() { buildah --root "$WORK/storage" --runroot "$WORK/run" --storage-driver vfs "$@"; }

container=$(build from scratch)
build add --quiet "$container" "$1" /
build commit --quiet "$container" localhost/debian-base
build bud --quiet --format docker --pull-never --build-arg BASE=localhost/debian-base \
    -f docker/Dockerfile -t twelvedeep . >"$WORK/build.log" 2>&1 || fail "$(tail "$WORK/build.log")"
config=$(build inspect --type image twelvedeep | jq .Docker.config)
entry_point=$(jq -r '.Entrypoint[0]' <<<"$config")
container=$(build from --pull-never twelvedeep)
install -d -o 10001 -g 10001 "$WORK/volume"
inside() { build run --volume "$WORK/volume:/data" "$container" -- "$@"; }

[ "$(inside id -u)" = 10001 ] || fail "it does not run as its own user"
jq -e '.Volumes["/data"]' <<<"$config" >/dev/null || fail "/data is no volume"
inside grep -q 'System Reference Document' /usr/share/doc/twelvedeep/NOTICE || fail "no notice"
inside sh -c '! command -v cc' >/dev/null || fail "the compiler is in the image"
if inside timeout 20 "$entry_point" --port 0 2>"$WORK/refusal" || ! grep -q -- --keys "$WORK/refusal"; then
    fail "it must refuse to start with no keys"
fi

# The container shares this machine's network, so it keeps to loopback.
start_container() {
    rm -f "$WORK/server.out"
    mkfifo "$WORK/server.out"
    # shellcheck disable=SC2016 # for the shell inside
    inside sh -c 'echo $$; exec "$0" --host 127.0.0.1 --port 0' "$entry_point" >"$WORK/server.out" &
    runner=$!
    { read -r SERVER_PID && read -r line; } <"$WORK/server.out" || fail "the container did not start"
    URL=${line#listening on }
}

stop_container() {
    kill -TERM "$SERVER_PID"
    wait "$runner" || fail "SIGTERM did not stop it cleanly"
    SERVER_PID=
}

is_healthy() {
    inside env "TWELVEDEEP_PORT=${URL##*:}" sh -c "$(jq -r '.Healthcheck.Test[1]' <<<"$config")" >/dev/null 2>&1
}

start_container
is_healthy || fail "the health check fails on a running server"
id=$(curl -sS "$URL/games" -d '{"class": "cleric"}' | jq -r .id)
curl -sS --fail -o /dev/null "$URL/games/$id/actions" -d '{"command": "wait"}'
stop_container
if is_healthy; then fail "the health check passes with no server"; fi
start_container
[ "$(curl -sS "$URL/games/$id" | jq .state.turn)" = 1 ] || fail "the volume did not keep the game"
stop_container
echo "The image runs as its own user, keeps games in its volume, and stops cleanly."
