"""Naive Bayes. A score is the log odds that a sentence belongs in the summary."""

from collections.abc import Mapping
from typing import Self

import numpy as np

from sumd_summarizer.arrays import Floats, Ints, Numbers, offsets_of
from sumd_summarizer.models.base import Card
from sumd_summarizer.models.binned import BinnedModel, Bins


class BayesModel(BinnedModel):
    def __init__(self, card: Card, bins: Bins, log_priors: Numbers, log_likelihoods: Numbers) -> None:
        """Both have a row for the sentences passed over and one for the chosen. The features' bins lie end to end."""
        super().__init__(card, bins)
        if log_priors.shape != (2,) or log_likelihoods.shape != (2, bins.sizes.sum()):
            raise ValueError("there must be a likelihood for each class and bin")
        if log_priors.max() > 0 or log_likelihoods.max() > 0:
            raise ValueError("a probability is above 1")
        self.log_priors, self.log_likelihoods = log_priors.astype(float), log_likelihoods.astype(float)
        self._log_ratios = self.log_likelihoods[1] - self.log_likelihoods[0]
        self._starts = offsets_of(bins.sizes)[:-1]

    def contributions(self, matrix: Floats, rows: Ints) -> tuple[float, Floats]:
        log_ratios = self._log_ratios[self._starts + self.bins.of(matrix[rows])]
        return float(self.log_priors[1] - self.log_priors[0]), np.where(self.known, log_ratios, 0.0)

    def importances(self) -> Floats:
        """The mean size of each feature's contribution, over the sentences that it learned from."""
        shares = np.exp(self.log_priors) @ np.exp(self.log_likelihoods)
        return np.add.reduceat(shares * np.abs(self._log_ratios), self._starts)

    def arrays(self) -> dict[str, Numbers]:
        return self.bins.arrays() | {"log_priors": self.log_priors, "log_likelihoods": self.log_likelihoods}

    @classmethod
    def from_arrays(cls, card: Card, arrays: Mapping[str, Numbers]) -> Self:
        return cls(card, Bins.from_arrays(arrays), arrays["log_priors"], arrays["log_likelihoods"])
