"""The default kind of model: boosted trees over the registry's features and learned word weights."""

from collections.abc import Mapping
from typing import Self

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Floats, Ints, Numbers
from sumd_summarizer.features import REGISTRY, Feature
from sumd_summarizer.features.key_words import TRAITS, KeyWords
from sumd_summarizer.features.wording import BUCKETS, Lexicon
from sumd_summarizer.models.base import Card, Explainer, Model
from sumd_summarizer.models.forest import Forest


def general_lexicon(weights: Numbers) -> Lexicon:
    return Lexicon(weights.astype(np.float16).astype(np.float32))


def own_lexicon(weights: Numbers) -> Lexicon:
    """Learned from a user's documents, in whatever language they are."""
    return Lexicon(general_lexicon(weights).weights, prefix="own_", english_only=False)


_LEXICONS = {"words": general_lexicon, "own_words": own_lexicon}


class BoostedModel(Model):
    """`forest` scores English, and `foreign`, which never saw the features that only English has, scores the rest.

    The `lexicons` weigh wording, and `stems` tells a text's key words: both give the trees further features.
    """

    has_rules = True
    own_features = frozenset(
        [feature.name for feature in KeyWords(np.zeros_like).features()]
        + [feature.name for make in _LEXICONS.values() for feature in make(np.zeros(BUCKETS)).features()]
    )

    def __init__(self, card: Card, lexicons: list[Lexicon], stems: Forest, forest: Forest, foreign: Forest) -> None:
        super().__init__(card)
        self.lexicons, self.stems, self.forest, self.foreign = lexicons, stems, forest, foreign
        self.key_words = KeyWords(stems.predict)

    @property
    def features(self) -> list[Feature]:
        parts: list[KeyWords | Lexicon] = [self.key_words, *self.lexicons]
        learned = (feature for part in parts for feature in part.features())
        known = REGISTRY | {feature.name: feature for feature in learned}
        return [known[name] for name in self.card.features]

    def for_document(self, document: Document) -> Model:
        if document.language.is_english:
            return self
        return BoostedModel(self.card, self.lexicons, self.stems, self.foreign, self.foreign)

    def score(self, matrix: Floats) -> Floats:
        return self.forest.predict(matrix)

    def explainer(self, matrix: Floats) -> Explainer:
        return self.forest.explainer(matrix)

    def contributions(self, matrix: Floats, rows: Ints) -> tuple[float, Floats]:
        return self.explainer(matrix)(rows)

    def importances(self) -> Floats:
        return np.bincount(self.forest.feature, self.forest.gain, len(self.card.features)).astype(float)

    def arrays(self) -> dict[str, Numbers]:
        forests = {"stems": self.stems, "english": self.forest, "foreign": self.foreign}
        return {
            **{
                name: lexicon.weights.astype(np.float16)
                for name, lexicon in zip(_LEXICONS, self.lexicons, strict=False)
            },
            **{f"{name}.{part}": array for name, forest in forests.items() for part, array in forest.arrays().items()},
        }

    @classmethod
    def from_arrays(cls, card: Card, arrays: Mapping[str, Numbers]) -> Self:
        stems, english, foreign = (
            Forest(**{name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)})
            for prefix in ("stems.", "english.", "foreign.")
        )
        # The caller tries the English trees on a blank sentence; the others must fit together too.
        foreign.explainer(np.zeros((1, len(card.features)), np.float32))(np.array([0]))
        stems.predict(np.zeros((1, TRAITS), np.float32))
        lexicons = [make(arrays[name]) for name, make in _LEXICONS.items() if name in arrays]
        return cls(card, lexicons, stems, english, foreign)
