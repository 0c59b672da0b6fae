#!/usr/bin/env bash
# Installs from the source archive of the last commit, removes the source, and uses what is left.
source tests/scripts/lib.sh
prefix="$WORK/the prefix"
unset MAKEFLAGS BUILD

make dist BUILD="$WORK/dist" >/dev/null
tar -xf "$WORK"/dist/twelvedeep-*.tar.gz -C "$WORK"
source_folder=$(echo "$WORK"/twelvedeep-*)
make -C "$source_folder" -j"$(nproc)" install PREFIX="$prefix" >/dev/null

make -C "$source_folder" install DESTDIR="$WORK/stage" PREFIX=/usr >/dev/null
grep -qx 'libdir=/usr/lib' "$WORK/stage/usr/lib/pkgconfig/twelvedeep.pc" || fail "DESTDIR got into the paths"
make -C "$source_folder" uninstall DESTDIR="$WORK/stage" PREFIX=/usr >/dev/null
[ -z "$(find "$WORK/stage" -type f)" ] || fail "uninstall left $(find "$WORK/stage" -type f)"
rm -rf "$source_folder"

for program in twelvedeep twelvedeep-server twelvedeep-bot twelvedeep-mcp; do
    "$prefix/bin/$program" --version | grep -q "^$program [0-9]" || fail "$program has no version"
    [ -s "$prefix/share/man/man6/$program.6" ] || fail "$program has no man page"
done

for name in $(nm -g --defined-only -j "$prefix/lib/libtwelvedeep.a" | grep -v '[:.]'); do
    grep -qr "[ *]$name(" "$prefix/include/twelvedeep" || fail "the library exports $name"
done
flags=$(PKG_CONFIG_PATH="$prefix/lib/pkgconfig" pkg-config --cflags --libs twelvedeep)
eval "cc -std=c17 -Wall -Werror tests/install/example.c $flags -o \"\$WORK/example\""
"$WORK/example" | grep -q '^turn [1-9]' || fail "the example did not play"
for header in "$prefix"/include/twelvedeep/*.h; do
    echo "#include <twelvedeep/${header##*/}>" | cc -std=c17 -pedantic-errors -I"$prefix/include" -fsyntax-only -xc -
done

cd "$WORK"
SERVER=$prefix/bin/twelvedeep-server
start_server
curl -sS "$URL/openapi.yaml" | cmp - "$prefix/share/doc/twelvedeep/openapi.yaml"
"$prefix/bin/twelvedeep-bot" --server "$URL" --max-turns 20 --json | jq -e '.turns > 0' >/dev/null
stop_server

# The client must find its own server, which is not on the PATH.
terminal() { tmux -S "$WORK/tmux" -f /dev/null "$@"; }
wait_for() {
    for _ in $(seq 300); do
        if "$@"; then return; fi
        sleep 0.1
    done
    fail "never true: $*; the screen was: $(terminal capture-pane -p)"
}
shows() { terminal capture-pane -p | grep -q "$1"; }
has_no_server() { [ -z "$(find "$WORK/data" "$WORK/run" -type s)" ]; }
trap 'terminal kill-server 2>/dev/null || true; clean_up' EXIT
mkdir -m 700 "$WORK/data" "$WORK/run"
LC_ALL=C.UTF-8 terminal new-session -d -x 120 -y 40 env XDG_DATA_HOME="$WORK/data" XDG_RUNTIME_DIR="$WORK/run" \
    "$prefix/bin/twelvedeep" --name Kael --class fighter --seed 42
terminal resize-window -x 120 -y 40 # tmux 3.2 ignores the size that is given to new-session
wait_for shows Kael
terminal send-keys x
wait_for shows 'You search'
terminal kill-server
wait_for has_no_server
echo '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"list_games"}}' |
    XDG_DATA_HOME="$WORK/data" "$prefix/bin/twelvedeep-mcp" | grep -q Kael || fail "MCP lacks the client's game"
wait_for has_no_server
echo "Installed from the archive, the server serves, the client plays, MCP answers and the library links."
