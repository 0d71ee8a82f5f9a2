"""WordNet, compiled to arrays. Every inflected form is listed, so a whole vocabulary is looked up in one search."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from sumd_summarizer import data
from sumd_summarizer.arrays import Ints, Numbers, ranges

PATH = data.FOLDER / "wordnet.npz"
FORM = "S24"  # Every form is shorter than this, so a longer word that is cut to fit matches none.
UNKNOWN = 0  # The entry of the empty form, which has no class and no sense.


@dataclass(frozen=True)
class Lists:
    """One list of numbers for each index, laid end to end."""

    # Views, as they give up one number at a time much faster than arrays do.
    offsets: memoryview
    values: memoryview

    def __getitem__(self, index: int) -> list[int]:
        return self.values[self.offsets[index] : self.offsets[index + 1]].tolist()

    def of(self, indices: Ints) -> tuple[Ints, Ints]:
        """Several lists end to end: for each number, the place of its index, and the number itself."""
        offsets = np.asarray(self.offsets)
        sizes = offsets[indices + 1] - offsets[indices]
        return np.arange(len(indices)).repeat(sizes), np.asarray(self.values)[ranges(offsets[indices], sizes)]


@dataclass(frozen=True)
class WordNet:
    forms: Numbers  # Sorted. An entry is a place in this array.
    classes: Ints  # A bit each for noun, verb, adjective and adverb, and above them the commonest of the four.
    nouns: Ints  # The entry of each form's base form as a noun.
    senses: Lists  # A base noun's synsets, commonest first.
    meanings: Lists  # A form's commonest synsets in any word class.
    hypernyms: Lists  # For each noun synset.

    def entries(self, words: list[str]) -> Ints:
        """The entry of each lower-case word."""
        wanted = np.array([word.encode() for word in words], FORM)
        places = np.searchsorted(self.forms, wanted).clip(max=len(self.forms) - 1)
        return np.where(self.forms[places] == wanted, places, UNKNOWN)

    def spelling(self, entry: int) -> str:
        return bytes(self.forms[entry]).decode()


@cache
def wordnet() -> WordNet:
    with np.load(PATH) as stored:
        lists = (
            Lists(np.r_[0, stored[f"{name}_sizes"]].cumsum(dtype=np.int32).data, stored[name].data)
            for name in ("senses", "meanings", "hypernyms")
        )
        return WordNet(stored["forms"], stored["classes"], stored["nouns"], *lists)
