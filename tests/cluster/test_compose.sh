#!/usr/bin/env bash
# Checks the compose files with `docker compose config`, which needs no Docker engine.
set -euo pipefail

WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
export DOCKER_HOST="unix://$WORK/no-engine"
unset KEYS_FILE POSTGRES_PASSWORD

fail() {
    echo "compose: $*" >&2
    exit 1
}

# Debian 12's docker-compose is version 1, which cannot read these files.
if docker compose version >/dev/null 2>&1; then
    compose=(docker compose)
else
    prefix=$(realpath -m "$BUILD/tools/compose")
    compose=("$prefix/bin/docker-compose")
    if [ ! -x "${compose[0]}" ]; then
        command -v micromamba >/dev/null ||
            fail "install Docker's compose plugin, or micromamba so that this can fetch it."
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge docker-compose
    fi
fi

# config FILE [VARIABLE=VALUE]...
config() {
    env "${@:2}" "${compose[@]}" --env-file /dev/null --file "docker/$1" config --format json
}

# needs VARIABLE FILE [VARIABLE=VALUE]...
needs() {
    if config "${@:2}" >/dev/null 2>"$WORK/complaint" || ! grep -q "set $1" "$WORK/complaint"; then
        fail "$2 does not ask for $1."
    fi
}

# holds FILTER FILE [VARIABLE=VALUE]...
holds() {
    config "${@:2}" | jq --exit-status "$1" >/dev/null || fail "in $2, this is false: $1"
}

keys=KEYS_FILE=$WORK/keys
password=POSTGRES_PASSWORD=chosen
touch "$WORK/keys"

needs KEYS_FILE compose.yaml
needs KEYS_FILE compose.cluster.yaml "$password"
needs POSTGRES_PASSWORD compose.cluster.yaml "$keys"

on_loopback='[.services[].ports[]?.host_ip] == ["127.0.0.1"]'
holds "$on_loopback" compose.yaml "$keys"
holds "$on_loopback" compose.cluster.yaml "$keys" "$password"
holds '.services | .first == .second and
    .first.environment.PGPASSWORD == .postgres.environment.POSTGRES_PASSWORD' \
    compose.cluster.yaml "$keys" "$password"
variables=$(grep -o 'TWELVEDEEP_PROXY_[A-Z]*' docker/haproxy.cfg | jq -R . | jq -cs unique)
holds ".services.proxy.environment | keys == $variables" compose.cluster.yaml "$keys" "$password"
echo "compose: both files are valid, and have no default key or password"
