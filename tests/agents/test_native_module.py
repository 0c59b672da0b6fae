"""The compiled module raises for whatever it is given, and never crashes."""

import pickle

import numpy as np
import pytest

import twelvedeep
from twelvedeep import _native, native
from twelvedeep.gym.episodes import outcome_dtype

OPTIONS = {"class": "fighter", "seed": "1", "rules": "2"}
SIZE = native.manual(2)["observation"]["size"]
ERRORS = (TypeError, ValueError, OverflowError, BufferError, twelvedeep.InvalidRequestError)
ODDITIES = [None, 1, -1, 2**70, 1.5, b"wait", "a\0b", "\ud800", "x" * 9999, [], {}, object()]

BAD_ROOMS = [
    np.zeros(SIZE - 1, np.uint8),
    np.zeros(SIZE + 1, np.uint8),
    np.zeros(SIZE + 1, np.uint8)[1:],
    np.zeros(2 * SIZE, np.uint8)[::2],
    np.full(SIZE // 8, None, object),
    np.zeros(SIZE // 4, np.float32),
    bytes(SIZE),
    *ODDITIES,
]
BAD_ACTIONS = [
    *(np.array(each) for each in ([], [0, 0], [[0]], 0, [-1], [759], [2**62], [0.0], [None])),
    np.zeros(1, np.int32),
    np.zeros(1, ">i8"),
    *ODDITIES,
]


def step(games=None, **changes):
    games = [_native.Game(OPTIONS)] if games is None else games
    arguments = {
        "games": games,
        "actions": np.zeros(len(games), np.int64),
        "records": np.zeros(len(games) * SIZE, np.uint8),
        "outcomes": np.zeros(outcome_dtype(len(games), 759).itemsize, np.uint8),
    } | {name.rstrip("_"): each for name, each in changes.items()}
    return _native.Stepper(2).step(*arguments.values())


@pytest.mark.parametrize("room", BAD_ROOMS, ids=range(len(BAD_ROOMS)))
def test_only_the_right_room_is_written_to(room):
    game = _native.Game(OPTIONS)
    before = game.replay()
    with pytest.raises(ERRORS):
        step([game], records=room)
    with pytest.raises(ERRORS):
        step([game], outcomes=room)
    with pytest.raises(ERRORS):
        game.observe("wait", room)
    assert game.replay() == before


@pytest.mark.parametrize("actions", BAD_ACTIONS, ids=range(len(BAD_ACTIONS)))
def test_only_the_right_actions_are_played(actions):
    with pytest.raises(ERRORS):
        step(actions=actions)


def test_only_distinct_games_of_one_rules_are_stepped():
    game = _native.Game(OPTIONS)
    with pytest.raises(RuntimeError, match="already"):
        step([game, game])
    for games in ([], [game, None], [game, _native.Game(OPTIONS | {"rules": "1"})]):
        with pytest.raises(ERRORS):
            step(games)
    assert step([game]) == []


@pytest.mark.parametrize("odd", ODDITIES, ids=range(len(ODDITIES)))
def test_an_odd_argument_raises(odd):
    game = _native.Game(OPTIONS)
    calls = [
        lambda: _native.Game(odd),
        lambda: _native.Game(OPTIONS | {"name": odd}),
        lambda: _native.Game(OPTIONS | {"max_turns": odd}),
        lambda: _native.Game(OPTIONS | {repr(odd): "1"}),
        lambda: step(games_=odd),
        lambda: game.reseed(odd),
        lambda: _native.Game.clone(odd),
    ]
    calls += [lambda: game.answer(odd, False)] if odd is not None else []
    calls += [lambda: _native.Stepper(odd), lambda: _native.manual(odd)] if odd != 1 else []
    for call in calls:
        with pytest.raises(ERRORS):
            call()


def test_no_game_can_be_made_without_its_options():
    for make in (
        lambda: pickle.loads(pickle.dumps(_native.Game(OPTIONS))),
        lambda: object.__new__(_native.Game),
        lambda: type("Mine", (_native.Game,), {}),
    ):
        with pytest.raises(TypeError):
            make()


def test_an_ended_game_gives_no_advice():
    game = _native.Game(OPTIONS | {"max_turns": "1"})
    game.answer("wait", False)
    with pytest.raises(twelvedeep.GameEndedError):
        game.advise()
