"""What a summary is: immutable values with the fields of `sumd --json`."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Reason:
    """One part of a sentence's score. In `description`, asterisks enclose the words quoted from the text."""

    feature: str
    contribution: float
    description: str


@dataclass(frozen=True, kw_only=True)
class Sentence:
    start: int
    end: int
    line: int
    column: int
    section: str | None
    text: str
    selected: bool
    rank: int
    score: float
    speaker: str | None = None
    page: int | None = None
    spans: tuple[tuple[int, int], ...] | None = None  # Only where something interrupts the sentence.
    # The rest come with an explanation.
    base: float | None = None
    reasons: tuple[Reason, ...] | None = None  # Every feature; with `base` they add up to `score`.
    why: tuple[Reason, ...] | None = None  # The same in groups, strongest first, for people to read.
    note: str | None = None  # What decided beyond the score, such as "repeats line 12".


@dataclass(frozen=True, kw_only=True)
class Summary:
    source: str | None
    format: str
    model: str
    language: str
    title: str | None
    total: int  # How many sentences there were to choose from.
    sentences: tuple[Sentence, ...]
    warnings: tuple[str, ...] = ()
    extracted_text: str | None = None


def as_json(value: Summary | Sentence | Reason) -> dict[str, Any]:
    """The JSON object for a result. A field that does not apply is left out."""
    fields = {name: field for name, field in vars(value).items() if field is not None or name in _NULLABLE}
    return fields | {name: [as_json(part) for part in fields[name]] for name in _NESTED if name in fields}


_NULLABLE = ("source", "title", "section")
_NESTED = ("sentences", "reasons", "why")
