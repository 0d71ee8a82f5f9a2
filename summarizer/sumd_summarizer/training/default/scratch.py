"""The shipped default model, from nothing."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from sumd_summarizer.features import REGISTRY, berker_gungor, content, form, structure
from sumd_summarizer.features.key_words import KeyWords
from sumd_summarizer.models.base import Card
from sumd_summarizer.models.boosted import BoostedModel, general_lexicon
from sumd_summarizer.models.forest import Forest
from sumd_summarizer.training.corpora import Record
from sumd_summarizer.training.default.fitting import fit_stems, fit_trees, fit_words
from sumd_summarizer.training.default.lessons import Lesson, lesson_of, sentence_weights
from sumd_summarizer.training.jobs import spread

_MODULES = [module.__name__ for module in (content, form, structure)]
FEATURES = (
    *berker_gungor.FEATURES,
    *(name for name, feature in REGISTRY.items() if feature.measure.__module__ in _MODULES),
)
WORD_PENALTY = 40
TREES: dict[str, Any] = {
    "max_iter": 300,
    "learning_rate": 0.05,
    "max_leaf_nodes": 31,
    "min_samples_leaf": 100,
    "max_features": 0.25,
}
STEM_TREES = TREES | {"max_iter": 80, "learning_rate": 0.1, "max_features": 0.4}
WORDLESS_TREES = TREES | {"max_iter": 100, "learning_rate": 0.1}
FOREIGN_TREES = TREES | {"max_iter": 120, "learning_rate": 0.1}


def lessons_of(records: Sequence[Record]) -> list[Lesson]:
    return [lesson for lesson in spread(_lesson, [(record,) for record in records]) if lesson and lesson.is_english]


def _lesson(record: Record) -> Lesson | None:
    return lesson_of(record, [REGISTRY[name] for name in FEATURES])


class Trainer:
    """Fits the word weights once, so that an ablation can grow trees several times over."""

    def __init__(self, lessons: Sequence[Lesson], seed: int) -> None:
        self.seed = seed
        self.corpora = dict(Counter(lesson.corpus for lesson in lessons))
        self.stems = fit_stems(lessons, seed, **STEM_TREES)
        judge = KeyWords(self.stems.predict)
        key_words = np.vstack([np.column_stack(each.terms.columns(judge.chances(each.terms))) for each in lessons])
        matrix = np.hstack([np.vstack([lesson.matrix for lesson in lessons]), key_words], dtype=np.float32)
        target, weights = np.concatenate([lesson.target for lesson in lessons]), sentence_weights(lessons)
        # Most sentences stand in long documents and weigh little, so a sample of those teaches as much.
        rows = np.random.default_rng(seed).random(len(weights)) < weights
        self.target, self.weights = target[rows], np.maximum(weights[rows], 1)

        # The words learn what the other features miss. Left to learn everything, they stand in for position and topic.
        wordless = fit_trees(matrix[rows], self.target, self.weights, seed=seed, **WORDLESS_TREES)
        words, wording = fit_words(lessons, target - wordless.predict(matrix), WORD_PENALTY)
        self.lexicon = general_lexicon(words)
        self.features = [*(REGISTRY[name] for name in FEATURES), *judge.features(), *self.lexicon.features()]
        self.matrix = np.hstack([matrix[rows], wording[rows]])

    def trees(self, settings: dict[str, Any], without: Collection[str] = ()) -> Forest:
        matrix = self.matrix * [feature.name not in without for feature in self.features]
        rises = [int(feature.rises) for feature in self.features]
        return fit_trees(matrix, self.target, self.weights, seed=self.seed, monotonic_cst=rises, **settings)

    def model(self, english: Forest | None = None) -> BoostedModel:
        """The whole model, or one with the given trees for every language."""
        names = tuple(feature.name for feature in self.features)
        card = Card("default", names, self.corpora, self.seed, TREES | {"word_penalty": WORD_PENALTY})
        english_only = [feature.name for feature in self.features if feature.english_only]
        forests = (english, english) if english else (self.trees(TREES), self.trees(FOREIGN_TREES, english_only))
        return BoostedModel(card, [self.lexicon], self.stems, *forests)
