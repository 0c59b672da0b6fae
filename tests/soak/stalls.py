"""Measures how long costly requests hold up another player: python3 -m tests.soak.stalls

The player is a process of its own, and plays a stored game without pause.
"""

import multiprocessing
import sys
import tempfile
import time

from tests.server.harness import SANITIZED, Client, Server, batch_of, long_replay

MOST_MILLISECONDS = 100
AT_ONCE = 8


def play(address, game, started, stop, longest):
    with Client(address) as client:
        while not stop.is_set():
            began = time.monotonic()
            client.call("POST", f"/games/{game}/actions?fields=", {"type": "wait"}).expect(200)
            longest.value = max(longest.value, 1000 * (time.monotonic() - began))
            started.set()
            time.sleep(0.002)


def measure(server, name, requests):
    started, stop = multiprocessing.Event(), multiprocessing.Event()
    longest = multiprocessing.Value("d")
    game = server.create(long_replay(0))
    player = multiprocessing.Process(
        target=play, args=(server.address, game, started, stop, longest)
    )
    player.start()
    try:
        started.wait(10)
        began = time.monotonic()
        clients = [server.connect() for _ in requests]
        for client, request in zip(clients, requests, strict=True):
            client.send(*request)
        for client in clients:
            with client:
                assert client.receive().status in (200, 201)
        seconds = time.monotonic() - began
    finally:
        stop.set()
        player.join()
    assert player.exitcode == 0
    print(f"stalls: {len(requests)} x {name}: {seconds:.2f} s, longest wait {longest.value:.0f} ms")
    return longest.value


def explorations(server):
    games = [server.create(seed=seed) for seed in range(256)]
    return "POST", "/batch", batch_of((game, "explore") for game in games * 4)


def main():
    replay = long_replay(100000)
    waits = []
    with tempfile.TemporaryDirectory() as folder:
        with Server(f"{folder}/games.db") as server:
            waits.append(measure(server, "import", [("POST", "/games", replay)] * AT_ONCE))
            listed = server.call("GET", "/games").expect(200)["games"]
            games = [f"/games/{game['id']}" for game in listed if game["turn"] == 100000]
        with Server(f"{folder}/games.db") as server:
            for name, requests in [
                ("load", [("GET", game) for game in games]),
                ("rewind", [("POST", game + "/forks", {"turn": 99999}) for game in games]),
                ("export", [("GET", game + "/replay") for game in games]),
                ("log", [("GET", game + "/log?from=1000000") for game in games]),
                ("batch of explores", [explorations(server) for _ in range(AT_ONCE)]),
            ]:
                waits.append(measure(server, name, requests))
    return 0 if SANITIZED or max(waits) <= MOST_MILLISECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
