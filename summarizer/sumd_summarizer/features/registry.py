"""What a feature is, and the one table of them. Stored models name their features, so a name is never reused."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import wraps

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Numbers, standardised
from sumd_summarizer.memo import once


class Group(StrEnum):
    """The reasons that a reader is shown. Each sums several features."""

    POSITION = "position"
    PARAGRAPH = "paragraph"
    SECTION = "section"
    TITLE = "title"
    KEY_WORDS = "key_words"
    THEMES = "themes"
    NOVELTY = "novelty"
    CONTEXT = "context"
    WORDING = "wording"
    FORM = "form"
    LENGTH = "length"
    DETAILS = "details"
    QUERY = "query"


@dataclass(frozen=True)
class Case:
    """One feature of one sentence, to be put into words."""

    document: Document
    sentence: int
    value: float
    helps: bool  # It does not count against the sentence.


Measure = Callable[[Document], Numbers]
Describe = Callable[[Case], str]


@dataclass(frozen=True)
class Feature:
    name: str
    group: Group
    measure: Measure
    describe: Describe
    english_only: bool = False
    rises: bool = False  # More of it never lowers a score, for learners that can promise so.

    def applies_to(self, document: Document) -> bool:
        return document.language.is_english or not self.english_only

    def values(self, document: Document) -> Numbers:
        return self.measure(document) if self.applies_to(document) else np.zeros(len(document))

    def relative(self) -> "Feature":
        """The same feature, measured against the other sentences of the text."""
        measure = wraps(self.measure)(lambda document: standardised(self.measure(document)))
        return replace(self, name=f"{self.name}_in_text", measure=measure)


REGISTRY: dict[str, Feature] = {}


def feature(
    group: Group, describe: Describe, *, english_only: bool = False, rises: bool = False, relative: bool = False
) -> Callable[[Measure], Measure]:
    """Register a function from a document to one value for each sentence, under the function's name."""

    def register(measure: Measure) -> Measure:
        plain = Feature(measure.__name__, group, once(measure), describe, english_only, rises)
        for added in (plain, plain.relative()) if relative else (plain,):
            if REGISTRY.setdefault(added.name, added) is not added:
                raise ValueError(f"two features are named {added.name}")
        return plain.measure

    return register
