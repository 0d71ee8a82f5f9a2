"""The summary that a document gives of itself."""

import re

import numpy as np

from sumd_summarizer.analysis.layout import Layout
from sumd_summarizer.arrays import Bools
from sumd_summarizer.memo import once

_HEADING = re.compile(
    r"[\W\d_]*(?:[IVX]+\. )?(?:abstract|(?:executive |simple |short |author(?:'s)? )?summary|tl[;:/ ]? ?dr|in brief"
    r"|in short|in a nutshell|key (?:points|takeaways)|résumé|resum[eo]n?|zusammenfassung|kurzfassung|riassunto"
    r"|samenvatting|аннотация|摘要|要旨)\W*",
    re.IGNORECASE,
)
_RUN_IN = re.compile(r"\w[*_]* ?[:.—–-]+[*_]*(?:</(?:b|strong|em|i)>)? *\Z")  # How a heading ends in mid-line.


@once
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
    inside = np.zeros(len(layout.section), bool)
    for number in named if len(named) <= 2 else named[:1]:
        inside |= _under(layout, number)
    return inside


def _under(layout: Layout, section: int) -> Bools:
    """Where a heading runs into its paragraph, or no other marks where the body begins, it covers that paragraph."""
    inside: Bools = layout.section == section
    if inside.any():
        first = inside.argmax()
        start = int(layout.starts[first])
        if inside.all() or _RUN_IN.search(layout.prose.source[max(0, start - 20) : start]):
            inside &= layout.block == layout.block[first]
    return inside
