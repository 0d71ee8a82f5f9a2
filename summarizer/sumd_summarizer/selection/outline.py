"""The best sentence of each main section, or of each message in a thread."""

from itertools import pairwise

from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.selection.loose_ends import adds_to_earlier, boilerplate, incomplete, leans_on_previous
from sumd_summarizer.selection.top import Selection, descending

_CHECKS = (boilerplate, incomplete, leans_on_previous, adds_to_earlier)


class Outline(Selection):
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        document, scores = appraisal.document, appraisal.scores
        best = []
        for first, end in pairwise(document.layout.main_sections.offsets.tolist()):
            ranking = (first + descending(scores[first:end])).tolist()
            sound = (sentence for sentence in ranking if not self._flaw(sentence))
            # A section of nothing but loose ends still has a place in the outline; one of boilerplate has none.
            passable = (sentence for sentence in ranking if not boilerplate(document, sentence))
            if (sentence := next(sound, next(passable, None))) is not None:
                best.append(sentence)
        super().__init__(
            appraisal, sorted(best, key=lambda sentence: -scores[sentence]) or [int(scores.argmax())], scores
        )

    def _flaw(self, sentence: int) -> str | None:
        checks = _CHECKS if self.appraisal.model.has_rules else ()
        return next(filter(None, (check(self.appraisal.document, sentence) for check in checks)), None)

    def section(self, sentence: int) -> str | None:
        layout = self.appraisal.document.layout
        return layout.sections[layout.main_section[sentence]].heading

    def note(self, sentence: int) -> str:
        if self.selected[sentence]:
            return "is the best of its section"
        return self._flaw(sentence) or "another sentence speaks for its section"
