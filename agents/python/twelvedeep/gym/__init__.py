"""The Gymnasium environment `Twelvedeep-v1`, which plays rules 1. It needs the extra `gym`."""

from twelvedeep.gym.env import TwelvedeepEnv
from twelvedeep.gym.layout import Layout, Observation
from twelvedeep.gym.vector import TwelvedeepVectorEnv

__all__ = ["Layout", "Observation", "TwelvedeepEnv", "TwelvedeepVectorEnv"]
