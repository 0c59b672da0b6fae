"""Creates, plays and deletes games: python3 -m tests.soak.cycles COUNT

Half of the games are stored. Descriptors and budgets must return to where they began, and memory
must level off. Under the sanitizers, which hold on to freed memory, a leak fails the exit instead.
"""

import json
import sys
import tempfile

from tests.server.harness import SANITIZED, Server, batch_of, codes, encode_request, wait_until

GROUP = 100
CONNECTIONS = 10
MOST_GROWTH_KIB = 2048


def read_body(file, status):
    line = file.readline()
    assert line.split()[1] == status, line
    length = 0
    while (line := file.readline()) != b"\r\n":
        if line.lower().startswith(b"content-length:"):
            length = int(line.split()[1])
    return file.read(length)


def pipeline(server, requests, status):
    """Sends all before it reads any, over new connections."""
    clients = [server.connect() for _ in range(CONNECTIONS)]
    for i, client in enumerate(clients):
        client.socket.sendall(b"".join(requests[i::CONNECTIONS]))
    bodies = []
    for i, client in enumerate(clients):
        with client, client.socket.makefile("rb") as file:
            bodies += [read_body(file, status) for _ in requests[i::CONNECTIONS]]
    return bodies


def run_group(server, first):
    options = [{"class": "rogue", "seed": first + i, "persist": i % 2 == 0} for i in range(GROUP)]
    creations = [encode_request("POST", "/games?fields=", body) for body in options]
    games = [json.loads(body)["id"] for body in pipeline(server, creations, b"201")]
    steps = batch_of((game, command) for command in ("search", "turn left") for game in games)
    assert not any(codes(server.call("POST", "/batch?fields=", steps).expect(200)["results"]))
    pipeline(server, [encode_request("DELETE", f"/games/{game}") for game in games], b"200")


def main(count):
    groups = count // GROUP
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/games.db", "--socket", f"{folder}/socket") as server,
    ):
        descriptors = server.descriptors()
        resident = []
        for group in range(groups):
            run_group(server, group * GROUP)
            if (group + 1) % (groups // 10) == 0:
                resident.append(server.resident_kib())
        wait_until(lambda: server.descriptors() == descriptors)
        for gauge in ("games_in_memory", "buffer_bytes", "action_bytes"):
            assert server.metric(gauge) == 0, gauge
        assert server.metric("games_created_total") == groups * GROUP
        assert SANITIZED or resident[-1] - resident[4] < MOST_GROWTH_KIB, resident
    print(f"cycles: {count} games, {descriptors} descriptors, KiB after each tenth: {resident}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
