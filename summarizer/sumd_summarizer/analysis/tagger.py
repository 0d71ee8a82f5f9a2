"""English word classes, from a linear model over each token and two neighbours on either side."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import chain, repeat

import numpy as np

from sumd_summarizer import data
from sumd_summarizer.analysis.words import Words
from sumd_summarizer.arrays import Floats, Ints

PATH = data.FOLDER / "tagger.npz"
REACH = 2
WINDOW = range(-REACH, REACH + 1)
EDGE = ("edge",) * 5  # The traits of the padding between sentences.


class Tag(IntEnum):
    OTHER = 0
    NOUN = 1
    NAME = 2
    VERB = 3  # With a tense, or modal.
    BASE_VERB = 4
    PARTICIPLE = 5
    ADJECTIVE = 6


def traits(words: Words, wordnet_classes: Ints) -> list[tuple[str, ...]]:
    """What the tagger sees of each spelling, and then of the padding."""
    classes = wordnet_classes[words.form_of_spelling].tolist()
    forms = map(words.forms.__getitem__, words.form_of_spelling.tolist())
    seen = (
        (f"={form}", f"-{form[-3:]}", f"~{form[-2:]}", f"#{kind}", _shape(spelling, kind))
        for spelling, form, kind in zip(words.spellings, forms, classes, strict=True)
    )
    return [*seen, EDGE]


def _shape(spelling: str, wordnet_class: int) -> str:
    if not spelling.isalpha():
        return "mixed" if spelling[0].isalpha() else "digit" if spelling[0].isdigit() else "mark"
    case = "lower" if spelling.islower() else "title" if spelling.istitle() else "upper"
    return case if wordnet_class else f"{case} unknown"


def padded(words: Words) -> tuple[Ints, Ints]:
    """The tokens' spellings with padding around each sentence, and where each token stands among them."""
    places = np.arange(len(words.line)) + REACH * (words.line + 1)
    spellings = np.full(len(places) + REACH * (len(words) + 1), len(words.spellings), np.int32)
    spellings[places] = words.spelling
    return spellings, places


@dataclass(frozen=True)
class Tagger:
    rows: dict[str, int]  # Row 0 is for traits never seen, and holds zeros.
    weights: Floats  # Place in the window, row, tag.

    def tag(self, words: Words, wordnet_classes: Ints) -> Ints:
        """A tag for each token."""
        seen = chain.from_iterable(traits(words, wordnet_classes))
        rows = np.fromiter(map(self.rows.get, seen, repeat(0)), np.int32).reshape(-1, len(EDGE))
        spellings, places = padded(words)
        votes = np.zeros((len(places), len(Tag)), np.float32)
        for shift, weights in zip(WINDOW, self.weights, strict=True):
            by_spelling = weights.take(rows.T, axis=0).sum(axis=0)
            votes += by_spelling.take(spellings[places + shift], axis=0)
        return votes.argmax(axis=1).astype(np.int8)


@cache
def tagger() -> Tagger:
    with np.load(PATH) as stored:
        names = bytes(stored["traits"]).decode().split("\n")
        return Tagger({name: row for row, name in enumerate(names)}, stored["weights"].astype(np.float32))
