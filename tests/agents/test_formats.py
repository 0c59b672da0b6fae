"""Over whole games of the reference bot, the text is short and the three formats agree."""

import json
import os
import re
import statistics
import subprocess
from pathlib import Path

import numpy as np

from twelvedeep.gym import Layout

GAMES = Path(os.environ["TWELVEDEEP_PROGRAM"]).parent / "tests/agents/reference_games"
JOURNEYS = ("explore", "travel", "fight", "take", "descend", "hold")
TURNS_BETWEEN_COMPARISONS = 50


def line_of(action):
    return " ".join(str(value) for value in action.values())


def offered_in(text):
    """The plain commands of the text, with each choice and range spelt out."""
    found = re.search(r"^Commands[^:]*: (.*?)\.", text, re.M)
    for entry in found[1].split(", ") if found else []:
        verb, _, choices = entry.partition(" ")
        for choice in choices.split("|") if verb not in JOURNEYS else []:
            first, _, last = choice.partition("-")
            for each in range(int(first), int(last) + 1) if last else [choice]:
                yield f"{verb} {each}".strip()


def expect_agreement(layout, symbols, state, text, record):
    hero, explored = state["player"], state["map"]["explored"]
    numbers = dict(zip(layout.labels["hero"], record["hero"], strict=True))
    assert all(numbers[name] == hero[name] for name in ("hp", "max_hp", "ac", "x", "y", "gold"))
    assert (record["turn"][0], record["score"][0]) == (state["turn"], state["score"])
    assert f"HP {hero['hp']}/{hero['max_hp']}, AC {hero['ac']}," in text
    assert f"at {hero['x']},{hero['y']} facing {hero['facing']}." in text

    legal = {line_of(action) for action in state["legal_actions"]}
    assert legal == {layout.actions[i] for i in np.flatnonzero(record["action_mask"])}
    assert legal == set(offered_in(text))

    assert np.count_nonzero(record["monster_kind"]) == len(state["monsters"])
    for monster in state["monsters"]:
        cell = record["monster_kind"][10 - monster["ahead"], 10 + monster["right"]]
        assert layout.values["monster_kind"][cell] == monster["kind"]
        if len(state["monsters"]) <= 4:
            assert re.search(rf"\(id {monster['id']},.* at {monster['x']},{monster['y']}\b", text)

    known = {
        (explored["x"] + x, explored["y"] + y): symbol
        for y, row in enumerate(explored["rows"])
        for x, symbol in enumerate(row)
    }
    north_up = np.rot90(record["terrain"], -numbers["facing"])
    for (y, x), tile in np.ndenumerate(north_up):
        place = (hero["x"] + x - 10, hero["y"] + y - 10)
        assert symbols[layout.values["terrain"][tile]] == known.get(place, " ")


def test_over_20_reference_games_the_text_is_short_and_the_formats_agree(client, capsys):
    manual = client.rules(1)
    layout = Layout(manual["observation"])
    symbols = {tile["name"]: tile["symbol"] for tile in manual["tiles"]}
    lines = subprocess.check_output([GAMES]).splitlines()
    assert len(lines) == 20
    sizes = []
    for line in lines:
        replay = json.loads(line)
        game = client.new_game(replay["class"], seed=replay["seed"], persist=False)
        for first in range(0, len(replay["actions"]), TURNS_BETWEEN_COMPARISONS):
            commands = replay["actions"][first : first + TURNS_BETWEEN_COMPARISONS]
            body = json.dumps({"steps": [{"game": game.id, "action": each} for each in commands]})
            answer = client.transport.send("POST", "/batch?format=text", body.encode())
            texts = answer.split(b"---\n")[:-1]
            sizes += map(len, texts)
            arrays = client.transport.send("GET", f"/games/{game.id}?format=arrays")
            record = np.frombuffer(arrays, layout.dtype)[0]
            expect_agreement(layout, symbols, game.refresh(), texts[-1].decode(), record)
        assert not game.playing
        assert game.state["turn"] == len(replay["actions"])
    median, largest = statistics.median(sizes), max(sizes)
    with capsys.disabled():
        print(f"\n{len(sizes)} text views: median {median:.0f} bytes, largest {largest}")
    assert median < 1500
    assert largest < 4000
