#!/usr/bin/env bash
# test_clean_root.sh BASE.tar: the README's commands on the last commit, in a bare Debian that has
# only make and git added.
source tests/scripts/lib.sh
root=$WORK/root
mkdir "$root"
tar -xf "$1" -C "$root"
cp /etc/resolv.conf /etc/hosts "$root/etc/"
git clone --quiet . "$root/twelvedeep"

cat >"$root/steps" <<'STEPS'
set -eu
apt-get update -qq
apt-get install -y -qq --no-install-recommends make git >/dev/null
cd /twelvedeep
if make run 2>/complaint || [ "$(wc -l </complaint)" -ne 1 ] || ! grep 'make deps run' /complaint; then
    echo "Without deps, make must fail with one line that says what to run." >&2
    exit 1
fi
make deps run ARGS='--port 0 --exit-when-idle 5' >/run.log 2>&1 &
until grep -q '^listening on' /run.log; do
    kill -0 $! || { cat /run.log; exit 1; }
    sleep 0.2
done
curl -sS "$(sed -n 's/^listening on //p' /run.log)/games" -d '{"class": "fighter"}' | jq -e '.state.turn == 0'
wait $!
make deps test
STEPS

# The mounts live only as long as the new namespace.
# shellcheck disable=SC2016 # for the inner shell
unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
    exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive sh /steps' "$root"
echo "The README's commands work in a bare Debian."
