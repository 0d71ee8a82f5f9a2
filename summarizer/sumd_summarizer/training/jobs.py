"""Work spread over the processor's cores, for a caller that may want to show how far it has come."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from joblib import Parallel, delayed

Result = TypeVar("Result")
Track = Callable[[str, Iterator[Any], int], Iterable[Any]]  # Takes a stage's name, results and size; passes them on.


def untracked(stage: str, results: Iterator[Result], size: int) -> Iterator[Result]:
    return results


def spread(
    work: Callable[..., Result], arguments: Sequence[tuple[Any, ...]], stage: str = "", track: Track = untracked
) -> list[Result]:
    """The result for each tuple of arguments, in order."""
    pool = Parallel(n_jobs=-1, return_as="generator", max_nbytes=None, initializer=_follow, initargs=(os.getpid(),))
    results = pool(delayed(work)(*each) for each in arguments)
    try:
        return list(track(stage, results, len(arguments)))
    finally:
        with warnings.catch_warnings(action="ignore"):  # After an interruption, joblib would list the unused work.
            results.close()


def _follow(parent: int) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive one that is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()
