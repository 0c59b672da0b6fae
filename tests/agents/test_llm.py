"""`python -m twelvedeep.llm`, between a real server and a mock endpoint."""

import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import threading
import time
from itertools import pairwise

import pytest
from mock_endpoint import SOON, Raw, act, call, completion, failure, mock_endpoint

import twelvedeep
from twelvedeep.llm import player
from twelvedeep.llm.command import main

pytestmark = pytest.mark.usefixtures("contest")

KEY = "sk-the-key/of+the-endpoint"
DUEL = {"name": "duel", "rules": 2, "games_per_class": 1, "max_turns": 3, "hours": 1}
WALK = DUEL | {"name": "walk", "max_turns": 60}
VIGIL = DUEL | {"name": "vigil", "max_turns": 4197}
FULL_VIEW = "The game as it stands:\n"


@pytest.fixture
def contest(tmp_path, monkeypatch):
    path = tmp_path / "challenges.json"
    path.write_text(json.dumps({"challenges": [DUEL, WALK, VIGIL]}))
    with twelvedeep.local_server("--challenges", str(path), db=tmp_path / "games.db") as client:
        monkeypatch.setenv("TWELVEDEEP_URL", client.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield client


@pytest.fixture
def endpoint():
    with mock_endpoint() as server:
        server.model = turner
        yield server


def turner(*_):
    return completion(act("turn left"))


def in_order(*answers):
    return lambda number, _: answers[number - 1] if number <= len(answers) else turner()


def flags(endpoint, *more):
    return ["--model", "mock", "--base-url", endpoint.url, *more]


def enter(endpoint, *more):
    return main(flags(endpoint, "--challenge", "duel", *more))


def practise(endpoint, *more, challenge="duel"):
    game = ("--challenge", challenge, "--practice", "fighter", "--seed", "1")
    return main(flags(endpoint, *game, *more))


def only_scorecard(client):
    (listing,) = client.scorecards()
    return client.scorecard(listing["id"])


def frames_of_the_game(client):
    (listing,) = client.games()
    return list(client.game(listing["id"]).frames(1))


def start(arguments, **settings):
    return subprocess.Popen(
        [sys.executable, "-m", "twelvedeep.llm", *arguments],
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def way_to_go_on(complaints):
    return shlex.split(re.search(r"    python -m twelvedeep.llm (.*)", complaints)[1])


TROUBLES = [
    failure(429, "Slow down."),
    failure(500, "Oops."),
    completion(call("act", '{"commands": ["expl'), finish="length"),
    completion(call("act", "{commands: explore}")),
    completion(call("dance", "{}")),
    completion(call("act", '{"commands": [1]}')),
    completion(content=""),
    completion(reasoning_content="Let me see", finish="length", usage=None),
    Raw(200, b'{"choices": []}'),
    Raw(200, b'{"choices": [{"mess', SOON),
    Raw(200, b'{"choices": [{"mess', missing=100),
    failure(200, "The provider failed."),
    failure(500, "error parsing tool call: raw='{'", {"x-should-retry": "false"}),
    completion(call("rules", {"topic": "tags"}, ""), call("look", "", None)),
]


def rash_commands(messages):
    """It looks for trouble and never heals, and where it is stuck it spends its turns."""
    told = messages[-1]["content"]
    if not told.startswith("Error"):
        return ["fight"] if "(id " in told else ["explore"] * 8
    tried = [message.get("tool_calls") for message in messages if message["role"] == "assistant"]
    last = json.loads(tried[-1][0]["function"]["arguments"])["commands"][0]
    return {"fight": ["explore"], "explore": ["descend"]}.get(last, ["wait"] * 32)


def test_sprint_is_finished_through_every_kind_of_trouble(contest, endpoint, tmp_path):
    def model(number, messages):
        if number % 4 == 0 and number // 4 <= len(TROUBLES):
            return TROUBLES[number // 4 - 1]
        return completion(act(*rash_commands(messages)), reasoning=f"I was called with {KEY}.")

    endpoint.model = model
    # The troubles may all meet one game, and each sends the model down its list of refusals anew.
    limits = ("--max-game-calls", "99999", "--patience", str(4 * len(TROUBLES)))
    arguments = flags(endpoint, "--challenge", "Sprint", "--json", *limits)
    with start(arguments, OPENAI_LOG="debug") as run:
        output, complaints = run.communicate(timeout=200)
    assert run.returncode == 0, complaints
    spent, card = map(json.loads, output.splitlines())
    assert card == only_scorecard(contest)
    assert (card["status"], card["agent"], len(card["games"])) == ("closed", "mock", 12)
    assert all(game["status"] != "playing" for game in card["games"])
    usage = spent["usage"]
    assert (usage["calls"], usage["estimated_calls"]) == (len(endpoint.requests) - 5, 3)
    assert usage["cached_tokens"] == 40 * (usage["calls"] - 3)
    for game in card["games"]:
        assert next(contest.game(game["id"]).frames(1))["note"] == "I was called with [key]."
    assert endpoint.keys == {f"Bearer {KEY}"}
    assert KEY not in output + complaints
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("games.db*"))
    assert b"I was called with" in stored
    assert KEY.encode() not in stored


def test_the_model_is_taught_by_the_server_and_needs_no_id(contest, endpoint):
    asked = call("rules", '{"name": "kobold"}'), call("look", '{"game": "another"}')
    endpoint.model = in_order(completion(*asked), completion(act("cast fireball")))
    assert practise(endpoint, "--extra", '{"temperature": 0}') == 0
    hello = {"protocolVersion": "2025-03-26"}
    message = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
    instructions = contest.transport.call("POST", "/mcp", message)["result"]["instructions"]
    request = endpoint.requests[2]
    system, opening, _, rules, look, _, refusal = (each["content"] for each in request["messages"])
    assert system.startswith(instructions)
    assert (request["model"], request["temperature"]) == ("mock", 0)
    tools = {each["function"]["name"]: each["function"]["parameters"] for each in request["tools"]}
    assert list(tools) == ["act", "look", "rules"]
    assert tools["act"]["properties"].keys() == {"command", "commands", "note", "detail"}
    assert "kobold" in rules.lower()
    assert "Error" not in rules
    assert look.partition("\n")[0] in opening
    assert re.match(r"Error \(spell_not_known\).*explore", refusal, re.S)
    assert list(contest.scorecards()) == []


def test_a_view_is_brief_unless_the_model_asks(endpoint):
    endpoint.model = in_order(turner(), completion(act("turn left", detail="full")))
    assert practise(endpoint) == 0
    views = [each["content"] for each in endpoint.requests[2]["messages"][1::2]]
    assert ["Backpack" in view for view in views] == [True, False, True]


def test_a_wait_that_the_endpoint_asks_for_is_kept(endpoint):
    times = []

    def model(number, _):
        times.append(time.monotonic())
        return failure(429, "Slow down.", {"Retry-After": "1"}) if number == 1 else turner()

    endpoint.model = model
    assert practise(endpoint) == 0
    assert times[1] - times[0] >= 1


def test_reasoning_is_stored_as_notes_and_handed_back(contest, endpoint):
    signed = act("turn right", note="Mine.") | {"extra_content": {"signature": "s"}}
    endpoint.model = in_order(
        completion(act("turn left"), reasoning_content="a" + "é" * 1500),
        completion(signed, content="Said\x00\ud800.", reasoning="Thought."),
        completion(content="n" * 1990 + KEY + "\nturn around"),
    )
    assert practise(endpoint) == 0
    assert [(each["action"], each["note"]) for each in frames_of_the_game(contest)] == [
        ("turn left", "a" + "é" * 999),
        ("turn right", "Mine.\n\nSaid?.\n\nThought."),
        ("turn around", "n" * 1990 + "[key]\nturn"),
    ]
    history = endpoint.requests[2]["messages"]
    assert history[2]["reasoning_content"] == "a" + "é" * 1500
    assert history[4]["tool_calls"][0]["extra_content"] == {"signature": "s"}
    assert "Thought." not in history[5]["content"]


def test_a_game_goes_on_when_its_notes_are_full(contest, endpoint):
    def model(number, _):
        if number == 1:  # leave room for one note of the model's
            action = {"command": "turn left", "note": "n" * 2000}
            step = {"game": next(contest.games())["id"], "action": action}
            for count in (1000, 1000, 1000, 1000, 194):
                contest.transport.call("POST", "/batch?fields=", {"steps": [step] * count})
        return completion(act("turn left"), reasoning="r" * 600)

    endpoint.model = model
    assert practise(endpoint, "--seed", "2", challenge="vigil") == 0  # where no monster comes
    game = contest.game(next(contest.games())["id"])
    assert [each["note"] for each in game.frames(4195)] == ["r" * 600, None, None]


def test_notes_can_be_kept_back(contest, endpoint):
    endpoint.model = lambda *_: completion(act("wait"), reasoning="Private.")
    assert practise(endpoint, "--no-notes") == 0
    assert [each["note"] for each in frames_of_the_game(contest)] == [None] * 3


def test_several_calls_are_one_list_which_a_refusal_stops(contest, endpoint):
    calls = act("turn right"), act("turn around", "cast fireball"), act("search")
    endpoint.model = in_order(completion(*calls))
    assert practise(endpoint) == 0
    played = [each["action"] for each in frames_of_the_game(contest)]
    assert played == ["turn right", "turn around", "turn left"]


def size_of(request):
    parts = (request["messages"], request["tools"])
    return sum(
        len(json.dumps(p, ensure_ascii=False, separators=(",", ":")).encode()) for p in parts
    )


def test_the_context_is_bounded_grows_at_its_end_and_begins_with_a_full_view(contest, endpoint):
    views = []

    def model(number, messages):
        if len(messages) == 2:
            views.append(contest.game(next(contest.games())["id"]).text())
            assert messages[1]["content"].endswith(FULL_VIEW + views[-1])
        if number == 20:
            return completion(*[call("rules", '{"topic": "monsters"}')] * 8)
        return completion(act("turn left"), reasoning="é\n" * (20_000 if number == 30 else 100))

    endpoint.model = model
    assert practise(endpoint, "--context-bytes", "16000", challenge="walk") == 0
    assert 15_000 < max(map(size_of, endpoint.requests)) <= 16_000
    for before, after in pairwise(endpoint.requests):
        kept = 1 if len(after["messages"]) == 2 else len(before["messages"])
        assert after["messages"][:kept] == before["messages"][:kept]
        assert after["tools"] == before["tools"]
    assert 4 <= len(views) <= 15
    assert "- Turn 18: turn left. é" in endpoint.requests[20]["messages"][1]["content"]
    assert "kobold" in endpoint.requests[20]["messages"][1]["content"].lower()
    assert len(endpoint.requests[1]["messages"][-1]["content"]) < len(views[0])


def test_a_conversation_that_is_too_long_for_the_model_begins_again(contest, endpoint, capsys):
    too_long = failure(400, "This model's maximum context length is 4096 tokens.")
    endpoint.model = lambda _, messages: too_long if len(messages) > 4 else turner()
    assert practise(endpoint) == 0
    assert len(frames_of_the_game(contest)) == 3
    assert "refused 1: try a lower --context-bytes" in capsys.readouterr().err


def test_games_are_played_at_once(endpoint):
    together = threading.Barrier(4, timeout=30)

    def model(number, _):
        if number > 1:
            together.wait()
        return turner()

    endpoint.model = model
    assert enter(endpoint, "--parallel", "4") == 0


@pytest.mark.parametrize(
    "nonsense",
    [
        completion(),
        completion(content="Forty-two!"),
        completion(act("dance")),
        completion(act("wait" * 20_000)),
        completion(call("look", "{}")),
        failure(400, "tool_use_failed"),
    ],
)
def test_nonsense_ends_its_game_and_not_the_run(contest, endpoint, capsys, nonsense):
    endpoint.model = lambda _, talk: nonsense if "1 rogue" in talk[1]["content"] else turner()
    assert enter(endpoint, "--patience", "3") == 0
    card = only_scorecard(contest)
    turns = {game["class"]: game["turn"] for game in card["games"]}
    assert card["status"] == "closed"
    assert turns == {"fighter": 3, "rogue": 0, "cleric": 3, "wizard": 3}
    assert "left, as 3 answers in a row played no turn" in capsys.readouterr().err


def test_a_game_that_takes_too_many_calls_is_left(contest, endpoint):
    assert enter(endpoint, "--max-game-calls", "2") == 0
    assert [game["turn"] for game in only_scorecard(contest)["games"]] == [2] * 4


@pytest.mark.parametrize(
    "cap", [("--max-calls", "6"), ("--max-tokens", "551", "--parallel", "1")], ids=lambda c: c[0]
)
def test_a_cap_leaves_the_scorecard_open_and_the_run_goes_on_later(contest, endpoint, capsys, cap):
    assert enter(endpoint, *cap) == 3
    output, complaints = capsys.readouterr()
    assert output == "Used 6 calls and 660 tokens: 600 in (240 cached) and 60 out.\n"
    assert (len(endpoint.requests), only_scorecard(contest)["status"]) == (6, "open")
    again = way_to_go_on(complaints)
    assert main([*again, "--model", "another"]) == 1
    assert main([*again, "--max-calls", "7", "--max-tokens", "1000"]) == 0
    assert main(again) == 0
    card = only_scorecard(contest)
    assert (card["status"], [game["turn"] for game in card["games"]]) == ("closed", [3] * 4)
    assert len(endpoint.requests) == 13


def test_tokens_that_the_endpoint_does_not_count_are_capped_too(endpoint, capsys):
    endpoint.model = lambda *_: completion(act("wait"), usage=None)
    assert practise(endpoint, "--max-tokens", "500") == 3
    assert "The tokens of 1 calls are estimates." in capsys.readouterr().out


FAILURES = {
    "Check the key": failure(401, "." * 460 + KEY),
    "Check --model": failure(404, f"No such model for {KEY}."),
    "tool-call-parser": failure(400, "Tool choice requires --tool-call-parser to be set."),
    "credits": Raw(200, b'{"error": {"code": 402, "message": "No credits are left."}}'),
    "quota": failure(429, "You exceeded your quota."),
    "Welcome": Raw(200, f"<html>\x1b[2JWelcome, {KEY}</html>".encode(), SOON),
}


@pytest.mark.parametrize("cause", FAILURES)
@pytest.mark.parametrize("good_calls", [0, 3])
def test_an_endpoint_that_fails_burns_no_attempt(contest, endpoint, capsys, cause, good_calls):
    endpoint.model = lambda number, _: turner() if number <= good_calls else FAILURES[cause]
    assert enter(endpoint) == 1
    printed = "".join(capsys.readouterr())
    assert cause in printed
    assert KEY[:6] not in printed
    assert "\x1b" not in printed
    assert [card["status"] for card in contest.scorecards()] == ["open"] * bool(good_calls)
    assert ("--scorecard" in printed) == bool(good_calls)


def test_a_dead_endpoint_a_wrong_challenge_or_a_tiny_cap_opens_nothing(contest, endpoint, capsys):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        assert enter(endpoint, "--base-url", url, "--retries", "0") == 1
    assert f"No answer from {url}" in capsys.readouterr().err
    assert enter(endpoint, "--challenge", "marathon") == 1
    assert "sprint, lich, full" in capsys.readouterr().err
    assert enter(endpoint, "--max-calls", "1") == 3
    assert (list(contest.scorecards()), len(endpoint.requests)) == ([], 1)


def test_no_other_address_is_called(endpoint, monkeypatch, capsys):
    with mock_endpoint() as other:
        monkeypatch.delenv("no_proxy")
        monkeypatch.delenv("NO_PROXY", raising=False)
        for name in ("OPENAI_BASE_URL", "http_proxy", "all_proxy"):
            monkeypatch.setenv(name, other.url)
        endpoint.model = lambda *_: Raw(307, b"", {"Location": other.url + "/chat/completions"})
        assert enter(endpoint) == 1
    assert (len(endpoint.requests), other.requests) == (1, [])
    assert "redirects" in capsys.readouterr().err


@pytest.mark.parametrize(
    "mistake",
    [
        ["--api-key", KEY],
        [f"--key={KEY}"],
        [KEY],
        ["--key-variable", KEY],
        ["--base-url", f"http://me:{KEY.replace('/', '')}@127.0.0.1/v1"],
        ["--base-url", ""],
        ["--parallel", "0"],
        ["--extra", '{"stream": true}'],
        ["--seed", "1"],
    ],
)
def test_a_wrong_flag_is_refused_without_showing_a_key(endpoint, capsys, mistake):
    with pytest.raises(SystemExit, match="2"):
        sys.exit(enter(endpoint, *mistake))
    assert KEY[:6] not in "".join(capsys.readouterr())
    assert endpoint.requests == []


def test_a_traceback_shows_no_key(endpoint, monkeypatch, capsys):
    monkeypatch.setattr(player.Player, "play", lambda _: {}[KEY])
    assert enter(endpoint) == 1
    complaints = capsys.readouterr().err
    assert "KeyError: '[key]'" in complaints
    assert "--scorecard" in complaints


def test_a_game_that_others_play_or_close_does_not_fail_the_run(contest, endpoint):
    def model(number, _):
        if number in (2, 3):
            game = contest.game(only_scorecard(contest)["games"][0]["id"])
            game.act(["wait"] * (number - 1))
        if number == 5:
            contest.close_scorecard(only_scorecard(contest)["id"])
        return turner()

    endpoint.model = model
    assert enter(endpoint, "--parallel", "1") == 0
    assert [game["turn"] for game in only_scorecard(contest)["games"]] == [3, 1, 0, 0]
    assert len(endpoint.requests) == 5


def test_ctrl_c_waits_for_no_answer_and_says_how_to_go_on(contest, endpoint):
    asked, released = threading.Event(), threading.Event()

    def model(number, _):
        if number == 3:
            asked.set()
            released.wait(100)
        return turner()

    endpoint.model = model
    with start(flags(endpoint, "--challenge", "duel", "--parallel", "1")) as run:
        try:
            assert asked.wait(60)
            run.send_signal(signal.SIGINT)
            output, complaints = run.communicate(timeout=60)
        finally:
            released.set()
    assert (run.returncode, only_scorecard(contest)["status"]) == (130, "open")
    assert output.startswith("Used 3 calls")
    assert "Traceback" not in complaints
    assert main(way_to_go_on(complaints)) == 0
    assert only_scorecard(contest)["status"] == "closed"
