"""Work done once for each object."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

Owner = TypeVar("Owner")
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


def once_with(compute: Callable[[Tool, Owner], Value]) -> Callable[[Tool, Owner], Value]:
    """For a method of a long-lived object, such as a model: the result is kept on the argument, not on `self`."""
    key = f"{compute.__module__}.{compute.__qualname__}"

    @wraps(compute)
    def remembered(tool: Tool, owner: Owner) -> Value:
        known = vars(owner).setdefault(key, {})
        if tool not in known:
            known[tool] = compute(tool, owner)
        return cast(Value, known[tool])

    return remembered


def once_each(compute: Callable[[Owner, int], Value]) -> Callable[[Owner, int], Value]:
    """For a function of one of an object's parts, such as a document's sentence."""
    results = once(wraps(compute)(lambda owner: dict[int, Value]()))

    @wraps(compute)
    def remembered(owner: Owner, part: int) -> Value:
        known = results(owner)
        if part not in known:
            known[part] = compute(owner, part)
        return known[part]

    return remembered
