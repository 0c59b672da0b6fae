import sqlite3
from contextlib import closing

import twelvedeep


def wait_message(game, number):
    params = {"name": "act", "arguments": {"game": game.id, "command": "wait"}}
    return {"jsonrpc": "2.0", "id": number, "method": "tools/call", "params": params}


def test_a_turn_that_is_not_committed_is_a_tool_error_and_spares_the_rest_of_its_batch(tmp_path):
    with twelvedeep.local_server(db=tmp_path / "games.db") as client:
        stored, transient = client.new_game("rogue"), client.new_game("rogue", persist=False)
        batch = [wait_message(stored, 1), wait_message(transient, 2)]
        with closing(sqlite3.connect(tmp_path / "games.db", timeout=30)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            lost, kept = (each["result"] for each in client.transport.call("POST", "/mcp", batch))
        assert lost["isError"]
        assert lost["content"][0]["text"].startswith("Error (storage_unavailable)")
        assert not kept["isError"]
        assert (stored.refresh()["turn"], transient.refresh()["turn"]) == (0, 1)
