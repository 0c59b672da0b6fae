"""The examples that learn, run briefly as a user would run them. `make bench-learning` scores."""

import json
import os
import subprocess
import sys
from contextlib import closing

import gymnasium
import numpy as np
import pytest
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env

import twelvedeep
from agents.examples.learning import ppo
from twelvedeep.gym import TwelvedeepVectorEnvV2

IDS = ["twelvedeep:Twelvedeep-v1", "twelvedeep:Twelvedeep-v2"]


def run(example, *arguments, **variables):
    command = [sys.executable, f"agents/examples/learning/{example}", *arguments]
    return subprocess.check_output(command, env=os.environ | variables, text=True, timeout=200)


def run_ppo(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["ppo.py", *map(str, arguments)])
        ppo.main()
    return torch.load(arguments[0], weights_only=True)


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    path = tmp_path_factory.mktemp("ppo") / "policy.pt"
    run_ppo(path, "--steps=8192", "--games=32", "--width=32", "--max-turns=50")
    return path


def test_a_resumed_run_goes_on_from_what_was_saved(checkpoint, tmp_path):
    copy = tmp_path / "copy.pt"
    copy.write_bytes(checkpoint.read_bytes())
    before = torch.load(copy, weights_only=True)
    after = run_ppo(copy, "--resume", "--steps=9216", "--learning-rate=1e-6")
    assert (before["steps"], after["steps"]) == (8192, 9216)
    assert after["settings"] == before["settings"] | {"steps": 9216, "learning_rate": 1e-6}
    assert after["curve"][: len(before["curve"])] == before["curve"] != []
    updates = [saved["optimizer"]["state"][0]["step"] for saved in (before, after)]
    assert updates[1] == updates[0] * 9 / 8
    change = (after["policy"]["actor.weight"] - before["policy"]["actor.weight"]).abs().max()
    assert 0 < change < 1e-5


def test_a_checkpoint_is_not_overwritten_or_resumed_from_nothing(checkpoint, tmp_path, capsys):
    before = checkpoint.read_bytes()
    for arguments, message in [
        ([checkpoint], "Add --resume"),
        ([tmp_path / "none.pt", "--resume"], "does not exist"),
    ]:
        with pytest.raises(SystemExit):
            run_ppo(*arguments)
        assert message in capsys.readouterr().err
    assert checkpoint.read_bytes() == before


def test_advantages_do_not_reach_past_the_end_of_a_game():
    rewards, goes_on = torch.tensor([[1.0, 2, 4], [1, 0, 1]])
    values = torch.tensor([1.0, 4, 2, 8])
    settings = ppo.Settings(discount=0.5, gae_lambda=0.5)
    assert ppo.estimate_advantages(rewards, values, goes_on, settings).tolist() == [1.5, -2, 6]


def test_each_action_of_a_policy_takes_a_turn_so_that_its_games_end():
    torch.manual_seed(0)
    envs = TwelvedeepVectorEnvV2(64, "any", first_floor=3, autoreset_mode="SameStep")
    policy = ppo.Policy(envs.layout, width=8)
    seen, _ = envs.reset(seed=0)
    for _ in range(300):
        seen, _, terminated, _, info = envs.step(policy.act(seen))
        assert (terminated | (info["turns"] > 0)).all()


def test_a_checkpoint_finishes_every_sealed_game_of_a_challenge(checkpoint, tmp_path):
    terms = {"name": "short", "rules": 2, "games_per_class": 1, "max_turns": 200, "hours": 1}
    (tmp_path / "challenges.json").write_text(json.dumps({"challenges": [terms]}))
    with twelvedeep.local_server("--challenges", str(tmp_path / "challenges.json")) as client:
        flags = ["--challenge=short", "--agent=ppo 1"]
        printed = run("enter.py", checkpoint, *flags, TWELVEDEEP_URL=client.url)
        card = client.scorecard(printed.split()[1].rstrip(":"))
    assert (card["status"], card["agent"], len(card["games"])) == ("closed", "ppo 1", 4)
    assert {game["status"] for game in card["games"]} <= {"game_over", "timed_out", "victory"}


def test_the_stable_baselines_example_trains_and_saves(tmp_path):
    assert "policy_gradient_loss" in run("sb3.py", tmp_path / "model.zip", "4096")
    assert PPO.load(tmp_path / "model.zip").num_timesteps == 4096


# It advises flattening whatever is neither a vector nor an image, which its own policies do.
@pytest.mark.filterwarnings("ignore:Your observation .* has an unconventional shape")
@pytest.mark.parametrize("name", IDS)
def test_the_checker_of_stable_baselines_passes(name):
    with gymnasium.make(name) as env:
        check_env(env)


@pytest.mark.parametrize("name", IDS)
def test_stable_baselines_makes_a_vector_that_steps_renders_and_gives_masks(name):
    with closing(make_vec_env(name, 2, seed=0)) as envs:
        envs.reset()
        masks = np.stack(envs.env_method("action_masks"))  # as MaskablePPO asks for them
        assert masks.shape == (2, envs.action_space.n)
        *_, infos = envs.step(masks.argmax(1))
        assert [info["refused"] for info in infos] == [False, False]
        assert envs.render().shape[2] == 3
