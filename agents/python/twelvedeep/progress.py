"""A line on standard error that tells how far some games have come."""

import sys

_WIDTH = 24


class Progress:
    """A bar in a terminal, and elsewhere a line for each game."""

    def __init__(self, label: str, total: int, *, is_shown: bool = True) -> None:
        self._label = label
        self._total = total
        self._is_shown = is_shown
        self._is_bar = is_shown and sys.stderr.isatty()

    def show(self, done: int, remark: str = "") -> None:
        """Say that so many games are done."""
        if not self._is_shown:
            return
        bar = "#" * (_WIDTH * done // self._total)
        line = f"{self._label} [{bar:.<{_WIDTH}}] {done}/{self._total} games{remark}"
        sys.stderr.write(f"\r{line}\x1b[K" if self._is_bar else f"{line}\n")
        sys.stderr.flush()

    def redraw(self, done: int, remark: str) -> None:
        """Like `show`, but only in a terminal, so it may be called often."""
        if self._is_bar:
            self.show(done, remark)

    def say(self, line: str) -> None:
        """Write a line in the bar's place."""
        if self._is_shown:
            sys.stderr.write(f"\r{line}\x1b[K\n" if self._is_bar else f"{line}\n")

    def end(self) -> None:
        """Leave the bar's line."""
        if self._is_bar:
            sys.stderr.write("\n")
