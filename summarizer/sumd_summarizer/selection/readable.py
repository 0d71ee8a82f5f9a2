"""The default model's selection: good scores, different points, and no loose ends.

Sentences are picked one at a time by rules that never look at the length, so a longer extract holds a shorter one.
"""

from collections.abc import Callable

import numpy as np

from sumd_summarizer.analysis.abstract import own_summary
from sumd_summarizer.analysis.document import Document
from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.arrays import Bools, Floats, Ints, numbered
from sumd_summarizer.memo import once
from sumd_summarizer.selection.budget import Budget
from sumd_summarizer.selection.loose_ends import adds_to_earlier, boilerplate, incomplete, leans_on_previous
from sumd_summarizer.selection.top import NO_ROOM, OUTSCORED, Selection, descending

# These change the logarithm of a sentence's merit, so a good sentence that overlaps stays ahead of a worthless one.
OVERLAP_PENALTY = 0.65  # For a cosine of 1 with a chosen sentence.
CROWDING_PENALTY = 0.06  # For each sentence already chosen from the same main section.
NEIGHBOUR_BONUS = 0.15  # Beside a chosen sentence, as the two read well together.

# These change a score, times the logarithm of the sentence's length.
LENGTH_PENALTY = 0.3  # Where words are what the reader pays.
LENGTH_BONUS = 0.5  # Where any sentence takes one place, and a fuller one says more.

REPEAT = 0.75  # The cosine from which a sentence says the same again.
AVERAGE_WORTH = 2.0  # What a sentence that scores 0 is worth to a summary, in points of score.
THRIFT = 1.3  # Above 1, as a further sentence partly repeats the others.
_USUAL_LENGTH = 20
_STEERED = 60  # Picks after this many follow the ranking as it then stands, which keeps a long extract linear.


@once
def _wordings(document: Document) -> Ints:
    """The same number for sentences that are the same, word for word."""
    return numbered(map(str.casefold, document.sentences))[1]


@once
def _points(document: Document) -> Floats:
    """Sentence vectors for finding repeats. At full TF-IDF weight, any two that name a rare subject would match."""
    return document.terms.unit_rows(np.sqrt(document.rarity + 0.3))


def _cosines(document: Document, sentence: int) -> Floats:
    """Every sentence's likeness to this one."""
    terms, points = document.terms, _points(document)
    vector = np.zeros(terms.items)
    vector[terms.item[terms.entries(sentence)]] = points[terms.entries(sentence)]
    return terms.by_line(points * vector.take(terms.item))


def _merits(appraisal: Appraisal, budget: Budget) -> Floats:
    """The scores, allowing for length, and bent smoothly so that all are above zero."""
    length = np.log(appraisal.document.words.lengths.clip(1) / _USUAL_LENGTH)
    scores = appraisal.scores + (-LENGTH_PENALTY if budget.ceiling else LENGTH_BONUS) * length
    return np.logaddexp(0, 2 * scores.clip(-100) + 1)


class Readable(Selection):
    def __init__(self, appraisal: Appraisal, budget: Budget) -> None:
        self.appraisal, self._document, self._budget = appraisal, appraisal.document, budget
        size = len(self._document)
        self._room, self._total_worth = budget.limit, 0.0
        self._chosen: dict[int, int] = {}  # By wording, in the order of picking.
        self._open = np.ones(size, bool)
        self._standing = np.log(_merits(appraisal, budget))
        self._likeness, self._likest = np.zeros(size), np.zeros(size, int)  # To the most similar chosen sentence.
        self._overlap = np.zeros(size)  # With all of them.
        abstract = own_summary(self._document.layout)
        # A query asks about one matter, for which the author's overview has no special claim.
        self._abstract = abstract & (not abstract.all() and not appraisal.is_focused)
        self._from_abstract = 0
        self._earliest = size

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
        while self._room and len(self._chosen) != most:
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
        self._chosen[int(_wordings(self._document)[sentence])] = sentence
        self._open[sentence] = False
        self._earliest = min(self._earliest, sentence)
        cost = int(self._budget.costs[sentence])
        self._room -= cost
        self._total_worth += cost * self._worth(sentence)
        self._from_abstract += int(self._abstract[sentence])
        if len(self._chosen) <= _STEERED:
            self._steer_by(sentence)

    def _steer_by(self, sentence: int) -> None:
        """Change the others' standing, now that this one is chosen."""
        cosines = _cosines(self._document, sentence)
        self._likest[cosines > self._likeness] = sentence
        self._likeness = np.maximum(self._likeness, cosines)
        # Summed plainly, the slight likeness of any two sentences on one subject would hand the place to a digression.
        overlap = np.hypot(self._overlap, cosines)
        self._standing -= OVERLAP_PENALTY * (overlap - self._overlap)
        self._overlap = overlap
        section = self._document.layout.main_sections.number
        self._standing[section == section[sentence]] -= CROWDING_PENALTY
        if not self.appraisal.is_focused:  # A query's own features already favour the neighbours of a match.
            self._standing[max(sentence - 1, 0) : sentence + 2] += NEIGHBOUR_BONUS

    def _objection(self, sentence: int) -> str | None:
        return OUTSCORED if self._is_filler(sentence) else self._surplus(sentence) or self._loose_end(sentence)

    def _surplus(self, sentence: int) -> str | None:
        if self._likeness[sentence] >= REPEAT:
            return f"repeats line {self.appraisal.line_of(int(self._likest[sentence]))}"
        if self._chosen and self._abstract[sentence] and 2 * (self._from_abstract + 1) > len(self._chosen) + 1:
            return "the author's own summary already has its half of the extract"
        return None

    def _is_filler(self, sentence: int) -> bool:
        """A ceiling need not be reached. As in an F-score, a sentence must add more than it dilutes."""
        used = self._budget.limit - self._room
        bar = THRIFT * self._total_worth / (used + self._budget.limit)
        return self._budget.ceiling and used > 0 and self._worth(sentence) < bar

    def _worth(self, sentence: int) -> float:
        return float(self.appraisal.scores[sentence]) + AVERAGE_WORTH

    def _loose_end(self, sentence: int) -> str | None:
        follows_chosen = sentence > 0 and not self._open[sentence - 1]
        return (
            incomplete(self._document, sentence)
            or (None if self.appraisal.is_focused else boilerplate(self._document, sentence))
            or (None if follows_chosen else leans_on_previous(self._document, sentence))
            or (None if sentence > self._earliest else adds_to_earlier(self._document, sentence))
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
