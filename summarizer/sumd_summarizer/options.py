"""The options of a summary, checked once, wherever they came from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike, fspath
from typing import Any, Self

from sumd_summarizer.errors import OptionError

LENGTHS = ("sentences", "words", "ratio", "chars", "by_section")


@dataclass(frozen=True)
class Options:
    sentences: int | None = None
    words: int | None = None
    ratio: float | None = None
    chars: int | None = None
    by_section: bool = False
    format: str | None = None
    language: str | None = None
    title: str | None = None
    keywords: tuple[str, ...] = ()
    query: str | None = None
    model: str = "default"
    explain: bool = False
    all: bool = False

    @classmethod
    def parse(cls, *layers: Mapping[str, object]) -> Self:
        """Options from layers of plain values. A later layer wins, and any length in it replaces an earlier one."""
        merged: dict[str, Any] = {}
        for layer in layers:
            values = {name: _checked(name, value) for name, value in layer.items() if value is not None}
            lengths = [name for name in LENGTHS if values.get(name)]
            if len(lengths) > 1:
                raise OptionError(f"choose one length, not both {lengths[0]} and {lengths[1]}")
            if lengths:
                merged = {name: value for name, value in merged.items() if name not in LENGTHS}
            merged |= values
        return cls(**merged)

    @property
    def for_appraisal(self) -> "Options":
        """Only the options that change the sentences' scores; the others just pick among the sentences."""
        return Options(
            format=self.format,
            language=self.language,
            title=self.title,
            keywords=self.keywords,
            query=self.query,
            model=self.model,
        )


def _checked(name: str, value: object) -> object:
    if name not in _CHECKS:
        raise OptionError(f"unknown option {name!r}")
    check, expected = _CHECKS[name]
    try:
        return check(value)
    except (TypeError, ValueError, OverflowError):
        raise OptionError(f"{name} must be {expected}, not {value!r}") from None


def _count(value: Any) -> int:
    if isinstance(value, bool) or int(value) != float(value) or int(value) < 1:
        raise ValueError
    return int(value)


def _share(value: Any) -> float:
    share = float(value[:-1]) / 100 if isinstance(value, str) and value.endswith("%") else float(value)
    if isinstance(value, bool) or not 0 < share <= 1:
        raise ValueError
    return share


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value.encode(errors="replace").decode()  # A command line can hold half of a surrogate pair.


def _words(value: Any) -> tuple[str, ...]:
    words = map(_text, value.split(",") if isinstance(value, str) else value)
    return tuple(word.strip() for word in words if word.strip())


def _model(value: object) -> str:
    name = fspath(value) if isinstance(value, PathLike) else value
    if not isinstance(name, str) or not name:
        raise TypeError
    return name


_CHECKS: dict[str, tuple[Callable[[Any], object], str]] = {
    **dict.fromkeys(("sentences", "words", "chars"), (_count, "a whole number from 1")),
    **dict.fromkeys(("by_section", "explain", "all"), (_flag, "true or false")),
    **dict.fromkeys(("format", "language", "title", "query"), (_text, "text")),
    "ratio": (_share, "above 0 and at most 1, such as 0.2 or 20%"),
    "keywords": (_words, "words separated by commas"),
    "model": (_model, "a name or a path"),
}
