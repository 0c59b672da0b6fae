"""The Gymnasium environments `Twelvedeep-v1` and `Twelvedeep-v2`. They need the extra `gym`."""

from twelvedeep.gym.demonstrations import Demonstration, demonstration
from twelvedeep.gym.env import TwelvedeepEnv, TwelvedeepEnvV2
from twelvedeep.gym.layout import Layout, Observation
from twelvedeep.gym.sampling import random_actions
from twelvedeep.gym.vector import TwelvedeepVectorEnv, TwelvedeepVectorEnvV2

__all__ = [
    "Demonstration",
    "Layout",
    "Observation",
    "TwelvedeepEnv",
    "TwelvedeepEnvV2",
    "TwelvedeepVectorEnv",
    "TwelvedeepVectorEnvV2",
    "demonstration",
    "random_actions",
]
