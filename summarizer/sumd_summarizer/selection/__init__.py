"""From scores to an extract."""

from dataclasses import dataclass

import numpy as np

from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.arrays import Ints
from sumd_summarizer.options import Options
from sumd_summarizer.selection.budget import budget_for


@dataclass(frozen=True)
class Selection:
    order: Ints  # Every sentence: the chosen ones as they were picked, then the rest from the nearest miss down.
    size: int

    def note(self, sentence: int) -> str | None:
        return None


def select(appraisal: Appraisal, options: Options) -> Selection:
    budget = budget_for(appraisal.document, options)
    ranking = np.argsort(-appraisal.scores, kind="stable")
    size = max(1, int(np.searchsorted(np.cumsum(budget.costs[ranking]), budget.limit, "right")))
    return Selection(ranking, size)
