"""A C4.5 decision tree. A score is the smoothed share of chosen sentences in the leaf that a sentence reaches."""

import math
from collections.abc import Mapping
from typing import Self

import numpy as np

from sumd_summarizer.arrays import Floats, Ints, Numbers, offsets_of
from sumd_summarizer.models.base import Card
from sumd_summarizer.models.binned import BinnedModel, Bins, may_be_unknown

LEAF = -1
_SMOOTHING = 2  # Each node is given this many more sentences, with its parent's share of chosen ones.
_MOST_NODES = 200_000
_MOST_WAYS = 256  # That one sentence can take at once, where features are unknown.


class C45Model(BinnedModel):
    def __init__(self, card: Card, bins: Bins, splits: Numbers, counts: Numbers) -> None:
        """Nodes come level by level. Each has the feature that it tests, and its passed-over and chosen sentences."""
        super().__init__(card, bins)
        self.splits, self.counts = splits.astype(int), counts.astype(int)
        if splits.ndim != 1 or counts.shape != (len(splits), 2) or splits.min() < LEAF or counts.min() < 0:
            raise ValueError("there must be a feature and two counts for each node")
        branches = np.where(self.splits == LEAF, 0, bins.sizes[self.splits])
        self._first_child = 1 + offsets_of(branches)
        self._parents = np.r_[0, np.repeat(np.arange(len(splits)), branches)[: len(splits)]]
        self._sizes = self.counts.sum(axis=1)
        self._check_shape()
        self._values = self._expected_scores()

    def children(self, node: int) -> range:
        """One for each bin of the node's feature."""
        return range(self._first_child[node], self._first_child[node + 1])

    def _check_shape(self) -> None:
        """A file could describe a tree that takes for ever to walk."""
        nodes, parents = len(self.splits), self._parents[1:]
        if nodes > _MOST_NODES or self._first_child[-1] != nodes or np.any(parents >= np.arange(1, nodes)):
            raise ValueError("not a tree")
        inner = self.splits != LEAF
        if np.any(np.bincount(parents, self._sizes[1:], nodes)[inner] != self._sizes[inner]):
            raise ValueError("the branches do not add up")
        if not self._sizes[0] or not self._sizes[inner].all():
            raise ValueError("a node holds no sentence")
        tested = [0] * nodes
        for node in np.flatnonzero(inner).tolist():
            above, bit = tested[self._parents[node]], 1 << int(self.splits[node])
            if above & bit:
                raise ValueError("a path tests a feature twice")
            tested[node] = above | bit
        if math.prod(self.bins.sizes[list(map(may_be_unknown, self.features))].tolist()) > _MOST_WAYS:
            raise ValueError("too many ways through the tree")

    def _expected_scores(self) -> Floats:
        """A leaf's score, and above the leaves the mean score of the training sentences that pass through."""
        values = np.full(len(self.splits), self.counts[0, 1] / self._sizes[0])
        for node, parent in enumerate(self._parents.tolist()):
            values[node] = (self.counts[node, 1] + _SMOOTHING * values[parent]) / (self._sizes[node] + _SMOOTHING)
        for node in np.flatnonzero(self.splits != LEAF)[::-1].tolist():
            children = self.children(node)
            values[node] = values[children] @ self._sizes[children] / self._sizes[node]
        return values

    def contributions(self, matrix: Floats, rows: Ints) -> tuple[float, Floats]:
        """Each test is credited with the change that it makes to the expected score.

        Where a feature is unknown, a sentence goes down every branch in the training sentences' proportions, as in
        C4.5. That leaves the expected score as it was.
        """
        bins = self.bins.of(matrix[rows])
        parts = np.zeros(bins.shape)
        pending = [(0, np.arange(len(bins)), 1.0)]
        while pending:
            node, here, share = pending.pop()
            feature = self.splits[node]
            for value, child in enumerate(self.children(node)):
                if not self.known[feature]:
                    pending.append((child, here, share * self._sizes[child] / self._sizes[node]))
                elif len(going := here[bins[here, feature] == value]):
                    parts[going, feature] += share * (self._values[child] - self._values[node])
                    pending.append((child, going, share))
        return float(self._values[0]), parts

    def importances(self) -> Floats:
        """The mean size of each feature's contribution, over the sentences that it learned from."""
        changes = np.abs(self._values - self._values[self._parents]) * self._sizes / self._sizes[0]
        return np.bincount(self.splits[self._parents[1:]], changes[1:], len(self.card.features)).astype(float)

    def arrays(self) -> dict[str, Numbers]:
        return self.bins.arrays() | {"splits": self.splits, "counts": self.counts}

    @classmethod
    def from_arrays(cls, card: Card, arrays: Mapping[str, Numbers]) -> Self:
        return cls(card, Bins.from_arrays(arrays), arrays["splits"], arrays["counts"])
