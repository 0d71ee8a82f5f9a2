"""C4.5 (Quinlan, 1993) for discrete features and two classes: gain ratio, a branch a value, pessimistic pruning."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import betaincinv, entr

from sumd_summarizer.arrays import Bools, Floats, Ints, ratio
from sumd_summarizer.features.neto_freitas_kaestner import FEATURES
from sumd_summarizer.models.c45 import LEAF, C45Model
from sumd_summarizer.training.discretise import INTERVALS, discretised
from sumd_summarizer.training.labels import Example, card_for

# Quinlan's defaults.
CONFIDENCE = 0.25
LEAST_CASES = 2  # In each of at least two branches.
_SIMPLER_BY = 0.1  # Errors that a simpler tree may add and still be preferred.

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Node:
    feature: int = LEAF
    children: tuple["Node", ...] = ()


@dataclass(frozen=True)
class Cases:
    values: Ints  # A row for each case and a column for each feature.
    positive: Bools
    sizes: Ints  # How many values each feature takes.

    def __len__(self) -> int:
        return len(self.positive)

    @property
    def counts(self) -> Ints:
        return np.bincount(self.positive, minlength=2)

    def table(self, feature: int) -> Ints:
        """The negative and positive cases that have each value."""
        return np.bincount(2 * self.values[:, feature] + self.positive, minlength=2 * self.sizes[feature]).reshape(
            -1, 2
        )

    def split(self, feature: int) -> list["Cases"]:
        if feature == LEAF:
            return []
        branches = (self.values[:, feature] == value for value in range(self.sizes[feature]))
        return [Cases(self.values[branch], self.positive[branch], self.sizes) for branch in branches]


def learn(examples: Sequence[Example], *, seed: int) -> C45Model:
    bins, values, chosen = discretised(examples)
    cases = Cases(values, chosen, bins.sizes)
    card = card_for("c45", FEATURES, examples, seed, intervals=INTERVALS, confidence=CONFIDENCE)
    return C45Model(card, bins, *flattened(prune(grow(cases), cases), cases))


def entropy(counts: Ints) -> Floats:
    """In bits, along the last axis."""
    return entr(ratio(counts, counts.sum(axis=-1, keepdims=True))).sum(axis=-1) / np.log(2)


def gain(table: Ints) -> float:
    return float(entropy(table.sum(axis=0)) - entropy(table) @ table.sum(axis=1) / table.sum())


def gain_ratio(table: Ints) -> float:
    return gain(table) / float(entropy(table.sum(axis=1)))


def best_feature(cases: Cases) -> int:
    """The best gain ratio among the tests that gain at least the average, which bars those that barely split."""
    tables = {feature: cases.table(feature) for feature in range(len(cases.sizes))}
    gains = {feature: gain(table) for feature, table in tables.items() if np.sum(table.sum(axis=1) >= LEAST_CASES) >= 2}
    least = max(sum(gains.values()) / max(len(gains), 1) - _ROUNDING, _ROUNDING)
    worthy = [feature for feature, gained in gains.items() if gained >= least]
    return max(worthy, key=lambda feature: gain_ratio(tables[feature]), default=LEAF)


def grow(cases: Cases) -> Node:
    feature = best_feature(cases) if cases.counts.all() else LEAF
    return Node(feature, tuple(map(grow, cases.split(feature))))


def error_bound(errors: int, cases: int) -> float:
    """The upper limit of the binomial confidence interval for a leaf's error rate."""
    return float(betaincinv(errors + 1, cases - errors, 1 - CONFIDENCE))


def predicted_errors(node: Node, cases: Cases) -> float:
    if not cases:
        return 0.0
    if node.feature == LEAF:
        return len(cases) * error_bound(int(cases.counts.min()), len(cases))
    return sum(map(predicted_errors, node.children, cases.split(node.feature)))


def prune(node: Node, cases: Cases) -> Node:
    """From the leaves up, put a leaf or the busiest branch in a subtree's place if that predicts no more errors."""
    if node.feature == LEAF:
        return node
    branches = cases.split(node.feature)
    subtree = Node(node.feature, tuple(map(prune, node.children, branches)))
    busiest = subtree.children[int(np.argmax([len(branch) for branch in branches]))]
    as_leaf, as_branch, as_subtree = (predicted_errors(option, cases) for option in (Node(), busiest, subtree))
    if as_leaf <= min(as_branch, as_subtree) + _SIMPLER_BY:
        return Node()
    return prune(busiest, cases) if as_branch <= as_subtree + _SIMPLER_BY else subtree


def flattened(root: Node, cases: Cases) -> tuple[Ints, Ints]:
    """Each node's feature and counts, level by level."""
    nodes = [(root, cases)]
    for node, reaching in nodes:
        nodes.extend(zip(node.children, reaching.split(node.feature), strict=True))
    return np.array([node.feature for node, _ in nodes]), np.array([reaching.counts for _, reaching in nodes])
