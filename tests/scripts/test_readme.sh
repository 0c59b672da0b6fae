#!/usr/bin/env bash
# The README's curl session prints what the README says that it does.
. tests/scripts/lib.sh

# shellcheck disable=SC2016 # the backticks are Markdown's
sed -n '/^```console$/,/^```$/{/^```/d;p}' README.md >"$WORK/session"
grep -v '^\$ ' "$WORK/session" >"$WORK/expected" || fail "the README shows no output"

start_server
sed -n "/^\\$ /{s///;s|localhost:8080|$URL|g;p}" "$WORK/session" | bash -e -o pipefail >"$WORK/printed"
diff "$WORK/expected" "$WORK/printed" || fail "the README's session prints something else"
stop_server
