"""A replay as what an environment would have shown, and what was done."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twelvedeep import native
from twelvedeep.gym.layout import Layout, Observation
from twelvedeep.wire import Replay


class Demonstration(NamedTuple):
    """Each has a row for each turn of the replay."""

    observations: Observation
    """What the player saw before it."""
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]
    exact: NDArray[np.bool_]
    """False where the action could not name the command's target, as under rules 1."""


@cache
def _layout(rules: int) -> Layout:
    return Layout(native.manual(rules)["observation"])


def demonstration(replay: Replay) -> Demonstration:
    """Play a replay through. Its rules decide whether the arrays are those of v1 or of v2."""
    answer = bytearray()
    for core, record in native.follow_replay(replay):  # noqa: B007 (the last is used)
        answer += record
    replay = native.NativeGame.from_core(core).replay()  # spelt as the actions are
    layout = _layout(replay["rules"])
    records = np.frombuffer(answer, layout.dtype)
    turns = list(zip(replay["actions"], records, strict=False))
    actions = [layout.nearest_action(command, record) for command, record in turns]
    exact = [
        layout.command(each, turn[1]) == turn[0] for each, turn in zip(actions, turns, strict=True)
    ]
    return Demonstration(
        layout.observe(records[:-1]),
        np.array(actions, np.int64),
        np.diff(records["score"][:, 0]).astype(np.float64),
        np.array(exact, np.bool_),
    )
