import json
from contextlib import closing
from copy import deepcopy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import twelvedeep
from tests.agents.playing import run, same

CLASSES = ["fighter", "rogue", "cleric", "wizard"]


def make(client, **options):
    return closing(gymnasium.make("Twelvedeep-v1", url=client.url, **options))


def make_vec(client, count, **options):
    return closing(gymnasium.make_vec("Twelvedeep-v1", count, url=client.url, **options))


@pytest.mark.parametrize("hero_class", CLASSES)
def test_gymnasiums_own_checks_pass_on_a_private_server(hero_class):
    with gymnasium.make("Twelvedeep-v1", hero_class=hero_class, render_mode="ansi") as env:
        check_env(env.unwrapped)


def test_other_keywords_are_options_of_each_game(client):
    with make(client, max_turns=1, dice_seed=2**64 - 1) as env:
        env.reset(seed=3)
        assert env.unwrapped.game().state["dice_seed"] == str(2**64 - 1)
        assert env.step(env.unwrapped.layout.actions.index("wait"))[3]
    refused = pytest.raises(twelvedeep.InvalidRequestError, match="novelty")
    with make_vec(client, 2, novelty=3) as envs, refused:
        envs.reset()
    with pytest.raises(TypeError, match="chooses rules"):
        make(client, rules=2)


def test_equal_seeds_give_equal_episodes_and_others_do_not(client):
    with make_vec(client, 2, max_episode_steps=50) as envs:
        first, other, again = (list(run(envs, seed, 200)) for seed in (5, 6, 5))
    assert same(first, again)
    assert not same(first[0], other[0])
    assert first[0][1]["seed"].tolist() == [5, 6]
    assert len({seed for outcome in first for seed in outcome[-1]["seed"]}) > 4


@pytest.mark.parametrize(("limit", "enough"), [(1, 20), (40, 20), (100_000, 1)])
def test_the_vector_form_equals_single_environments_across_resets(client, limit, enough):
    options = {"hero_class": "wizard", "max_episode_steps": limit}
    endings = 0
    with (
        make_vec(client, 4, **options) as vector,
        make_vec(client, 4, vectorization_mode="sync", **options) as singles,
    ):
        assert vector.observation_space == singles.observation_space
        assert vector.action_space == singles.action_space
        for ours, theirs in zip(run(vector, 9, 100_000), run(singles, 9, 100_000), strict=True):
            assert same(ours[:-1], theirs[:-1])
            assert {k: v.tolist() for k, v in ours[-1].items()} == {
                k: v.tolist() for k, v in theirs[-1].items()
            }
            if endings >= enough:
                break
            endings += len(ours) > 2 and (ours[2] | ours[3]).sum()
    assert endings >= enough


def test_a_seed_of_any_size_is_told_exactly(client):
    with make(client) as env:
        for seed in (0, 2**64 - 1, None):
            _, info = env.reset(seed=seed)
            assert env.unwrapped.game().state["seed"] == str(info["seed"])


@pytest.mark.parametrize("ending", ["win", "death"])
def test_an_ending_terminates_and_the_rewards_add_up_to_the_score(client, ending):
    replay = json.loads(Path(f"tests/golden/rules-1/fighter-{ending}.json").read_text())
    with make(client, render_mode="ansi") as env:
        actions = env.unwrapped.layout.actions
        observation, info = env.reset(seed=int(replay["seed"]))
        game, total, terminated = env.unwrapped.game(), observation["score"][0], False
        for command in replay["actions"]:
            assert not terminated
            if command not in actions:  # it has a target, and a refused step catches up with it
                game.refresh()
                game.act(command)
            number = actions.index(command if command in actions else "cast fireball")
            observation, reward, terminated, truncated, info = env.step(number)
            total += reward
            assert not truncated
            assert info["refused"] == (command not in actions and not terminated)
            assert observation in env.observation_space
        assert terminated
        assert info["victory"] == (ending == "win")
        assert total == client.import_game(replay).state["score"]
        assert "Ended (" in env.render()


def test_a_masked_out_action_is_harmless_and_counts_toward_truncation(client):
    with make(client, max_episode_steps=3) as env:
        before, info = env.reset(seed=1)
        assert same(env.unwrapped.action_masks(), info["action_mask"] == 1)
        action = int(info["action_mask"].argmin())
        for step in (1, 2, 3):
            after, reward, terminated, truncated, info = env.step(action)
            assert same(before, after)
            assert (reward, terminated, truncated, info["refused"]) == (0, False, step == 3, True)


def test_the_games_own_limit_of_turns_truncates(client, monkeypatch):
    with make(client) as env:
        transport = env.unwrapped._episodes.client.transport
        send = transport.send

        def send_with_limit(method, path, body=None):
            return send(method, path, body and body.replace(b'"rules"', b'"max_turns":1,"rules"'))

        monkeypatch.setattr(transport, "send", send_with_limit)
        env.reset(seed=1)
        assert env.step(env.unwrapped.layout.actions.index("wait"))[2:4] == (False, True)


def test_finished_games_are_deleted(client):
    with make_vec(client, 3, max_episode_steps=2) as envs, make(client) as env:
        list(run(envs, 0, 20))
        env.reset()
        env.reset()
        assert len(list(client.games())) == 4
    assert list(client.games()) == []


def test_what_was_handed_out_never_changes_and_may_be_written_to(client):
    with make_vec(client, 2, max_episode_steps=3) as envs:
        wanted = [deepcopy(outcome) for outcome in run(envs, 1, 10)]
        kept = list(run(envs, 1, 10))
        envs.reset(seed=99)
        assert same(kept, wanted)
        for outcome, expected in zip(run(envs, 1, 10), wanted, strict=True):
            assert same(outcome, expected)
            outcome[0]["turn"][:] = outcome[0]["score"][:] = 77


def test_a_lost_answer_changes_no_episode(client, relay):
    with make_vec(client, 3) as direct, make_vec(relay, 3) as relayed:
        relay.faults += [None] * 4 + ["lose the answer", None, "lose the request", "be full"]
        assert same(list(run(direct, 2, 8)), list(run(relayed, 2, 8)))
        assert not relay.faults


def test_a_mask_resets_some_games_and_leaves_the_others(client):
    with make_vec(client, 2, render_mode="ansi") as envs:
        envs.reset(seed=[3, 4])
        envs.step(np.full(2, envs.layout.actions.index("wait")))
        observations, info = envs.reset(seed=[None, 8], options={"reset_mask": [False, True]})
        assert observations["turn"].tolist() == [[1], [0]]
        assert info["seed"].tolist() == [3, 8]
        assert [envs.game(i).text() for i in range(2)] == list(envs.render())


def test_more_games_than_a_batch_holds_are_played(client):
    with make_vec(client, 1030) as envs:
        envs.reset(seed=0)
        actions = np.full(1030, envs.layout.actions.index("wait"))
        actions[-1] = envs.layout.actions.index("use 19")
        assert envs.step(actions)[0]["turn"].ravel().tolist() == [1] * 1029 + [0]


def test_environments_run_in_processes_of_their_own():
    with closing(gymnasium.make_vec("Twelvedeep-v1", 2, "async")) as envs:
        assert list(run(envs, 0, 20))[-1][0]["turn"].min() > 0


def test_misuse_gets_a_clear_error(client):
    with pytest.raises(ValueError, match="fighter"):
        make(client, hero_class="bard")
    with make_vec(client, 2) as envs:
        with pytest.raises(twelvedeep.TwelvedeepError, match="reset"):
            envs.step([0, 0])
        envs.reset()
        for actions in ([0], [0, -1], [0, 10_000], [0.5, 1]):
            with pytest.raises(ValueError, match="action"):
                envs.step(actions)
        envs.game(1).delete()
        with pytest.raises(twelvedeep.NotFoundError):
            envs.step([0, 0])
        assert envs.reset()[0] in envs.observation_space


def test_the_name_with_no_version_still_means_rules_1():
    with pytest.warns(UserWarning, match="Twelvedeep-v1"):
        assert gymnasium.make("Twelvedeep", backend="native").unwrapped.rules == 1
