"""The two backends are one environment, and keep Gymnasium's conventions."""

import copy
import pickle
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import twelvedeep
from tests.agents.playing import choose, run, same

IDS = ["Twelvedeep-v1", "Twelvedeep-v2"]


def make_vec(name, count, **options):
    return closing(gymnasium.make_vec(name, count, **options))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (IDS[0], {"max_episode_steps": 400}),
        (IDS[0], {"max_turns": 30, "dice_seed": 2**64 - 1}),
        (IDS[1], {}),
        (IDS[1], {"first_floor": 9, "autoreset_mode": "SameStep"}),
    ],
)
def test_both_give_the_same_step_for_step_and_across_resets(client, name, options):
    options |= {"hero_class": "any"}
    endings = refusals = 0
    with (
        make_vec(name, 24, backend="native", threads=2, **options) as native,
        make_vec(name, 24, url=client.url, **options) as served,
    ):
        assert native.observation_space == served.observation_space
        assert native.action_space == served.action_space
        for ours, theirs in zip(run(native, 7, 600), run(served, 7, 600), strict=True):
            assert same(ours, theirs)
            endings += len(ours) > 2 and (ours[2] | ours[3]).sum()
            refusals += ours[-1]["refused"].sum()
        assert native.game(3).replay() == served.game(3).replay()
        assert native.game(3).state == served.game(3).state
        assert same(native.reference_actions(), served.reference_actions())
    assert endings >= 24 and refusals > 100


def test_gymnasiums_own_checks_pass_for_v2_on_a_server():
    with gymnasium.make(IDS[1], backend="server", render_mode="rgb_array") as env:
        check_env(env.unwrapped)


def test_a_batch_that_meets_its_limit_of_turns_is_played_whole(client):
    with make_vec(IDS[1], 1024) as native, make_vec(IDS[1], 1024, url=client.url) as served:
        actions = np.full(1024, native.layout.actions.index("hold"))
        for envs in (native, served):
            envs.reset(seed=[4] * 1024)
        ours, theirs = native.step(actions), served.step(actions)
        assert ours[4]["turns"].sum() > client.rules(2)["limits"]["batch_turns"]
        assert same(ours, theirs)


def test_same_step_autoresets_equal_gymnasiums_own():
    options = {"max_episode_steps": 9}
    mode = {"autoreset_mode": AutoresetMode.SAME_STEP}
    with (
        make_vec(IDS[1], 3, **mode, **options) as vector,
        make_vec(IDS[1], 3, vectorization_mode="sync", vector_kwargs=mode, **options) as singles,
    ):
        assert vector.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
        for ours, theirs in zip(run(vector, 0, 40), run(singles, 0, 40), strict=True):
            assert same(ours[:-1], theirs[:-1])
            assert ours[-1].keys() == theirs[-1].keys()
            for index in np.flatnonzero(ours[-1].get("_final_obs", [])):
                assert same(ours[-1]["final_obs"][index], theirs[-1]["final_obs"][index])
                for key in ("score", "seed", "victory"):
                    assert (
                        ours[-1]["final_info"][key][index] == theirs[-1]["final_info"][key][index]
                    )


def test_with_no_autoreset_an_ended_game_waits_for_its_reset():
    with make_vec(IDS[1], 2, max_episode_steps=1, autoreset_mode=AutoresetMode.DISABLED) as envs:
        envs.reset(seed=0)
        over = envs.step([0, 0])[3]
        with pytest.raises(twelvedeep.TwelvedeepError, match="Reset"):
            envs.step([0, 0])
        envs.reset(options={"reset_mask": over})
        envs.step([0, 0])


@pytest.mark.parametrize("mode", ["sync", "vector_entry_point"])
@pytest.mark.parametrize("name", IDS)
def test_a_seed_past_63_bits_works_in_any_vector(name, mode):
    with make_vec(name, 2, vectorization_mode=mode, backend="native") as envs:
        is_as_released = (name, mode) == (IDS[0], "sync")
        assert envs.reset(seed=1)[1]["seed"].dtype == (np.int64 if is_as_released else np.uint64)
        assert envs.reset(seed=2**63 + 5)[1]["seed"].tolist() == [2**63 + 5, 2**63 + 6]
        assert envs.reset(seed=[1, 2**64 - 1])[1]["seed"].tolist() == [1, 2**64 - 1]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("backend", ["native", "server"])
def test_a_copy_of_an_environment_outlives_it(backend, duplicate):
    with gymnasium.make(IDS[0], backend=backend) as env:
        env.reset(seed=3)
        env.step(env.unwrapped.layout.actions.index("wait"))
        twin = duplicate(env)
        wanted = [env.step(0), env.step(4), env.reset()]
    with twin:
        assert same([twin.step(0), twin.step(4), twin.reset()], wanted)


@pytest.mark.parametrize("backend", ["native", "server"])
def test_both_read_the_options_of_reset_alike(backend):
    with gymnasium.make(IDS[1], backend=backend) as env:
        env.reset(options={"first_floor": np.round(2.7), "last_floor": None})
        assert env.unwrapped.game().replay()["first_floor"] == 3
        with pytest.raises(twelvedeep.InvalidRequestError, match="whole number"):
            env.reset(options={"first_floor": 2.7})
        with pytest.raises(ValueError, match="'game' takes the ids"):
            env.reset(options={"game": 5})


def test_a_step_is_played_though_another_hand_has_moved_the_game(client):
    with gymnasium.make(IDS[0], url=client.url) as env:
        env.reset(seed=1)
        env.unwrapped.game().act("wait")
        assert env.step(env.unwrapped.layout.actions.index("search"))[0]["turn"] == 2
        assert env.unwrapped.game().replay()["actions"] == ["wait", "search"]


def test_a_step_is_played_after_one_that_was_interrupted(client, monkeypatch):
    with gymnasium.make(IDS[0], url=client.url) as env:
        env.reset(seed=1)
        actions = env.unwrapped.layout.actions

        def interrupt(response, *_):
            response.peek()
            raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr("http.client.HTTPResponse.read", interrupt)
            env.step(actions.index("wait"))
        env.step(actions.index("search"))
        assert env.unwrapped.game().replay()["actions"] == ["wait", "search"]


@pytest.mark.parametrize("method", ["putheader", "endheaders", "send"])
def test_nothing_is_sent_of_a_request_that_was_interrupted(client, monkeypatch, method):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    game = client.new_game("rogue")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(f"http.client.HTTPConnection.{method}", interrupt)
        game.delete()
    assert game.act("wait")["turn"] == 1


def test_a_scorecards_sealed_games_are_played_and_left_there(client):
    generator = np.random.default_rng(0)

    def play(game):
        observation, info = env.reset(options={"game": game.id})
        assert info["seed"] == 0
        is_over = False
        while not is_over:
            action = choose(observation["action_mask"][None], generator)[0]
            observation, _, terminated, truncated, info = env.step(action)
            is_over = terminated or truncated
        scores[game.id] = info["score"]

    scores = {}
    with gymnasium.make(IDS[1], url=client.url) as env:
        card = twelvedeep.evaluate(play, challenge="lich", agent="a", client=client, progress=False)
        with pytest.raises(ValueError, match="Twelvedeep-v1"):
            env.reset(options={"game": client.new_game("rogue").id})
    assert {game["id"]: game["score"] for game in card["games"]} == scores
    assert len(list(client.games())) == 13


def test_a_step_in_a_closed_scorecard_raises(client):
    card = client.open_scorecard("sprint", "a")
    ids = [game["id"] for game in card["games"]]
    with make_vec(IDS[1], len(ids), url=client.url) as envs:
        envs.reset(options={"game": ids})
        client.close_scorecard(card["id"])
        with pytest.raises(twelvedeep.ScorecardClosedError):
            envs.step([0] * len(ids))


def test_numpys_whole_numbers_work_anywhere(client):
    one = np.int64(1)
    game = client.new_game(
        "rogue", seed=np.uint64(5), rules=one + 1, max_turns=np.int16(99), last_floor=one
    )
    player = game.act("wait")["player"]
    with pytest.raises(twelvedeep.RefusedError, match="already"):
        game.act({"type": "travel", "x": np.int64(player["x"]), "y": np.uint8(player["y"])})
    assert game.fork(turn=one - 1, dice_seed=one).state["turn"] == 0
    assert [frame["turn"] for frame in game.frames(one, every=one)] == [1]
    assert next(game.log(one))["seq"] == client.rules(one)["rules"] == 1
    with gymnasium.make(IDS[1], url=client.url, first_floor=one + 1) as env:
        assert env.unwrapped.reset(seed=np.int32(7))[1]["seed"] == 7
