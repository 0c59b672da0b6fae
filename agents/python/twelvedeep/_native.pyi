"""The engine, compiled from agents/native. Options and seeds are text, and answers are JSON."""

from collections.abc import Sequence
from typing import Any, final

from numpy.typing import NDArray

def manual(rules: int, /) -> str:
    """Give what `GET /rules` would."""

def sample(masks: NDArray[Any], numbers: NDArray[Any], /) -> None:
    """Turn each row's random int64, among the bytes of `numbers`, into a legal action."""

@final
class Game:
    def __new__(cls, options: dict[str, str], /) -> Game: ...
    def clone(self) -> Game: ...
    def reseed(self, dice_seed: str, /) -> None: ...
    def answer(self, command: str | None, as_text: bool, /) -> str:
        """Play the command, if there is one, and give the reply."""
    def observe(self, action: str | None, record: NDArray[Any] | bytearray, /) -> None:
        """Play the plain action, if there is one, and write the reply as a record's bytes."""
    def replay(self) -> str: ...
    def advise(self) -> str:
        """Give the reference bot's choice."""

@final
class Stepper:
    def __new__(cls, threads: int, /) -> Stepper: ...
    def step(
        self,
        games: Sequence[Game],
        actions: NDArray[Any],
        records: NDArray[Any],
        outcomes: NDArray[Any],
        /,
    ) -> list[int]:
        """Play an index of the mask in each game, and give the indices of those that have ended.

        It writes the bytes of their records and of their outcomes.
        """
