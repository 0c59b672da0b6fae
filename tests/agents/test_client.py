import pickle
import subprocess
import sys
import time
import types
import typing
from pathlib import Path

import pytest
import yaml

import twelvedeep
from twelvedeep import Client, wire


def test_a_game_is_played_forked_exported_imported_and_deleted(client):
    game = client.new_game("rogue", name="Ænor", seed=2**64 - 1)
    assert game.state["seed"] == str(2**64 - 1)
    first = game.state
    game.act("turn left")
    game.act(game.state["legal_actions"][0])
    assert game.state["turn"] == 2
    assert "Ænor" in game.text(full_map=True)
    assert game.fork(turn=0).state == first
    assert game.fork(dice_seed=0).state["dice_seed"] == "0"
    assert client.import_game(game.replay()).state == client.game(game.id).state == game.state
    assert list(game.log())[-5:] == game.state["log"]
    game.delete()
    with pytest.raises(twelvedeep.NotFoundError):
        game.text()
    with pytest.raises(twelvedeep.NotFoundError):
        game.delete()


def test_an_option_that_the_package_does_not_know_is_the_servers_to_judge(client):
    with pytest.raises(twelvedeep.InvalidRequestError, match="no field 'novelty'"):
        client.new_game("rogue", novelty=3)


def test_a_list_goes_on_past_its_first_page(client):
    made = [client.new_game("fighter", persist=False).id for _ in range(1003)]
    assert [listing["id"] for listing in client.games("playing")] == made[::-1]


def test_each_kind_of_error_has_its_type(client):
    game = client.new_game("fighter", max_turns=2)
    with pytest.raises(twelvedeep.RefusedError) as refusal:
        game.act("cast fireball")
    assert pickle.loads(pickle.dumps(refusal.value)).code == "spell_not_known"
    with pytest.raises(twelvedeep.InvalidRequestError, match="dance"):
        game.act("dance")
    with pytest.raises(twelvedeep.NotFoundError):
        client.game("../rules")
    client.game(game.id).act("wait")
    with pytest.raises(twelvedeep.StaleTurnError):
        game.act("wait")
    assert game.act("wait")["status"] == "timed_out"
    with pytest.raises(twelvedeep.GameEndedError):
        game.act("wait")


@pytest.mark.parametrize("url", ["127.0.0.1:1", "ftp://127.0.0.1", "http://", "http://a@127.0.0.1"])
def test_a_url_that_cannot_be_used_is_refused(url):
    with pytest.raises(ValueError, match="URL"):
        Client(url)


def test_a_key_and_a_unix_socket_are_used(tmp_path):
    (tmp_path / "keys").write_text("someone a-key-that-is-long-enough\n")
    flags = ("--keys", str(tmp_path / "keys"), "--socket", str(tmp_path / "s"))
    with twelvedeep.local_server(*flags) as stranger:
        with pytest.raises(twelvedeep.AccessError):
            stranger.new_game("cleric")
        with Client(stranger.url, key="a-key-that-is-long-enough") as owner:
            assert owner.new_game("cleric").playing


def test_one_connection_serves_until_the_server_hangs_up(relay):
    with Client(relay.url, retries=0) as client:
        game = client.new_game("fighter")
        relay.faults += [None, "hang up afterwards"]
        game.act("turn left")
        game.act("turn left")
        assert relay.connections == 1
        assert relay.hung_up.wait(10)
        client.new_game("fighter")
        assert relay.connections == 2


@pytest.mark.parametrize("fault", ["lose the request", "lose the answer", "be full"])
@pytest.mark.parametrize("command", ["search", "explore"])
def test_an_action_is_played_once_whatever_is_lost(client, relay, fault, command):
    twin = client.new_game("wizard", seed=1)
    twin.act(command)
    with Client(relay.url) as unreliable:
        game = unreliable.new_game("wizard", seed=1)
        relay.faults += [fault, fault]
        game.act(command)
        assert (game.state, game.events) == (twin.state, twin.events)
        relay.faults.append(fault)
        game.delete()
    assert [listing["id"] for listing in client.games()] == [twin.id]


def test_a_list_is_played_up_to_its_first_refusal_with_its_note(client):
    game = client.new_game("fighter", rules=2, seed=1)
    game.act(["turn left", "search", "cast fireball", "wait"], note="Ænor's plan")
    assert (game.state["turn"], game.played, game.stopped) == (2, 2, "refused")
    assert game.refusal["code"] == "spell_not_known"
    game.act(("wait",))
    assert (game.played, game.refusal) == (1, None)
    game.act({"type": "drop", "item": "potion_of_healing"})
    assert game.played is None
    assert [frame["note"] for frame in game.frames(1)] == ["Ænor's plan", None, None, None]
    with pytest.raises(twelvedeep.RefusedError):
        game.act(["cast fireball", "wait"])


def test_an_action_gives_its_text_and_is_played_once(relay):
    with Client(relay.url) as unreliable:
        game = unreliable.new_game("fighter", rules=2, seed=1)
        assert len(game.act_text("wait", detail="brief")) < len(game.text())
        assert "Backpack" in game.act_text("wait")
        relay.faults.append("lose the answer")
        assert game.act_text(["wait", "wait"], detail="brief") == game.text()
        assert game.state["turn"] == 4
        with pytest.raises(twelvedeep.RefusedError) as refusal:
            game.act_text("cast fireball")
        assert "explore" in refusal.value.text


def test_a_game_is_never_made_twice(client, relay):
    with Client(relay.url, retries=1) as unreliable:
        relay.faults.append("lose the answer")
        with pytest.raises(twelvedeep.TransportError):
            unreliable.new_game("fighter")
        relay.faults.append("be full")
        unreliable.new_game("fighter")
        relay.faults += ["be full", "be full"]
        with pytest.raises(twelvedeep.UnavailableError):
            unreliable.new_game("fighter")
    assert len(list(client.games())) == 2


def test_a_local_server_keeps_its_games_in_a_file_if_asked(tmp_path):
    with twelvedeep.local_server(db=tmp_path / "games.db") as client:
        game = client.new_game("fighter")
    with twelvedeep.local_server(db=tmp_path / "games.db") as client:
        assert client.game(game.id).state == game.state


def test_a_local_server_that_cannot_start_says_why(tmp_path):
    failures = {
        "--no-such-flag": twelvedeep.local_server("--no-such-flag"),
        "PATH": twelvedeep.local_server(program=tmp_path / "absent"),
    }
    for reason, server in failures.items():
        with pytest.raises(twelvedeep.LocalServerError, match=reason), server:
            pass


def test_a_local_server_ends_when_its_program_is_killed(tmp_path):
    path = tmp_path / "s"
    script = f"""
import os, twelvedeep
with twelvedeep.local_server("--socket", {str(path)!r}):
    assert os.path.exists({str(path)!r})
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -9
    deadline = time.monotonic() + 30
    while path.exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_version_is_the_servers(client):
    assert client.transport.call("GET", "/")["version"] == twelvedeep.__version__


SCHEMAS = yaml.safe_load(Path("openapi.yaml").read_text())["components"]["schemas"]


def expect_fields(hint, schema):
    """The type has the schema's fields, all the way down."""
    while "$ref" in schema or "items" in schema or "oneOf" in schema:
        if schema.get("$ref", "").endswith("/Action"):
            return
        reference = SCHEMAS.get(schema.get("$ref", "").rpartition("/")[2])
        schema = reference or schema.get("items") or schema["oneOf"][0]
    while typing.get_origin(hint) in (list, typing.Union, types.UnionType):
        hint = typing.get_args(hint)[0]
    if typing.get_origin(hint) is dict:
        members = schema.get("properties") or {"any": schema["additionalProperties"]}
        for member in members.values():
            expect_fields(typing.get_args(hint)[1], member)
    elif "properties" in schema:
        hints = typing.get_type_hints(hint)
        assert hints.keys() == schema["properties"].keys(), hint
        for name, member in schema["properties"].items():
            expect_fields(hints[name], member)
    elif typing.get_origin(hint) is typing.Literal:
        assert set(typing.get_args(hint)) == set(schema["enum"]) - {None}


def test_the_types_have_the_fields_of_the_specification():
    expect_fields(wire.Reply, SCHEMAS["Reply"])
    expect_fields(wire.Scorecard, SCHEMAS["Scorecard"])
    expect_fields(wire.Challenge, SCHEMAS["Challenge"])
    expect_fields(wire.LeaderboardEntry, SCHEMAS["Leaderboard"]["properties"]["entries"]["items"])
    expect_fields(wire.Frame, SCHEMAS["FramePage"]["properties"]["frames"]["items"])
    expect_fields(wire.Replay, SCHEMAS["Replay"])
    expect_fields(wire.Listing, SCHEMAS["GameList"]["properties"]["games"])


def test_a_quota_is_waited_out_where_that_helps_and_is_raised_where_not():
    with twelvedeep.local_server("--quota-turns", "1", "--quota-games", "1") as client:
        game = client.new_game("rogue", seed=1)
        game.act("turn left")
        game.act("turn left")
        assert game.state["turn"] == 2
        with pytest.raises(twelvedeep.QuotaError, match="Delete one"):
            client.new_game("rogue")
