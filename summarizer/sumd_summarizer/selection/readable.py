"""The default model's selection: good scores, different points, and no loose ends.

Sentences are picked one at a time by rules that never look at the length, so a longer extract holds a shorter one.
"""

from collections.abc import Callable

import numpy as np

from sumd_summarizer.analysis.abstract import own_summary
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.arrays import Bools, Ints, numbered
from sumd_summarizer.memo import once
from sumd_summarizer.selection.budget import Budget
from sumd_summarizer.selection.loose_ends import boilerplate, incomplete, leans_on_previous
from sumd_summarizer.selection.top import NO_ROOM, OUTSCORED, Selection, descending

OVERLAP_PENALTY = 0.8  # For a cosine of 1 with a chosen sentence.
CROWDING_PENALTY = 0.08  # For each sentence already chosen from the same main section.
LENGTH_PENALTY = 0.2  # Times the logarithm of what a sentence takes from a limit in words or characters.
REPEAT = 0.75  # The cosine from which a sentence says the same again.
FILLER = 0.15  # The share of the first pick's score below which a sentence is filler,
FILLER_ROOM = 0.6  # once no more than this share of the limit is left.
_STEERED = 60  # Picks after this many follow the ranking as it then stands, which keeps a long extract linear.


@once
def _wordings(document: Document) -> Ints:
    """The same number for sentences that are the same, word for word."""
    return numbered(map(str.casefold, document.sentences))[1]


class Readable(Selection):
    def __init__(self, appraisal: Appraisal, budget: Budget) -> None:
        self.appraisal, self._document, self._budget = appraisal, appraisal.document, budget
        size = len(self._document)
        self._room = budget.limit
        self._chosen: dict[int, int] = {}  # By wording, in the order of picking.
        self._open = np.ones(size, bool)
        self._standing = appraisal.scores - LENGTH_PENALTY * np.log(budget.costs)
        self._likeness, self._likest = np.zeros(size), np.zeros(size, int)  # To the most similar chosen sentence.
        abstract = own_summary(self._document.layout)
        # A query asks about one matter, for which the author's overview has no special claim.
        self._abstract = abstract & (not abstract.all() and not appraisal.is_focused)
        self._from_abstract = 0

        self._fill(self._objection, among=self._abstract, most=1)
        self._fill(self._objection)
        if budget.exact or not self._chosen:
            most = None if budget.exact else 1
            self._fill(self._loose_end, most=most)
            self._fill(lambda sentence: None, most=most)
        chosen = list(self._chosen.values()) or [int(appraisal.scores.argmax())]
        super().__init__(appraisal, chosen, self._standing)

    def _fill(
        self, objection: Callable[[int], str | None], among: Bools | bool = True, most: int | None = None
    ) -> None:
        """Pick the best sentence that fits and meets no objection, again and again."""
        costs, wordings = self._budget.costs, _wordings(self._document)
        while len(self._chosen) != most:
            candidates = np.flatnonzero(self._open & among & (costs <= self._room))
            for sentence in candidates[descending(self._standing[candidates])].tolist():
                if costs[sentence] <= self._room and wordings[sentence] not in self._chosen and not objection(sentence):
                    self._take(sentence)
                    if len(self._chosen) <= _STEERED:
                        break
                if not self._room:
                    return
            else:
                return

    def _take(self, sentence: int) -> None:
        document, terms = self._document, self._document.terms
        self._chosen[int(_wordings(document)[sentence])] = sentence
        self._open[sentence] = False
        self._room -= int(self._budget.costs[sentence])
        self._from_abstract += int(self._abstract[sentence])
        if len(self._chosen) > _STEERED:
            return
        vector = np.zeros(terms.items)
        vector[terms.item[terms.entries(sentence)]] = document.vectors[terms.entries(sentence)]
        cosines = terms.cosines(document.vectors, vector)
        self._likest[cosines > self._likeness] = sentence
        self._likeness = np.maximum(self._likeness, cosines)
        section = document.layout.main_sections.number
        self._standing -= OVERLAP_PENALTY * cosines + CROWDING_PENALTY * (section == section[sentence])

    def _objection(self, sentence: int) -> str | None:
        return OUTSCORED if self._is_filler(sentence) else self._surplus(sentence) or self._loose_end(sentence)

    def _surplus(self, sentence: int) -> str | None:
        if self._likeness[sentence] >= REPEAT:
            return f"repeats line {self.appraisal.line_of(int(self._likest[sentence]))}"
        if self._chosen and self._abstract[sentence] and 2 * (self._from_abstract + 1) > len(self._chosen) + 1:
            return "the author's own summary already has its half of the extract"
        return None

    def _is_filler(self, sentence: int) -> bool:
        """A ceiling need not be reached: its last words are not spent on a weak sentence just because it is short."""
        if not self._budget.ceiling or self._room > FILLER_ROOM * self._budget.limit:
            return False
        best = self.appraisal.scores[next(iter(self._chosen.values()))]
        return bool(self.appraisal.scores[sentence] < FILLER * best)

    def _loose_end(self, sentence: int) -> str | None:
        follows_chosen = sentence > 0 and not self._open[sentence - 1]
        return (
            incomplete(self._document, sentence)
            or (None if self.appraisal.is_focused else boilerplate(self._document, sentence))
            or (None if follows_chosen else leans_on_previous(self._document, sentence))
        )

    def note(self, sentence: int) -> str | None:
        if self.selected[sentence]:
            return "is from the author's own summary" if self._abstract[sentence] else None
        if (twin := self._chosen.get(int(_wordings(self._document)[sentence]))) is not None:
            return f"repeats line {self.appraisal.line_of(twin)}"
        if objection := self._loose_end(sentence) or self._surplus(sentence):
            return objection
        if self.appraisal.scores[sentence] <= self.lowest_score:
            return OUTSCORED
        if self._likeness[sentence] > 0.2:
            return f"overlaps line {self.appraisal.line_of(int(self._likest[sentence]))}"
        return NO_ROOM if self._budget.ceiling else "gave way so that another part of the text is covered"
