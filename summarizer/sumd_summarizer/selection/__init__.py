"""From scores to an extract."""

from sumd_summarizer.appraisal import Appraisal
from sumd_summarizer.options import Options
from sumd_summarizer.selection.budget import budget_for
from sumd_summarizer.selection.outline import Outline
from sumd_summarizer.selection.readable import Readable
from sumd_summarizer.selection.top import Selection, Top

__all__ = ["Selection", "select"]


def select(appraisal: Appraisal, options: Options) -> Selection:
    if options.by_section and len(appraisal.document.layout.main_sections) > 1:
        return Outline(appraisal)
    kind = Readable if appraisal.model.has_rules else Top
    return kind(appraisal, budget_for(appraisal.document, options))
