"""The examples, and the Python in the manual, run as a user would run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGES = (
    "README.md",
    "docs/agents.md",
    "docs/arrays.md",
    "docs/gymnasium.md",
    "agents/python/README.md",
)
SNIPPETS = {
    f"{page}-{number}": snippet
    for page in PAGES
    for number, snippet in enumerate(
        re.findall(r"```python\n(.*?)```", Path(page).read_text(), re.S)
    )
}


def run(client, *command):
    environment = os.environ | {"TWELVEDEEP_URL": client.url}
    done = subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, text=True, timeout=200, check=True
    )
    return done.stdout


def test_the_curl_script_plays_its_commands(client):
    assert "> explore\nGame " in run(client, "agents/examples/play.sh")
    assert "Error (invalid_value)" in run(client, "agents/examples/play.sh", 'say "hello"')


def test_the_bot_plays_games_to_their_end_and_gets_somewhere(client):
    for seed in "123":
        assert "Ended (" in run(client, sys.executable, "agents/examples/bot.py", seed)
    assert max(game["floor"] for game in client.games()) > 1


def test_the_search_wins_fights_and_leaves_no_fork_behind(client):
    for seed in "12":
        assert "Ended (" in run(client, sys.executable, "agents/examples/search.py", seed, "120")
    games = [client.game(listing["id"]) for listing in client.games()]
    assert len(games) == 2
    assert sum(game.state["player"]["monsters_slain"] for game in games) > 0


def test_the_random_agent_ends_episodes(client):
    assert int(run(client, sys.executable, "agents/examples/random_agent.py").split()[0]) >= 48


def test_the_benchmark_runs(client):
    report = run(client, sys.executable, "tests/agents/bench_vector.py", "--seconds", "0.5")
    assert re.match(r"\d+ steps/s", report)


@pytest.mark.parametrize("name", SNIPPETS)
def test_the_manuals_python_runs(client, name):
    assert run(client, sys.executable, "-c", SNIPPETS[name])
