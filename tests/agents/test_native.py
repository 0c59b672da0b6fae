"""The engine inside Python. These need no server, and also run under the sanitizers."""

import copy
import json
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import twelvedeep
from tests.agents.playing import choose, run, same
from twelvedeep import NativeGame
from twelvedeep.gym import demonstration, random_actions

IDS = ["Twelvedeep-v1", "Twelvedeep-v2"]


def golden(rules, name):
    return json.loads(Path(f"tests/golden/rules-{rules}/{name}.json").read_text())


def make_vec(name, count, **options):
    return closing(gymnasium.make_vec(name, count, backend="native", **options))


def through_pickle(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("name", IDS)
@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_gymnasiums_own_checks_pass(name, render_mode):
    with gymnasium.make(name, backend="native", render_mode=render_mode) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("threads", [2, 7])
def test_threads_change_nothing(threads):
    options = {"hero_class": "any", "max_episode_steps": 60}
    with (
        make_vec(IDS[1], 50, **options) as one,
        make_vec(IDS[1], 50, threads=threads, **options) as many,
    ):
        for ours, theirs in zip(run(one, 3, 150), run(many, 3, 150), strict=True):
            assert same(ours, theirs)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_of_fork_steps_without_its_parents_threads():
    with make_vec(IDS[1], 32, threads=2) as envs:
        wanted = list(run(envs, 0, 5))
        if (child := os.fork()) == 0:
            is_same = same(list(run(envs, 0, 5)), wanted)
            envs.close()
            os._exit(0 if is_same else 1)
        assert os.waitpid(child, 0)[1] == 0


def test_arrays_are_overwritten_only_if_the_caller_asks():
    with make_vec(IDS[1], 3, max_episode_steps=4) as envs:
        wanted = [copy.deepcopy(outcome) for outcome in run(envs, 1, 12)]
        assert same(list(run(envs, 1, 12)), wanted)
    with make_vec(IDS[1], 3, max_episode_steps=4, copy=False) as envs:
        assert same([copy.deepcopy(outcome) for outcome in run(envs, 1, 12)], wanted)
        first, second = (envs.step(np.zeros(3, int))[0]["hero"] for _ in range(2))
        assert np.shares_memory(first, second)


def test_a_reward_or_a_flag_that_is_kept_keeps_no_other_memory():
    with make_vec(IDS[1], 3) as envs:
        envs.reset(seed=0)
        _, *columns, info = envs.step([0, 0, 0])
        columns += [each for name, each in info.items() if name != "action_mask"]
        assert all(each.base is None for each in columns)


@pytest.mark.parametrize("name", IDS)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_pickle])
def test_a_copy_of_a_vector_goes_on_alike_and_apart(name, duplicate):
    with make_vec(name, 4, threads=2, max_episode_steps=30) as envs:
        masks = list(run(envs, 2, 45))[-1][0]["action_mask"]
        twin = duplicate(envs)
        generator = np.random.default_rng(1)
        plays = []
        for _ in range(40):
            actions = choose(masks, generator)
            plays.append((actions, envs.step(actions)))
            masks = plays[-1][1][0]["action_mask"]
        assert all(same(twin.step(actions), outcome) for actions, outcome in plays)


def test_info_tells_the_turns_that_a_command_took():
    with gymnasium.make(IDS[1]) as env:
        assert env.reset(seed=4)[1]["turns"] == 0
        info = env.step(env.unwrapped.layout.actions.index("explore"))[4]
        assert info["turns"] == env.unwrapped.game().state["turn"] > 1
        info = env.step(env.unwrapped.layout.actions.index(""))[4]
        assert (info["turns"], info["refused"]) == (0, True)


def column(envs, observations, name):
    return observations["hero"][..., envs.unwrapped.layout.labels["hero"].index(name)].tolist()


def test_options_of_reset_hold_through_autoresets_until_the_next_reset():
    with make_vec(IDS[1], 2, last_floor=3, max_episode_steps=1) as envs:
        options = {"first_floor": np.int64(5), "last_floor": 6, "hero_class": "cleric"}
        envs.reset(seed=0, options=options)
        for _ in range(4):
            observations = envs.step([0, 0])[0]
        assert column(envs, observations, "floor") == [5, 5]
        assert envs.game(1).state["player"]["class"] == "cleric"
        assert column(envs, envs.reset()[0], "floors_left") == [2, 2]
        with pytest.raises(twelvedeep.InvalidRequestError, match="frist_floor"):
            envs.reset(options={"frist_floor": 2})


@pytest.mark.parametrize("limit", [None, -1, sys.maxsize, float("inf"), 2.5])
def test_any_number_limits_the_steps_of_an_episode(limit):
    with make_vec(IDS[0], 1, max_episode_steps=limit) as envs:
        for _ in range(2):
            envs.reset(seed=0)
            assert [envs.step([0])[3][0] for _ in range(3)] == [False, False, limit == 2.5]


def test_any_class_follows_the_seed():
    with make_vec(IDS[1], 4, hero_class="any") as envs:
        assert column(envs, envs.reset(seed=4)[0], "class") == [1, 2, 3, 4]


@pytest.mark.parametrize("name", IDS)
def test_the_picture_has_the_hero_where_the_record_has(name):
    with gymnasium.make(name, backend="native", render_mode="rgb_array") as env:
        observation, _ = env.reset(seed=4)
        x, y = (column(env, observation, axis) if name == IDS[1] else 10 for axis in "xy")
        picture = env.render()
        white = np.argwhere((picture == 255).all(axis=2)) // 12
        assert {tuple(each) for each in white.tolist()} == {(y, x)}
        env.step(env.unwrapped.layout.actions.index("turn around"))
        assert not same(picture, env.render())


@pytest.mark.parametrize(("rules", "name"), [(1, "rogue-death"), (2, "wizard-short")])
def test_a_replay_comes_out_as_it_went_in(rules, name):
    replay = golden(rules, name)
    game = NativeGame.from_replay(replay)
    assert game.replay() == through_pickle(game).replay() == copy.deepcopy(game).replay() == replay


def test_a_game_with_no_seed_gets_a_random_one_and_no_command_is_an_error():
    first, second = (NativeGame("rogue", seed=None) for _ in range(2))
    assert first.state["seed"] != second.state["seed"]
    with pytest.raises(TypeError, match="one command"):
        first.act(None)


def test_a_fork_with_other_dice_is_in_its_replay_and_leaves_the_game_alone():
    game = NativeGame("rogue", seed=5, rules=2)
    game.act("wait")
    fork = game.fork(dice_seed=2**64 - 1)
    fork.reference_command()
    fork = fork.fork(dice_seed=7)
    for _ in range(200):
        assert through_pickle(fork).reference_command() == fork.reference_command()
        fork.act(fork.reference_command())
    assert fork.replay()["reseeds"] == [{"turn": 1, "dice_seed": "7"}]
    assert through_pickle(fork).state == fork.state
    assert game.state["turn"] == 1


def test_following_the_reference_actions_gives_the_bots_own_game():
    replay = golden(2, "cleric-short")
    options = {key: replay[key] for key in ("class", "first_floor", "last_floor")}
    with gymnasium.make(IDS[1]) as env:
        env.reset(seed=int(replay["seed"]), options=options)
        while not env.step(env.unwrapped.reference_action())[2]:
            pass
        assert env.unwrapped.game().replay()["actions"] == replay["actions"]


@pytest.mark.parametrize("name", IDS)
def test_the_reference_action_is_legal_whatever_was_played_before(name):
    generator = np.random.default_rng(0)
    with make_vec(name, 8, hero_class="any") as envs:
        masks = envs.reset(seed=0)[0]["action_mask"]
        for _ in range(200):
            advice = envs.reference_actions()
            assert (masks[range(8), advice] | ~masks.any(axis=1)).all()
            actions = np.where(generator.random(8) < 0.5, advice, choose(masks, generator))
            masks = envs.step(actions)[0]["action_mask"]


def test_a_demonstration_is_what_the_environment_shows():
    replay = golden(2, "wizard-short")
    shown = demonstration(replay)
    options = {key: replay[key] for key in ("class", "first_floor", "last_floor")}
    assert shown.exact.all() and len(shown.actions) == len(replay["actions"])
    with gymnasium.make(IDS[1]) as env:
        observation, _ = env.reset(seed=int(replay["seed"]), options=options)
        for turn, action in enumerate(shown.actions):
            assert same(
                observation, {name: rows[turn] for name, rows in shown.observations.items()}
            )
            observation, reward, *_ = env.step(action)
            assert reward == shown.rewards[turn]


def test_a_replay_as_someone_typed_it_gives_the_same_demonstration():
    replay = golden(2, "wizard-short")
    typed = [f" {line.upper().replace(' ', '  ')}\r\n" for line in replay["actions"]]
    assert same(demonstration(replay | {"actions": typed, "persist": False}), demonstration(replay))


def test_a_demonstration_of_rules_1_says_where_a_target_was_lost():
    replay = golden(1, "wizard-death")
    shown = demonstration(replay)
    assert 0 < shown.exact.sum() < len(shown.exact)
    assert shown.observations["action_mask"][range(len(shown.actions)), shown.actions].all()
    assert len(demonstration({**replay, "actions": [], "checksum": None}).actions) == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"actions": ["cast fireball"]}, r"actions\[0\]"),
        ({"actions": ["explore"]}, "not a plain action"),
        ({"actions": [None]}, "not a command"),
        ({"checksum": "0" * 16}, "checksum"),
        ({"reseeds": [{"turn": 10**6, "dice_seed": 1}]}, "reseed"),
        ({"actions": "wait"}, "'actions' takes a list"),
        ({"actions": ["wait\0"]}, r"actions\[0\]"),
        ({"checksum": 5}, "checksum"),
        ({"reseeds": {"turn": 0, "dice_seed": 1}}, "'reseeds' takes a list"),
        ({"reseeds": [{"turn": 0}]}, "dice_seed"),
        ({"reseeds": [{"turn": [], "dice_seed": 1}]}, r"reseeds\[0\]"),
        ({"reseeds": [{"turn": 0, "dice_seed": 1}] * 2}, r"reseeds\[1\]"),
        ({"format": 2}, "format"),
        ({"seed": None}, "seed"),
        ({"seed": -1}, "seed"),
        ({"rules": 99}, "rules"),
        ({"class": "bard"}, "fighter"),
        ({"class": None}, "class"),
        ({"name": "\x1b"}, "name"),
        ({"sealed": True}, "sealed"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(change, cause):
    with pytest.raises(twelvedeep.InvalidRequestError, match=cause):
        NativeGame.from_replay(golden(2, "wizard-short") | change)


def test_a_damaged_pickle_raises_or_gives_a_game_that_plays():
    game = NativeGame("fighter", seed=1, rules=2)
    game.act("explore")
    whole = pickle.dumps(game, protocol=0)
    start = whole.index(b"Vformat")  # before that is the name of what to call
    chance = random.Random(17)
    survivors = 0
    for _ in range(1000):
        damaged = bytearray(whole)
        damaged[chance.randrange(start, len(whole))] = chance.choice(b"0123456789-xV \xff")
        with suppress(Exception):
            survivors += pickle.loads(damaged).act("wait")["turn"] > 0
    assert 0 < survivors < 900


def test_misuse_of_an_environment_gets_a_clear_error():
    for options, cause in [
        ({"threads": 0}, "threads"),
        ({"threads": 257}, "threads"),
        ({"url": "http://127.0.0.1:1"}, "server"),
        ({"hero_class": "bard"}, "fighter"),
    ]:
        with pytest.raises(ValueError, match=cause):
            make_vec(IDS[1], 2, **options)
    with make_vec(IDS[1], 2) as envs:
        with pytest.raises(twelvedeep.TwelvedeepError, match="reset"):
            envs.step([0, 0])
        with pytest.raises(ValueError, match='backend="server"'):
            envs.reset(options={"game": ["a", "b"]})
        envs.reset()
        huge = np.array([0, 2**64 - 1], np.uint64)
        for actions in ([0], [0, -1], [0, 759], [0.5, 1], [[0, 0]], ["a", "b"], None, huge):
            with pytest.raises(ValueError, match="action"):
                envs.step(actions)
        assert envs.step(np.zeros(4, np.int8)[::2])[0] in envs.observation_space
    with pytest.raises(twelvedeep.TwelvedeepError, match="reset"):
        envs.step([0, 0])


def test_a_reset_that_is_refused_changes_no_game_and_no_option():
    with make_vec(IDS[1], 2, max_episode_steps=1) as envs:
        envs.reset(seed=0)
        envs.step([0, 0])
        twin = copy.deepcopy(envs)
        with pytest.raises(twelvedeep.InvalidRequestError, match="first_floor"):
            envs.reset(seed=[None, 1], options={"first_floor": 13})
        assert envs.game(0).replay() == twin.game(0).replay()
        ours, theirs = envs.step([0, 0]), twin.step([0, 0])
        assert same(ours[1:4], theirs[1:4]) and column(envs, ours[0], "floor") == [1, 1]


def test_ctrl_c_is_never_lost_and_the_vector_steps_on():
    def interrupt(*_):
        signals.append(True)
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, interrupt)
    with make_vec(IDS[1], 20, threads=2, max_episode_steps=1) as envs:
        envs.reset(seed=0)
        for number in range(300):
            signals = []
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 1e-4 + number * 1e-5)
                while not signals:
                    envs.step(envs.reference_actions() if number % 4 == 0 else [0] * 20)
            envs.step([0] * 20)
    signal.signal(signal.SIGALRM, before)


def test_two_threads_on_one_vector_get_an_error_or_a_step():
    errors = []

    def play():
        for _ in range(100):
            try:
                envs.step(np.full(64, envs.layout.actions.index("explore")))
                envs.game(0).replay()
            except (RuntimeError, twelvedeep.TwelvedeepError) as error:
                errors.append(error)

    with make_vec(IDS[1], 64, threads=2) as envs:
        envs.reset(seed=0)
        threads = [threading.Thread(target=play) for _ in range(3)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert errors  # which also shows that a step lets go of the GIL
        assert all(through_pickle(envs.game(i)).state == envs.game(i).state for i in range(64))


def test_a_vector_that_is_left_open_ends_quietly_with_its_program():
    program = """
import gymnasium
envs = gymnasium.make_vec('twelvedeep:Twelvedeep-v2', 32, threads=2)
envs.reset()
envs.step([0] * 32)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stderr == b""


@pytest.mark.parametrize("length", [1, 7, 8, 9, 113, 759])
def test_random_actions_are_the_legal_ones_and_as_likely(length):
    generator = np.random.default_rng(length)
    mask = np.zeros(length, np.int8)
    legal = {length - 1, *generator.integers(length, size=9).tolist()}
    mask[list(legal)] = generator.choice([1, 2, -128, -1], len(legal))
    counts = np.bincount(random_actions(np.tile(mask, (20_000, 1)), generator), minlength=length)
    assert set(counts.nonzero()[0].tolist()) == legal
    assert counts.max() < 1.2 * counts[list(legal)].min()
    assert random_actions(np.zeros((2, length), np.bool_), generator).tolist() == [0, 0]


def test_random_actions_take_only_rows_of_bytes():
    for masks in (np.ones(5, np.int8), np.ones((2, 5)), np.ones((1, 4097), np.int8)):
        with pytest.raises(ValueError, match="rows"):
            random_actions(masks, np.random.default_rng(0))
