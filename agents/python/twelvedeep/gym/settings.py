"""What `make` and `reset` are given: the backend, and the options of each game."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from twelvedeep.gym.episodes import ANY_CLASS, Episodes
from twelvedeep.gym.native_episodes import NativeEpisodes
from twelvedeep.gym.server_episodes import ServerEpisodes

RENDER_MODES = ["ansi", "rgb_array"]

_OUR_OWN = {"seed", "rules", "persist", "sealed", "actions", "reseeds", "checksum"}


def open_episodes(
    count: int,
    rules: int,
    backend: str | None,
    url: str | None,
    key: str | None,
    options: Mapping[str, Any],
    threads: int = 1,
    copy: bool = True,
) -> Episodes:
    """Start a backend. Rules 1 have always been played by a server, so that stays their default."""
    if operator.index(count) < 1:
        raise ValueError("There must be at least one environment.")
    backend = backend or ("server" if url or rules == 1 else "native")
    if backend == "native" and (url or key):
        raise ValueError('The native backend needs no url or key. Did you mean backend="server"?')
    if backend not in ("native", "server"):
        raise ValueError(f"backend takes 'native' or 'server', not {backend!r}.")
    if backend == "server" and threads != 1:
        raise ValueError('A server plays on one thread. For more, ask for backend="native".')
    episodes = (
        NativeEpisodes(count, rules, threads, copy)
        if backend == "native"
        else ServerEpisodes(count, rules, url, key)
    )
    try:
        check_class(episodes, options)
    except ValueError:
        episodes.close()
        raise
    return episodes


def read_games(options: Mapping[str, Any], count: int) -> list[str]:
    """Give the ids in `{"game": id}`, or in `{"game": [id, ...]}`."""
    given = options["game"]
    ids = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if len(options) > 1 or len(ids) != count or not all(isinstance(each, str) for each in ids):
        raise ValueError(f"'game' takes the ids of {count} game(s), and no other option beside it.")
    return ids


def read_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Give them as `POST /games` has them. Their values are judged when a game starts."""
    if clashes := sorted(given.keys() & _OUR_OWN):
        raise TypeError(f"The environment chooses {', '.join(clashes)} itself.")
    options = {"class" if key == "hero_class" else key: each for key, each in given.items()}
    if options.get("dice_seed") is not None:
        options["dice_seed"] = str(options["dice_seed"])
    return options


def check_class(episodes: Episodes, options: Mapping[str, Any]) -> None:
    classes = [*episodes.classes, ANY_CLASS]
    if options["class"] not in classes:
        raise ValueError(f"hero_class takes one of {', '.join(classes)}, not {options['class']!r}.")


def check_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode takes 'ansi', 'rgb_array' or None, not {render_mode!r}.")
    return render_mode


def choose_seed(seed: int | None, generator: np.random.Generator) -> int:
    """Give the game's seed: the one that `reset` was given, or else the generator's next."""
    return int(generator.integers(2**63)) if seed is None else seed
