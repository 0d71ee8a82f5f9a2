"""Work done once for each object."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

Owner = TypeVar("Owner")
Key = TypeVar("Key")
Tool = TypeVar("Tool")
Value = TypeVar("Value")


def once(compute: Callable[[Owner], Value]) -> Callable[[Owner], Value]:
    """Keep a function's result on its argument, so that the two are freed together.

    On Python 3.11, `functools.cached_property` has one lock for all instances, so a long text would stall the rest.
    """
    key = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def remembered(owner: Owner) -> Value:
        known = vars(owner)
        if key not in known:
            known[key] = compute(owner)
        return cast(Value, known[key])

    return remembered


def once_each(compute: Callable[[Owner, Key], Value]) -> Callable[[Owner, Key], Value]:
    """Keep a result for each second argument, such as a sentence's number, on the first."""
    results = once(wraps(compute)(lambda owner: dict[Key, Value]()))

    @wraps(compute)
    def remembered(owner: Owner, key: Key) -> Value:
        known = results(owner)
        if key not in known:
            known[key] = compute(owner, key)
        return known[key]

    return remembered


def once_with(compute: Callable[[Tool, Owner], Value]) -> Callable[[Tool, Owner], Value]:
    """For a method of a long-lived object, such as a model: the result is kept on the argument, not on `self`."""
    remembered = once_each(wraps(compute)(lambda owner, tool: compute(tool, owner)))
    return wraps(compute)(lambda tool, owner: remembered(owner, tool))
