"""Masked PPO on Twelvedeep-v2, from scratch, with the change in score as its only reward.

    python ppo.py policy.pt             # train; --help lists the settings
    python ppo.py policy.pt --resume    # go on after Ctrl-C, or further with --steps

It needs twelvedeep[gym], torch and tqdm.
"""

import argparse
from collections import deque
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import mse_loss
from tqdm import tqdm

from twelvedeep.gym import Layout, Observation, TwelvedeepVectorEnvV2

Array = NDArray[Any]


@dataclass(frozen=True)
class Settings:
    """Each is a flag. The task is that of the challenge `sprint`."""

    last_floor: int = 3
    max_turns: int = 3000
    seed: int = 1
    steps: int = 4_000_000
    games: int = 256  # played side by side
    horizon: int = 32  # steps of each game between updates
    epochs: int = 2
    minibatch: int = 1024
    width: int = 128
    learning_rate: float = 2e-3  # falls to 0 over the run
    discount: float = 0.997
    gae_lambda: float = 0.8
    clip: float = 0.2
    value_weight: float = 0.5
    entropy_weight: float = 0.01
    reward_scale: float = 2e-4


class Inputs(NamedTuple):
    """What the network reads, with a row for each game."""

    features: Tensor
    mask: Tensor  # which choices are legal
    outputs: Tensor  # which of the actor's outputs scores each choice


class Encoder:
    """Turns observations into inputs. The choices are the actions that name no target."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        boxes: Any = layout.space()
        self.highs = {name: box.high.astype(np.float32) for name, box in boxes.items()}
        self.choices = np.flatnonzero(np.array(layout.targets) < 0)
        names = [layout.actions[action] for action in self.choices]
        # `use 3` means whatever is in slot 3. So the actor has an output for each choice, and then
        # one for each such verb with each kind of item, which scores those choices instead.
        verbs, kinds = ("use", "equip", "drop"), len(layout.values["backpack"])
        slots = range(len(self.highs["backpack"]))
        self.slot_choices = np.array([[names.index(f"{v} {s}") for s in slots] for v in verbs])
        self.other_choices = np.setdiff1d(range(len(names)), self.slot_choices)
        self.verb_outputs = len(names) + kinds * np.arange(len(verbs))[:, None]
        self.output_count = len(names) + kinds * len(verbs)
        example = {name: box.low[None] for name, box in boxes.items()}
        self.feature_count = self(example).features.shape[1]

    def __call__(self, seen: Observation) -> Inputs:
        mask = seen["action_mask"][:, self.choices] != 0
        outputs = np.tile(np.arange(len(self.choices)), (len(mask), 1))
        outputs[:, self.slot_choices] = self.verb_outputs + seen["backpack"][:, None]
        parts = [*self.describe(seen), mask[:, self.other_choices]]
        features = np.hstack([part.reshape(len(mask), -1) for part in parts], dtype=np.float32)
        return Inputs(*map(torch.from_numpy, (features, mask, outputs)))

    def describe(self, seen: Observation) -> list[Array]:
        """Give the hero and the nearest monsters. The map is left to `explore` and `descend`."""
        labels, values = self.layout.labels, self.layout.values
        hero = {name: seen["hero"][:, [i]] for i, name in enumerate(labels["hero"])}
        foe = {name: seen["monsters"][:, 0, [i]] for i, name in enumerate(labels["monsters"])}
        return [
            *(seen[name] / self.highs[name] for name in ("hero", "feature_uses", "spell_slots")),
            (seen["monsters"] / self.highs["monsters"])[:, :3],
            seen["monsters"][:, :5, 0] > 0,
            seen["conditions"] > 0,
            seen["threat"][:, 6:9, 6:9] > 0,  # the tiles around the hero
            seen["monster_kind"][:, 6:9, 6:9] > 0,
            # Kinds are one-hot.
            *(hero[k] == np.arange(len(values[f"hero.{k}"])) for k in ("class", "interaction")),
            *(foe[k] == np.arange(len(values[f"monsters.{k}"])) for k in ("kind", "champion")),
            # Where a small difference matters, a number is also a row of thresholds.
            hero["level"] > np.arange(1, 5),
            hero["floors_left"] > np.arange(2),
            hero["hp_percent"] > np.arange(20, 100, 15),
            *(foe[axis] > np.arange(-2, 2) for axis in ("ahead", "right")),
        ]


class Policy(nn.Module):
    """An actor and a critic on one small trunk."""

    def __init__(self, layout: Layout, width: int) -> None:
        super().__init__()
        self.encode = Encoder(layout)
        self.trunk = nn.Sequential(
            nn.Linear(self.encode.feature_count, width),
            nn.LayerNorm(width),
            nn.ReLU(),
            nn.Linear(width, width),
            nn.ReLU(),
        )
        self.actor = nn.Linear(width, self.encode.output_count)
        self.critic = nn.Linear(width, 1)
        nn.init.zeros_(self.actor.weight)  # so that it starts with every legal choice alike
        nn.init.zeros_(self.actor.bias)

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """Give the log-probability of each choice, and the value of the state."""
        hidden = self.trunk(inputs.features)
        logits = self.actor(hidden).gather(1, inputs.outputs).masked_fill(~inputs.mask, -1e9)
        return logits.log_softmax(1), self.critic(hidden).squeeze(1)

    @torch.no_grad()
    def act(self, seen: Observation) -> Array:
        """Draw a legal action for each game of a vector environment."""
        log_probs, _ = self(self.encode(seen))
        actions: Array = self.encode.choices[draw(log_probs).numpy()]
        return actions


def draw(log_probs: Tensor) -> Tensor:
    return torch.multinomial(log_probs.softmax(1), 1).squeeze(1)


class Rollout(NamedTuple):
    """Experience, with a row for each step."""

    inputs: Inputs
    choices: Tensor
    log_probs: Tensor
    advantages: Tensor
    returns: Tensor


class Player:
    """Keeps the games going, and the scores of the last to end."""

    def __init__(self, settings: Settings, seed: int) -> None:
        self.envs = TwelvedeepVectorEnvV2(
            settings.games,
            hero_class="any",
            last_floor=settings.last_floor,
            max_turns=settings.max_turns,
            autoreset_mode="SameStep",
        )
        self.seen, _ = self.envs.reset(seed=seed)
        self.scores: deque[float] = deque(maxlen=1000)

    @torch.no_grad()
    def collect(self, policy: Policy, settings: Settings) -> Rollout:
        shape = (settings.horizon, settings.games)
        rewards, goes_on, chosen_log_probs = torch.zeros(3, *shape)
        choices = torch.zeros(shape, dtype=torch.int64)
        values = torch.zeros(settings.horizon + 1, settings.games)
        inputs = []
        for step in range(settings.horizon):
            inputs.append(policy.encode(self.seen))
            log_probs, values[step] = policy(inputs[step])
            choices[step] = draw(log_probs)
            chosen_log_probs[step] = log_probs.gather(1, choices[step, :, None]).squeeze(1)
            actions = policy.encode.choices[choices[step].numpy()]
            self.seen, reward, terminated, truncated, info = self.envs.step(actions)
            # The limit of turns is part of the task, so nothing is owed after it either.
            ended = terminated | truncated
            rewards[step] = torch.from_numpy(reward * settings.reward_scale)
            goes_on[step] = torch.from_numpy(~ended)
            if ended.any():
                self.scores.extend(info["final_info"]["score"][ended].tolist())
        _, values[-1] = policy(policy.encode(self.seen))
        advantages = estimate_advantages(rewards, values, goes_on, settings)
        columns = (choices, chosen_log_probs, advantages, advantages + values[:-1])
        joined = Inputs(*map(torch.cat, zip(*inputs, strict=True)))
        return Rollout(joined, *(column.flatten() for column in columns))


def estimate_advantages(
    rewards: Tensor, values: Tensor, goes_on: Tensor, settings: Settings
) -> Tensor:
    """Generalised advantage estimation. `values` has one more row, for the state that follows."""
    discounts = settings.discount * goes_on
    advantages = rewards + discounts * values[1:] - values[:-1]
    for step in reversed(range(len(rewards) - 1)):
        advantages[step] += settings.gae_lambda * discounts[step] * advantages[step + 1]
    return advantages


def measure_loss(policy: Policy, rollout: Rollout, rows: Tensor, settings: Settings) -> Tensor:
    """PPO's clipped objective on some rows, with the critic's error and a bonus for entropy."""
    log_probs, values = policy(Inputs(*(each[rows] for each in rollout.inputs)))
    chosen = log_probs.gather(1, rollout.choices[rows, None]).squeeze(1)
    ratios = (chosen - rollout.log_probs[rows]).exp()
    clipped = ratios.clamp(1 - settings.clip, 1 + settings.clip)
    advantages = rollout.advantages[rows]
    advantages = (advantages - advantages.mean()) / (advantages.std(correction=0) + 1e-8)
    gain = torch.min(ratios * advantages, clipped * advantages).mean()
    entropy = -(log_probs.softmax(1) * log_probs).sum(1).mean()
    error = mse_loss(values, rollout.returns[rows])
    loss: Tensor = settings.value_weight * error - gain - settings.entropy_weight * entropy
    return loss


def improve(
    policy: Policy, optimizer: torch.optim.Optimizer, rollout: Rollout, settings: Settings
) -> None:
    for _ in range(settings.epochs):
        for rows in torch.split(torch.randperm(len(rollout.choices)), settings.minibatch):
            optimizer.zero_grad()
            torch.autograd.backward(measure_loss(policy, rollout, rows, settings))
            nn.utils.clip_grad_norm_(policy.parameters(), 0.5)
            optimizer.step()


def train(path: Path, settings: Settings, saved: dict[str, Any] | None) -> None:
    """Train up to `settings.steps`, and save after each update. A resumed run starts new games."""
    steps, curve = (saved["steps"], saved["curve"]) if saved else (0, [])
    torch.manual_seed(settings.seed + steps)
    player = Player(settings, seed=int(torch.randint(2**62, ())))
    policy = Policy(player.envs.layout, settings.width)
    optimizer = torch.optim.Adam(policy.parameters(), eps=1e-5, fused=True)
    if saved:
        policy.load_state_dict(saved["policy"])
        optimizer.load_state_dict(saved["optimizer"])
    with tqdm(total=settings.steps, initial=steps, unit="step", unit_scale=True) as bar:
        while steps < settings.steps:
            optimizer.param_groups[0]["lr"] = settings.learning_rate * (1 - steps / settings.steps)
            rollout = player.collect(policy, settings)
            improve(policy, optimizer, rollout, settings)
            steps += len(rollout.choices)
            if player.scores:
                curve.append((steps, fmean(player.scores)))
                bar.set_postfix_str(f"score {curve[-1][1]:,.0f}", refresh=False)
            bar.update(min(steps, settings.steps) - bar.n)
            checkpoint = {"settings": asdict(settings), "steps": steps, "curve": curve}
            checkpoint |= {"policy": policy.state_dict(), "optimizer": optimizer.state_dict()}
            draft = path.with_name(f"{path.name}.part")  # so that Ctrl-C leaves a whole one
            torch.save(checkpoint, draft)
            draft.replace(path)


def load_policy(path: Path, layout: Layout) -> Policy:
    saved = torch.load(path, weights_only=True)
    policy = Policy(layout, saved["settings"]["width"])
    policy.load_state_dict(saved["policy"])
    return policy


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy with masked PPO.")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--resume", action="store_true", help="go on, with the saved settings")
    for field in fields(Settings):
        flag = "--" + field.name.replace("_", "-")
        parser.add_argument(flag, type=field.type, metavar="N", help=f"default: {field.default}")
    given = {name: each for name, each in vars(parser.parse_args()).items() if each is not None}
    path, resumes = given.pop("checkpoint"), given.pop("resume")
    if path.exists() != resumes:
        parser.error(f"{path} does not exist." if resumes else f"{path} exists. Add --resume.")
    saved = torch.load(path, weights_only=True) if resumes else None
    torch.set_num_threads(1)  # a larger network may gain from more
    train(path, Settings(**(saved["settings"] if saved else {}) | given), saved)


if __name__ == "__main__":
    main()
