"""Enters a checkpoint of ppo.py in a challenge, on the server that $TWELVEDEEP_URL names.

    python enter.py policy.pt --agent "my-ppo 1"

To enter is to publish: anyone with a key to that server may read the scorecard.
"""

import argparse
from contextlib import closing
from pathlib import Path

from ppo import load_policy

import twelvedeep
from twelvedeep.gym import TwelvedeepVectorEnvV2


def main() -> None:
    parser = argparse.ArgumentParser(description="Enter a trained policy in a challenge.")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--challenge", default="sprint")
    parser.add_argument("--agent", required=True, help="its name on the leaderboard")
    arguments = parser.parse_args()

    with (
        twelvedeep.Client() as client,
        closing(TwelvedeepVectorEnvV2(url=client.url, max_episode_steps=None)) as envs,
    ):
        policy = load_policy(arguments.checkpoint, envs.layout)

        def play(game: twelvedeep.Game) -> None:
            """Each legal action takes a turn, so the game's limit of turns ends any dithering."""
            seen, _ = envs.reset(options={"game": game.id})
            has_ended = False
            while not has_ended:
                seen, _, terminated, truncated, _ = envs.step(policy.act(seen))
                has_ended = terminated[0] or truncated[0]

        card = twelvedeep.evaluate(play, arguments.challenge, arguments.agent, client=client)
    print(f"Scorecard {card['id']}: {card['result']}")


if __name__ == "__main__":
    main()
