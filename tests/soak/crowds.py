"""Tries the default limits under a cap on memory: python3 -m tests.soak.crowds

Each crowd asks for several times the budget for buffers. The server must refuse or drop the excess,
stay healthy, and get all of its memory back when the crowd leaves.
"""

import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.server.harness import SANITIZED, Server, batch_of, long_replay, wait_until

MIB = 1 << 20
CAP_MIB = 768


def unfinished_bodies(_, connect):
    clients = [connect() for _ in range(400)]
    for client in clients:
        client.send("POST", "/games", length=4 * MIB)
        client.socket.sendall(b" " * (4 * MIB - 1))
    assert clients[-1].receive().error == (503, "server_full")


def unread_replies(server, connect):
    games = [server.create(long_replay(0), persist=False) for _ in range(200)]
    clients = [connect() for _ in games]
    for client, game in zip(clients, games, strict=True):
        client.send("POST", "/batch", batch_of([(game, "wait")] * 1024))
    wait_until(lambda: server.call("GET", "/games").error == (503, "server_full"))


def unread_streams(server, connect):
    game = server.create(long_replay(0))
    for _ in range(200):
        connect().send("GET", f"/games/{game}/stream")
    wait_until(lambda: server.metric("streams") == 200)
    for _ in range(3000):
        server.act(game, "wait").expect(200)
    assert server.metric("streams") == 0


def endure(server, crowd):
    with ExitStack() as stack:
        crowd(server, lambda: stack.enter_context(server.connect()))
        server.call("GET", "/health").expect(200)
    wait_until(lambda: server.metric("buffer_bytes") == 0 and server.metric("connections") == 1)
    server.act(server.create(), "wait").expect(200)


def main():
    prefix = () if SANITIZED else ("prlimit", f"--data={CAP_MIB * MIB}")
    for crowd in (unfinished_bodies, unread_replies, unread_streams):
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(f"{folder}/games.db", "--socket", f"{folder}/socket", prefix=prefix) as server,
        ):
            endure(server, crowd)
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024
            print(f"crowds: {crowd.__name__.replace('_', ' ')}: at most {peak} MiB resident")


if __name__ == "__main__":
    main()
