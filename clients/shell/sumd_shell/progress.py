"""A progress bar on stderr, shown only on a terminal and only once a run has taken a while."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sumd_shell.terminal import is_terminal

DELAY_SECONDS = 1
WIDTH = 30


class Progress:
    def __init__(self, total: int, unit: str = "files") -> None:
        self._unit = unit
        self._total = total
        self._done = 0
        self._due = time.monotonic() + DELAY_SECONDS
        self._visible = False

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._erase()

    @contextmanager
    def step(self) -> Iterator[None]:
        """Counts one input, with the bar out of the way of what is printed for it."""
        self._erase()
        yield
        self._done += 1
        if self._done < self._total and time.monotonic() > self._due and is_terminal(sys.stderr):
            bar = ("█" * (WIDTH * self._done // self._total)).ljust(WIDTH, "░")
            print(f"{bar} {self._done}/{self._total} {self._unit}", end="", file=sys.stderr, flush=True)
            self._visible = True

    def _erase(self) -> None:
        if self._visible:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._visible = False
