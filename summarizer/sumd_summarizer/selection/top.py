"""What any selection gives, and the plainest one: the highest scores, as in the papers."""

import numpy as np

from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.arrays import Floats, Ints
from sumd_summarizer.selection.budget import Budget

OUTSCORED = "scores below the sentences that were chosen"
NO_ROOM = "does not fit in the length that is left"


def descending(scores: Floats) -> Ints:
    return (-scores).argsort(kind="stable")


class Selection:
    def __init__(self, appraisal: Appraisal, chosen: list[int], standing: Floats) -> None:
        """`chosen` is in the order of picking, and `standing` ranks the rest."""
        self.appraisal = appraisal
        self.size = len(chosen)
        self.selected = np.zeros(len(standing), bool)
        self.selected[chosen] = True
        rest = descending(standing)
        self.ranks = np.empty(len(standing), int)
        self.ranks[np.concatenate([chosen, rest[~self.selected[rest]]])] = np.arange(len(standing)) + 1
        self.lowest_score = appraisal.scores[chosen].min()

    def section(self, sentence: int) -> str | None:
        """The heading to show a sentence under."""
        return self.appraisal.document.layout.heading(sentence)

    def note(self, sentence: int) -> str | None:
        """What kept a sentence out or, if it was more than its score, brought it in."""
        if self.selected[sentence]:
            return None
        return NO_ROOM if self.appraisal.scores[sentence] > self.lowest_score else OUTSCORED


class Top(Selection):
    def __init__(self, appraisal: Appraisal, budget: Budget) -> None:
        ranking = descending(appraisal.scores)
        fitting = ranking[budget.costs[ranking] <= budget.limit]
        size = np.searchsorted(np.cumsum(budget.costs[fitting]), budget.limit, "right")
        super().__init__(appraisal, (fitting[:size] if size else ranking[:1]).tolist(), appraisal.scores)
