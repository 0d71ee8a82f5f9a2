"""What Naive Bayes and C4.5 share: they see each feature as one of a few intervals of equal width."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from typing import Self

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Floats, Ints, Numbers, ratio
from sumd_summarizer.features import Feature, Group
from sumd_summarizer.models.base import Card, Model

_MOST_BINS = 100


@dataclass(frozen=True)
class Bins:
    """For each feature, a range and how many intervals it is cut into."""

    lows: Floats
    highs: Floats
    sizes: Ints

    def of(self, matrix: Floats) -> Ints:
        """The interval of each value. One beyond the range falls in the nearest."""
        shares = ratio(matrix.clip(self.lows, self.highs) - self.lows, self.highs - self.lows)
        return np.minimum((shares * self.sizes).astype(int), self.sizes - 1)

    def arrays(self) -> dict[str, Numbers]:
        return {"bin_lows": self.lows, "bin_highs": self.highs, "bin_sizes": self.sizes}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Numbers]) -> Self:
        return cls(arrays["bin_lows"].astype(float), arrays["bin_highs"].astype(float), arrays["bin_sizes"].astype(int))


def may_be_unknown(feature: Feature) -> bool:
    return feature.english_only or feature.group is Group.TITLE


def _is_known(feature: Feature, document: Document) -> bool:
    return feature.applies_to(document) and (feature.group is not Group.TITLE or bool(document.title))


class BinnedModel(Model):
    def __init__(self, card: Card, bins: Bins) -> None:
        super().__init__(card)
        if any(array.shape != (len(card.features),) for array in bins.arrays().values()):
            raise ValueError("there must be one range for each feature")
        if not np.all((bins.lows <= bins.highs) & (bins.sizes >= 2) & (bins.sizes <= _MOST_BINS)):
            raise ValueError("a range makes no sense")
        self.bins = bins
        self.known = np.ones(len(card.features), bool)

    def for_document(self, document: Document) -> Self:
        """In another language, or with no title, some features are unknown. That is not the same as being 0."""
        suited = copy(self)
        suited.known = np.array([_is_known(feature, document) for feature in self.features])
        return self if suited.known.all() else suited

    def score(self, matrix: Floats) -> Floats:
        base, parts = self.contributions(matrix, np.arange(len(matrix)))
        return base + parts.sum(axis=1)
