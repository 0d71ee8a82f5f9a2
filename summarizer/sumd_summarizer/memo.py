"""Work done once for each object."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

Owner = TypeVar("Owner")
Value = TypeVar("Value")


def once(compute: Callable[[Owner], Value]) -> Callable[[Owner], Value]:
    """Keep a function's result on its argument, so that the two are freed together.

    `functools.cached_property` will not do: on Python 3.11 all instances share one lock, so a long text stalls the rest.
    """
    key = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def remembered(owner: Owner) -> Value:
        known = vars(owner)
        if key not in known:
            known[key] = compute(owner)
        return cast(Value, known[key])

    return remembered
