"""The shipped model, adapted to a few dozen documents: more trees learn what it gets wrong on them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np

from sumd_summarizer.arrays import Bools, Floats, Ints
from sumd_summarizer.errors import SumdError
from sumd_summarizer.models import load_model
from sumd_summarizer.models.boosted import BoostedModel, own_lexicon
from sumd_summarizer.models.forest import Forest
from sumd_summarizer.training.corpora import Record
from sumd_summarizer.training.default.fitting import fit_trees, fit_words
from sumd_summarizer.training.default.lessons import lesson_of, sentence_weights

_WORD_PENALTY = 5
_TREES: dict[str, Any] = {"learning_rate": 0.1, "max_leaf_nodes": 6, "min_samples_leaf": 5, "max_features": 0.5}
_TREE_COUNTS = (1, 3, 10, 30, 60)
_FOLDS = 3


def adapt(records: Sequence[Record], *, seed: int) -> BoostedModel:
    shipped = cast(BoostedModel, load_model("default"))
    lessons = [lesson for record in records if (lesson := lesson_of(record, shipped.features))]
    if len(lessons) < _FOLDS:
        raise SumdError(f"too few documents: only {len(lessons)} have a reference that favours some sentences")
    target, weights = np.concatenate([lesson.target for lesson in lessons]), sentence_weights(lessons)
    words, wording = fit_words(lessons, target, _WORD_PENALTY)
    lexicon = own_lexicon(words)
    features = [*shipped.features, *lexicon.features()]
    matrix = np.hstack([np.vstack([lesson.matrix for lesson in lessons]), wording])
    sizes = [len(lesson.target) for lesson in lessons]
    folds = np.repeat(np.arange(len(lessons)) % _FOLDS, sizes)

    def adapted(forest: Forest, rows: Bools, columns: Sequence[bool] | bool) -> Forest:
        if len(set(folds[rows])) < _FOLDS:
            return forest
        return _corrected(forest, matrix[rows] * columns, target[rows], weights[rows], folds[rows], seed)

    is_english = np.repeat([lesson.is_english for lesson in lessons], sizes)
    english = adapted(shipped.forest, is_english, True)
    foreign = adapted(shipped.foreign, ~is_english, [not feature.english_only for feature in features])
    card = replace(
        shipped.card,
        features=tuple(feature.name for feature in features),
        corpora=dict(Counter(lesson.corpus for lesson in lessons)),
        seed=seed,
        settings=_TREES | {"word_penalty": _WORD_PENALTY, "adapted_from": "default"},
    )
    return BoostedModel(card, [*shipped.lexicons, lexicon], shipped.stems, english, foreign)


def _corrected(forest: Forest, matrix: Floats, target: Floats, weights: Floats, folds: Ints, seed: int) -> Forest:
    """Trust the forest as far as it agrees with the target, then add as many trees as help on held-out documents."""
    scores = forest.predict(matrix)
    (variance, covariance), _ = np.cov(scores, target, aweights=weights)
    trust = float(np.clip(covariance / max(variance, 1e-9), 0, 1))
    residual = target - trust * scores

    def grown(rows: Bools | slice, trees: int) -> Forest:
        return fit_trees(matrix[rows], residual[rows], weights[rows], seed=seed, max_iter=trees, **_TREES)

    errors = np.zeros(len(_TREE_COUNTS))
    for held_out in (folds == fold for fold in range(_FOLDS)):
        added = grown(~held_out, max(_TREE_COUNTS))
        staged = added.values[np.arange(len(added.values)), added.leaves(matrix[held_out])].cumsum(axis=1)
        errors += weights[held_out] @ (staged[:, np.subtract(_TREE_COUNTS, 1)] - residual[held_out, None]) ** 2
    return forest.joined(grown(slice(None), _TREE_COUNTS[errors.argmin()]), trust)
