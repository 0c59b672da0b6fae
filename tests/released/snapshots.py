"""A few answers in prose, kept readable so that a change of wording shows in a diff.

`make snapshots` rewrites them."""

import json
from pathlib import Path

from tests.released.answers import golden_replay, steady
from tests.server.harness import Server, batch_of

FOLDER = Path("tests/released/snapshots")


def game_at(server, name, turn):
    replay = golden_replay(name)
    del replay["checksum"]
    return server.create(replay, actions=replay["actions"][:turn])


def text_answers(server):
    def text(method, path, body=None, more=""):
        return server.call(method, f"{path}?format=text{more}", body).body.decode()

    fight = game_at(server, "cleric-death", 15)
    yield "text-new-game", text("POST", "/games", {"class": "fighter", "seed": 42})
    yield "text-fight", text("POST", f"/games/{fight}/actions", {"command": "cast guiding_bolt 1"})
    yield "text-batch", text("POST", "/batch", batch_of([(fight, "drop 19"), (fight, "dance")]))
    brief = f"/games/{game_at(server, 'cleric-death', 15)}/actions"
    bodies = [{"command": "attack 1"}, {"commands": ["fight", "take", "use 9"]}]
    yield "text-brief", "\n".join(text("POST", brief, body, "&detail=brief") for body in bodies)
    deep = game_at(server, "wizard-win", 6000)
    yield "text-full-map", text("GET", f"/games/{deep}", more="&map=full")
    yield "text-death", text("POST", "/games", golden_replay("rogue-death"))


def mcp_answers(server):
    def request(method, **params):
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return server.call("POST", "/mcp", body).expect(200)["result"]

    def tool(name, /, **arguments):
        result = request("tools/call", name=name, arguments=arguments)
        return f"isError: {json.dumps(result['isError'])}\n\n{result['content'][0]['text']}"

    yield "mcp-tools", json.dumps(request("tools/list"), indent=2) + "\n"
    yield "mcp-new-game", tool("new_game", **{"class": "wizard", "seed": "7"})
    game = server.call("GET", "/games").json["games"][0]["id"]
    yield "mcp-act", tool("act", game=game, command="explore")
    yield "mcp-refusal", tool("act", game=game, command="cast fireball")
    yield "mcp-list-games", tool("list_games")
    yield "mcp-rules", tool("rules", rules=1)


def take():
    """Gives each snapshot's text, by its path."""
    snapshots = {}
    for answers in (text_answers, mcp_answers):
        with Server(":memory:") as server:
            snapshots |= {FOLDER / f"{name}.txt": steady(text) for name, text in answers(server)}
    return snapshots


if __name__ == "__main__":
    for path, text in take().items():
        path.write_text(text, encoding="utf-8")
