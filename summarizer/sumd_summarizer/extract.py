"""The cheap half of a summary: one length cut from an appraisal, as values for a caller."""

from bisect import bisect_right
from dataclasses import replace

import numpy as np

from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.arrays import Ints
from sumd_summarizer.explanation import explain
from sumd_summarizer.options import Options
from sumd_summarizer.results import Sentence, Summary
from sumd_summarizer.selection import select


class Extract:
    def __init__(self, appraisal: Appraisal, options: Options) -> None:
        self.appraisal = appraisal
        self.options = options
        self._selection = select(appraisal, options) if appraisal.document else None

    def summary(self, source: str | None = None) -> Summary:
        document, selection = self.appraisal.document, self._selection
        listed = np.flatnonzero(selection.selected | self.options.all) if selection else np.zeros(0, int)
        warnings = self.appraisal.warnings
        if self.options.by_section and document and len(document.layout.main_sections) == 1:
            warnings += ("no sections found, so this is the general extract",)
        return Summary(
            source=source,
            format=self.appraisal.format,
            model=self.options.model,
            language=document.language.code,
            title=document.title,
            total=len(document),
            sentences=self._sentences(listed, self.options.explain),
            warnings=warnings,
            extracted_text=document.prose.source if document.prose.extracted else None,
        )

    def explain_at(self, offset: int) -> Sentence | None:
        """The sentence at an offset in the source, with its reasons."""
        sentence = self.appraisal.sentence_at(offset)
        return None if sentence is None else self._sentences(np.array([sentence]), explained=True)[0]

    def _sentences(self, numbers: Ints, explained: bool) -> tuple[Sentence, ...]:
        appraisal, selection = self.appraisal, self._selection
        if selection is None:
            return ()
        document, layout = appraisal.document, appraisal.document.layout
        explanations = explain(appraisal, numbers) if explained else []
        sentences = []
        for place, number in enumerate(numbers.tolist()):
            start, line = int(layout.starts[number]), appraisal.line_of(number)
            sentence = Sentence(
                start=start,
                end=int(layout.ends[number]),
                line=line,
                column=start - int(appraisal.line_starts[line - 1]) + 1,
                section=selection.section(number),
                text=document.sentences[number],
                selected=bool(selection.selected[number]),
                rank=int(selection.ranks[number]),
                score=float(appraisal.scores[number]),
                speaker=layout.speaker(number),
                page=bisect_right(document.prose.page_starts, start) or None,
                spans=layout.spans(number),
            )
            if explained:
                sentence = replace(sentence, note=selection.note(number), **vars(explanations[place]))
            sentences.append(sentence)
        return tuple(sentences)
