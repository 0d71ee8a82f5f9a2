"""A sum of small regression trees, run on whole arrays.

A tree's leaves are numbered from the left, and a split is known by the runs of leaves on its two sides. A split that
sends a row right rules out its left leaves; the leftmost leaf that no split rules out is the row's own. One bit for
each leaf turns that into a table look-up for each feature (Lucchese et al., 2015, "QuickScorer").
"""

from dataclasses import dataclass, fields

import numpy as np

from sumd_summarizer.arrays import Floats, Ints, Numbers, ratio
from sumd_summarizer.memo import once
from sumd_summarizer.models.base import Explainer

LEAVES = 32
_ALL_LEAVES = np.uint32(2**LEAVES - 1)
_ROWS_AT_ONCE = 256  # So that the work stays in the processor's cache.
_MOST_ROWS = 8192  # So that a long text needs little more memory than its matrix.
_MOST_CELLS = 50_000_000


@dataclass(frozen=True, eq=False)
class Forest:
    values: Floats  # Tree, leaf.
    # One of each for every split. Rows above the threshold go right.
    tree: Ints
    feature: Ints
    threshold: Floats
    first: Ints  # The first leaf on the left.
    middle: Ints  # The first leaf on the right.
    end: Ints
    gain: Floats

    def __post_init__(self) -> None:
        if self.values.shape[1:] != (LEAVES,) or len(self.tree) * len(self.values) > _MOST_CELLS:
            raise ValueError("not a forest")
        if any(array.shape != (len(self.tree),) for name, array in self.arrays().items() if name != "values"):
            raise ValueError("there must be one of each for every split")

    def arrays(self) -> dict[str, Numbers]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def joined(self, other: "Forest", own_weight: float) -> "Forest":
        """The other forest's sum, plus a share of this one's."""
        own = self.arrays() | {"values": self.values * own_weight, "gain": self.gain * own_weight**2}
        added = other.arrays() | {"tree": other.tree + len(self.values)}
        arrays: dict[str, Numbers] = {name: np.concatenate([own[name], added[name]]) for name in own}
        return Forest(**arrays)

    @property
    @once
    def _tables(self) -> list[tuple[int, Floats, Ints]]:
        """For each feature: its thresholds, and for a value above so many of them, each tree's remaining leaves."""
        first, middle = self.first.astype(np.int64), self.middle.astype(np.int64)
        spared = (~((1 << middle) - (1 << first))).astype(np.uint32)
        tables = []
        for feature in np.unique(self.feature).tolist():
            splits = self.feature == feature
            thresholds, places = np.unique(self.threshold[splits], return_inverse=True)
            table = np.full((len(thresholds) + 1, len(self.values)), _ALL_LEAVES)
            np.bitwise_and.at(table, (places + 1, self.tree[splits]), spared[splits])
            tables.append((feature, thresholds, np.bitwise_and.accumulate(table)))
        return tables

    def leaves(self, matrix: Floats) -> Ints:
        """The leaf that each row reaches in each tree."""
        leaves = np.empty((len(matrix), len(self.values)), np.uint8)
        for part in _batches(len(matrix), _MOST_ROWS):
            steps = [(cuts.searchsorted(matrix[part, feature]), table) for feature, cuts, table in self._tables]
            found = leaves[part]
            for rows in _batches(len(found)):
                remaining = np.full(found[rows].shape, _ALL_LEAVES)
                for passed, table in steps:
                    remaining &= table.take(passed[rows], axis=0)
                found[rows] = np.bitwise_count(~remaining & (remaining - np.uint32(1)))
        return leaves

    def _cells(self, leaves: Ints) -> Ints:
        return leaves + np.arange(len(self.values)) * LEAVES

    def predict(self, matrix: Floats) -> Floats:
        leaves = self.leaves(matrix)
        sums = [self.values.take(self._cells(leaves[rows])).sum(axis=1, dtype=float) for rows in _batches(len(matrix))]
        return np.concatenate(sums)

    def explainer(self, matrix: Floats) -> Explainer:
        """Take rows' sums apart: each split on a row's path moves the mean of this matrix's rows that share the path.

        So the base is the text's mean score, and what all its sentences have in common explains nothing.
        """
        leaves = self.leaves(matrix)
        cells = (self._cells(leaves[rows]).ravel() for rows in _batches(len(matrix)))
        counts = np.sum([np.bincount(batch, minlength=self.values.size) for batch in cells], axis=0)
        counts = counts.reshape(self.values.shape)
        held, summed = (np.pad(each.cumsum(axis=1), ((0, 0), (1, 0))) for each in (counts, counts * self.values))

        def mean(first: Ints, end: Ints) -> Floats:
            return ratio(
                summed[self.tree, end] - summed[self.tree, first], held[self.tree, end] - held[self.tree, first]
            )

        before = mean(self.first, self.end)
        left, right = mean(self.first, self.middle) - before, mean(self.middle, self.end) - before
        base = float(summed[:, -1].sum()) / len(matrix)

        def contributions(rows: Ints) -> tuple[float, Floats]:
            parts = np.zeros((len(rows), matrix.shape[1]))
            for place, row in enumerate(rows):
                leaf = leaves[row].take(self.tree)
                path = np.flatnonzero((self.first <= leaf) & (leaf < self.end))
                moves = np.where(leaf[path] < self.middle[path], left[path], right[path])
                parts[place] = np.bincount(self.feature[path], moves, matrix.shape[1])
            return base, parts

        return contributions


def _batches(rows: int, size: int = _ROWS_AT_ONCE) -> list[slice]:
    return [slice(start, start + size) for start in range(0, rows, size)]
