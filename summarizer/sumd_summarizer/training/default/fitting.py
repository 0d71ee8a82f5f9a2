"""The fits of the default learner, by scikit-learn: word weights, key words, and trees."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import Ridge

from sumd_summarizer.arrays import Floats, ratio
from sumd_summarizer.models.forest import LEAVES, Forest
from sumd_summarizer.training.default.lessons import Lesson, document_weights, sentence_weights

_FOLDS = 4
_BINS = 63
_STEMS_DRAWN = 80  # From each document, about.


def fit_words(lessons: Sequence[Lesson], target: Floats, penalty: float) -> tuple[Floats, Floats]:
    """Weights for the cues, and the lessons' wording columns as weights learned from other documents give them.

    Columns from weights that had seen their own document would teach the trees to trust the words too much.
    """
    cues = sparse.vstack([lesson.word_cues + lesson.heading_cues for lesson in lessons], format="csr")
    target, weights = target.astype(np.float32), sentence_weights(lessons)
    fold = np.repeat(np.arange(len(lessons)) % _FOLDS, [len(lesson.target) for lesson in lessons])
    ridge = Ridge(alpha=penalty, solver="sparse_cg", tol=0.01)
    fits = [ridge.fit(cues[rows], target[rows], weights[rows]).coef_ for rows in (fold != k for k in range(_FOLDS))]
    columns = np.vstack([lesson.wording(fits[number % _FOLDS]) for number, lesson in enumerate(lessons)])
    return np.mean(fits, axis=0), columns


def fit_stems(lessons: Sequence[Lesson], seed: int, **settings: Any) -> Forest:
    """Trees that give a stem's chance of standing in the reference. Rare stems are many and alike, so few are drawn."""
    random, drawn = np.random.default_rng(seed), []
    for lesson, weight in zip(lessons, document_weights(lessons), strict=True):
        frequency = lesson.terms.bag.frequency
        appeal = np.sqrt(frequency) * (1 + 2 * lesson.in_reference)
        chance = np.minimum(ratio(appeal * _STEMS_DRAWN, appeal.sum()), 1)
        rows = random.random(len(chance)) < chance
        weights = weight / max(np.count_nonzero(frequency), 1) / chance[rows]
        drawn.append((lesson.terms.traits[rows], lesson.in_reference[rows], weights))
    matrix, target, weights = map(np.concatenate, zip(*drawn, strict=True))
    return fit_trees(matrix, target, weights / weights.mean(), seed=seed, **settings)


def fit_trees(matrix: Floats, target: Floats, weights: Floats, *, seed: int, **settings: Any) -> Forest:
    # The cuts are chosen here, as scikit-learn's weighted quantiles take longer than its trees do.
    sample = matrix[:: max(1, len(matrix) // 100_000)]
    cuts = [_cuts(column) for column in sample.T]
    binned = np.column_stack([np.searchsorted(each, column) for each, column in zip(cuts, matrix.T, strict=True)])
    trees = HistGradientBoostingRegressor(early_stopping=False, random_state=seed, **settings)
    return _forest(trees.fit(binned, target, weights), cuts)


def _cuts(values: Floats) -> Floats:
    """Quantiles that lie closer together at both ends, where the sentences that get chosen are."""
    distinct = np.unique(values)
    shares = (1 - np.cos(np.linspace(0, np.pi, _BINS + 1)[1:-1])) / 2
    below = distinct if len(distinct) <= _BINS else np.unique(np.quantile(values, shares, method="lower"))
    below = below[below < distinct[-1]]
    return (below + distinct[np.searchsorted(distinct, below) + 1]) / 2


def _forest(trees: HistGradientBoostingRegressor, cuts: list[Floats]) -> Forest:
    """scikit-learn has no public view of these trees, so a test holds this to its predictions."""
    values = np.zeros((trees.n_iter_, LEAVES), np.float32)
    splits: list[tuple[int, int, float, int, int, int, float]] = []

    def walk(tree: int, place: int, first: int) -> int:
        node = trees._predictors[tree][0].nodes[place]
        if node["is_leaf"]:
            values[tree, first] = node["value"]
            return first + 1
        middle = walk(tree, node["left"], first)
        end = walk(tree, node["right"], middle)
        threshold = cuts[node["feature_idx"]][int(node["num_threshold"])]
        splits.append((tree, node["feature_idx"], threshold, first, middle, end, node["gain"]))
        return end

    for tree in range(trees.n_iter_):
        walk(tree, 0, 0)
    values[0] += trees._baseline_prediction.item()
    types = (np.int32, np.int16, np.float32, np.uint8, np.uint8, np.uint8, np.float32)
    columns = (np.array([split[place] for split in splits], kind) for place, kind in enumerate(types))
    return Forest(values, *columns)
