"""Any model, turned towards a query: a share of its own score, plus the query's features."""

from dataclasses import dataclass

import numpy as np

from sumd_summarizer.arrays import Floats, Ints
from sumd_summarizer.features import Feature
from sumd_summarizer.models.base import Explainer, Scorer

# For the query's words in the sentence, near it, in its heading and in its speaker's name, and for its aspect.
# The first is well above GENERAL_RANGE, so that a dull sentence that answers beats a fine one that does not.
WEIGHTS = np.array([3.5, 2.0, 2.0, 3.0, 6.0])
GENERAL_RANGE = 2.0  # The general model's best sentence stands this far above its average one.


@dataclass(frozen=True)
class Focused:
    general: Scorer
    general_scores: Floats
    query_features: list[Feature]

    @property
    def has_rules(self) -> bool:
        return self.general.has_rules

    @property
    def features(self) -> list[Feature]:
        return self.general.features + self.query_features

    @property
    def _share(self) -> float:
        lead = float(self.general_scores.max() - self.general_scores.mean())
        return GENERAL_RANGE / lead if lead > 1e-9 else 0.0

    def scores(self, matrix: Floats) -> Floats:
        return self._share * self.general_scores + matrix[:, -len(WEIGHTS) :] @ WEIGHTS

    def explainer(self, matrix: Floats) -> Explainer:
        general, share = self.general.explainer(matrix[:, : -len(WEIGHTS)]), self._share

        def contributions(rows: Ints) -> tuple[float, Floats]:
            base, parts = general(rows)
            return share * base, np.hstack([share * parts, matrix[rows, -len(WEIGHTS) :] * WEIGHTS])

        return contributions
