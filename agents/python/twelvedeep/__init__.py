"""Play Twelvedeep from Python. If Gymnasium is installed, this registers its environments."""

from importlib.util import find_spec

from twelvedeep.client import Client, Game
from twelvedeep.danger import safe_moves, threatened_tiles, threats
from twelvedeep.errors import (
    AccessError,
    ApiError,
    GameEndedError,
    InvalidRequestError,
    LocalServerError,
    NativeUnavailableError,
    NotFoundError,
    QuotaError,
    RefusedError,
    ScorecardClosedError,
    StaleTurnError,
    TransportError,
    TwelvedeepError,
    UnavailableError,
)
from twelvedeep.evaluation import evaluate
from twelvedeep.local import local_server
from twelvedeep.native import NativeGame

__version__ = "1.0.0"

__all__ = [
    "AccessError",
    "ApiError",
    "Client",
    "Game",
    "GameEndedError",
    "InvalidRequestError",
    "LocalServerError",
    "NativeGame",
    "NativeUnavailableError",
    "NotFoundError",
    "QuotaError",
    "RefusedError",
    "ScorecardClosedError",
    "StaleTurnError",
    "TransportError",
    "TwelvedeepError",
    "UnavailableError",
    "evaluate",
    "local_server",
    "safe_moves",
    "threatened_tiles",
    "threats",
]

if find_spec("gymnasium") is not None:
    import gymnasium

    gymnasium.register(
        "Twelvedeep-v1",
        entry_point="twelvedeep.gym:TwelvedeepEnv",
        vector_entry_point="twelvedeep.gym:TwelvedeepVectorEnv",
        max_episode_steps=100_000,
    )
    gymnasium.register(
        "Twelvedeep-v2",
        entry_point="twelvedeep.gym:TwelvedeepEnvV2",
        vector_entry_point="twelvedeep.gym:TwelvedeepVectorEnvV2",
        max_episode_steps=100_000,
    )
    # Otherwise Gymnasium would warn that v1 is out of date, and give v2 for the bare name.
    gymnasium.spec("Twelvedeep-v2").version = None
