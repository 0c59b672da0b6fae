"""What a run has spent, and whether it may go on."""

import threading
from dataclasses import dataclass

from twelvedeep.errors import TwelvedeepError


class CapError(TwelvedeepError):
    """The run has used its calls or its tokens."""


@dataclass
class Usage:
    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    """Those of the input that the endpoint had cached."""
    output_tokens: int = 0
    estimated_calls: int = 0
    """Those whose tokens the endpoint did not count."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


class Budget:
    """Shared by all the games of a run."""

    def __init__(self, most_calls: int, most_tokens: int) -> None:
        self.usage = Usage()
        self._most_calls = most_calls
        self._most_tokens = most_tokens
        self._lock = threading.Lock()

    def check(self) -> None:
        """Raise CapError unless there is room for a call."""
        if self.usage.calls >= self._most_calls:
            raise CapError(f"The run has reached --max-calls {self._most_calls}.")
        if self.usage.tokens >= self._most_tokens:
            raise CapError(f"The run has reached --max-tokens {self._most_tokens}.")

    def begin_call(self) -> None:
        """Count a call that is about to be made, or raise CapError."""
        with self._lock:
            self.check()
            self.usage.calls += 1

    def end_call(self, spent: Usage) -> None:
        """Count its tokens."""
        with self._lock:
            self.usage.input_tokens += spent.input_tokens
            self.usage.cached_tokens += spent.cached_tokens
            self.usage.output_tokens += spent.output_tokens
            self.usage.estimated_calls += spent.estimated_calls
