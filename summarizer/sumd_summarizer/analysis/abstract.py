"""The summary that a document gives of itself."""

import re

import numpy as np

from sumd_summarizer.analysis.layout import Layout
from sumd_summarizer.arrays import Bools

_HEADING = re.compile(
    r"[\W\d_]*(?:[IVX]+\. )?(?:abstract|(?:executive |simple |short |author(?:'s)? )?summary|tl[;:/ ]? ?dr|in brief"
    r"|in short|in a nutshell|key (?:points|takeaways)|résumé|resum[eo]n?|zusammenfassung|kurzfassung|riassunto"
    r"|samenvatting|аннотация|摘要|要旨)\W*",
    re.IGNORECASE,
)


def own_summary(layout: Layout) -> Bools:
    """Which sentences stand right under a heading such as Abstract, Summary or TL;DR.

    A heading deep in the outline, or one that many sections carry, sums up only its own part of the text.
    """
    sections = layout.sections
    named = [
        number
        for number, section in enumerate(sections)
        if section.heading and _HEADING.fullmatch(section.heading) and sections[section.parent].parent == 0
    ]
    return np.isin(layout.section, named if len(named) <= 2 else named[:1])
