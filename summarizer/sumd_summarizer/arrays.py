"""Array types, and the few array idioms that every layer shares."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Numbers = NDArray[Any]
Span = tuple[int, int]

Item = TypeVar("Item", bound=Hashable)


def numbered(items: Iterable[Item]) -> tuple[list[Item], Ints]:
    """The distinct items in order of first appearance, and each item's place among them."""
    numbers: defaultdict[Item, int] = defaultdict(count().__next__)
    places = np.fromiter(map(numbers.__getitem__, items), np.int32)
    return list(numbers), places


def offsets_of(sizes: Numbers | list[int]) -> Ints:
    """Where each of several runs starts when they are laid end to end, and then where the last one ends."""
    offsets = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=offsets[1:])
    return offsets


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """`arange(start, start + size)` for each pair, end to end."""
    offsets = offsets_of(sizes)
    return np.arange(offsets[-1]) + np.repeat(starts - offsets[:-1], sizes)


def ratio(top: Numbers, bottom: Numbers | float) -> Floats:
    """`top / bottom`, and 0 where `bottom` is 0."""
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=np.not_equal(bottom, 0))


def standardised(values: Numbers) -> Floats:
    """Standard deviations from the mean; all 0 when the values differ by rounding alone."""
    spread = float(np.std(values))
    return ratio(values - np.mean(values), spread if spread > 1e-9 else 0.0)


def top(values: Numbers, size: int) -> Bools:
    """Flag so many of the largest values; of equals, the first."""
    flags = np.zeros(len(values), bool)
    flags[np.argsort(-values, kind="stable")[:size]] = True
    return flags


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
