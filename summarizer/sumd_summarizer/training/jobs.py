"""Work spread over the processor's cores, for a caller that may want to show how far it has come."""

import signal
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
    pool = Parallel(n_jobs=-1, return_as="generator", max_nbytes=None, initializer=_leave_interruptions_to_the_parent)
    results = pool(delayed(work)(*each) for each in arguments)
    try:
        return list(track(stage, results, len(arguments)))
    finally:
        with warnings.catch_warnings(action="ignore"):  # After an interruption, joblib would list the unused work.
            results.close()


def _leave_interruptions_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
