"""A weighted sum of features."""

from collections.abc import Mapping
from typing import Self

import numpy as np

from sumd_summarizer.arrays import Floats, Ints, Numbers
from sumd_summarizer.models.base import Card, Model


class LinearModel(Model):
    def __init__(self, card: Card, weights: Numbers) -> None:
        super().__init__(card)
        self.weights: Floats = weights.astype(float)
        if self.weights.shape != (len(card.features),):
            raise ValueError("there must be one weight for each feature")

    def score(self, matrix: Floats) -> Floats:
        return (matrix * self.weights).sum(axis=1)

    def contributions(self, matrix: Floats, rows: Ints) -> tuple[float, Floats]:
        return 0.0, matrix[rows] * self.weights

    def importances(self) -> Floats:
        return np.abs(self.weights)

    def arrays(self) -> dict[str, Numbers]:
        return {"weights": self.weights}

    @classmethod
    def from_arrays(cls, card: Card, arrays: Mapping[str, Numbers]) -> Self:
        return cls(card, arrays["weights"])
