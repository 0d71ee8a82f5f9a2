"""Links between sentences, through pairs of related words, counted without forming pairs of sentences."""

import numpy as np

from sumd_summarizer.analysis.bags import Bag
from sumd_summarizer.arrays import Floats, Ints


class Links:
    """Some pairs of a bag's items are related. A link runs from an item in one line to a relative in another."""

    def __init__(self, bag: Bag, first: Ints, second: Ints) -> None:
        self._bag = bag
        self._keys = np.unique(self._key(np.minimum(first, second), np.maximum(first, second)))
        low, high = np.divmod(self._keys, max(bag.items, 1))
        self._own_relative = np.bincount(low[low == high], minlength=bag.items)
        low, high = low[low != high], high[low != high]
        others = np.bincount(np.r_[low, high], bag.holders[np.r_[high, low]], bag.items)
        self._has_others = others > 0
        self.reach = others + self._own_relative * bag.holders  # For each item, the lines that hold each relative.

    def to_other_lines(self) -> Floats:
        """For each line: its items' whole reach, less the relatives that it holds itself."""
        bag = self._bag
        links = bag.total(self.reach - self._own_relative)
        related = self._has_others[bag.item]
        line, item = np.r_[bag.line[related], -1], bag.item[related]
        entries, step = np.arange(len(item)), 1
        # Each pass pairs an item with the one so many places on in its line. No sentence is long enough for many.
        while len(entries := entries[line[entries] == line[entries + step]]):
            keys = self._key(item[entries], item[entries + step])
            found = self._keys.take(np.searchsorted(self._keys, keys), mode="clip") == keys
            np.subtract.at(links, line[entries[found]], 2.0)
            step += 1
        return links

    def _key(self, low: Ints, high: Ints) -> Ints:
        return low.astype(np.int64) * self._bag.items + high
