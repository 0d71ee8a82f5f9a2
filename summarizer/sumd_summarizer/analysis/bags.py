"""Counts of things in lines: a sparse matrix with only the operations that features need."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from sumd_summarizer.analysis.words import Words
from sumd_summarizer.arrays import Floats, Ints, Numbers, ratio
from sumd_summarizer.memo import once


@dataclass(frozen=True)
class Bag:
    """One entry for each item that a line holds, sorted by line and then by item."""

    line: Ints
    item: Ints
    count: Ints
    lines: int
    items: int

    @classmethod
    def of(cls, line: Ints, item: Ints, lines: int, items: int) -> Self:
        keys, counts = np.unique(line.astype(np.int64) * max(items, 1) + item, return_counts=True)
        line, item = np.divmod(keys, max(items, 1))
        return cls(line.astype(np.int32), item.astype(np.int32), counts.astype(np.int32), lines, items)

    @classmethod
    def of_terms(cls, words: Words) -> Self:
        """The stems of the words that are not stop words."""
        terms = words.is_term[words.form]
        return cls.of(words.line[terms], words.stem_of_form[words.form[terms]], len(words), len(words.stems))

    @property
    @once
    def offsets(self) -> Ints:
        return np.searchsorted(self.line, np.arange(self.lines + 1))

    def entries(self, line: int) -> slice:
        return slice(self.offsets[line], self.offsets[line + 1])

    def by_line(self, entry_values: Numbers) -> Floats:
        return np.bincount(self.line, entry_values, self.lines).astype(float)

    def by_item(self, entry_values: Numbers) -> Floats:
        return np.bincount(self.item, entry_values, self.items).astype(float)

    def total(self, item_values: Numbers) -> Floats:
        """The sum over each line's distinct items."""
        return self.by_line(item_values[self.item])

    def mean(self, item_values: Numbers) -> Floats:
        """The mean over each line's items, repeats included."""
        return ratio(self.by_line(item_values[self.item] * self.count), self.by_line(self.count))

    @property
    def sizes(self) -> Ints:
        """Distinct items in each line."""
        return np.diff(self.offsets)

    @property
    @once
    def frequency(self) -> Floats:
        """How often each item occurs."""
        return self.by_item(self.count)

    @property
    @once
    def holders(self) -> Ints:
        """How many lines hold each item."""
        return np.bincount(self.item, minlength=self.items)

    @property
    @once
    def first_line(self) -> Ints:
        """The first line that holds each item."""
        first = np.full(self.items, self.lines, np.int32)
        np.minimum.at(first, self.item, self.line)
        return first

    def unit_rows(self, item_weights: Numbers) -> Floats:
        """Weighted entries, scaled so that each line's vector has length 1."""
        values = self.count * item_weights[self.item]
        return ratio(values, np.sqrt(self.by_line(values**2))[self.line])

    def cosines(self, unit_rows: Floats, vector: Numbers) -> Floats:
        """Each line's cosine with a vector over the items."""
        return ratio(self.by_line(unit_rows * vector[self.item]), float(np.sqrt(np.sum(np.square(vector)))))
