"""What every model can do: measure a document, score its sentences, and account for each score exactly."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Protocol, Self

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Floats, Ints, Numbers
from sumd_summarizer.features import REGISTRY, Feature

Explainer = Callable[[Ints], tuple[float, Floats]]  # From some rows to a base and their contributions.


@dataclass(frozen=True)
class Card:
    """Where a model came from."""

    learner: str
    features: tuple[str, ...]
    corpora: Mapping[str, int] = field(default_factory=dict)  # How many documents it learned from in each.
    seed: int | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)


def feature_matrix(features: Sequence[Feature], document: Document) -> Floats:
    """A row for each sentence and a column for each feature."""
    return np.array([feature.values(document) for feature in features], np.float32).T


class Scorer(Protocol):
    """What selection and explanation need of a model."""

    @property
    def has_rules(self) -> bool: ...

    @property
    def features(self) -> list[Feature]: ...

    def explainer(self, matrix: Floats) -> Explainer: ...


class Model(ABC):
    has_rules: ClassVar[bool] = False  # Selection looks beyond the scores, at repeats and loose ends.
    own_features: ClassVar[frozenset[str]] = frozenset()  # Those that it learns, which the registry cannot hold.

    def __init__(self, card: Card) -> None:
        self.card = card

    @property
    def features(self) -> list[Feature]:
        return [REGISTRY[name] for name in self.card.features]

    def measure(self, document: Document) -> Floats:
        return feature_matrix(self.features, document)

    def for_document(self, document: Document) -> "Model":
        """The part of this model that suits the document's language."""
        return self

    @abstractmethod
    def score(self, matrix: Floats) -> Floats:
        """A score for each row of a document's matrix."""

    @abstractmethod
    def contributions(self, matrix: Floats, rows: Ints) -> tuple[float, Floats]:
        """A base, and for some rows of a document's matrix each feature's part. With the base they sum to the score."""

    def explainer(self, matrix: Floats) -> Explainer:
        """`contributions` for one matrix, with whatever all its rows need worked out once."""
        return partial(self.contributions, matrix)

    @abstractmethod
    def importances(self) -> Floats:
        """How much the model leans on each feature, on any one scale."""

    @abstractmethod
    def arrays(self) -> dict[str, Numbers]:
        """All that was learned."""

    @classmethod
    @abstractmethod
    def from_arrays(cls, card: Card, arrays: Mapping[str, Numbers]) -> Self:
        """The inverse of `arrays`. It raises `ValueError` or `KeyError` for arrays that it could not have written."""
