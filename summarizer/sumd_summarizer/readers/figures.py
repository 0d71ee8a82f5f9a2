"""The code and tables that a reader passed over, for a view that shows the whole text."""

import re

import numpy as np

from sumd_summarizer.arrays import offsets_of
from sumd_summarizer.readers.prose import Prose

_LINE_END = re.compile(r"\r\n?|\n")
_FENCE = re.compile(r"^ *```.*$", re.MULTILINE)


def figures(prose: Prose) -> dict[int, str]:
    """For each block that leads into a figure, the whole lines of source between it and the next block."""
    lines = prose.text.split("\n")
    numbers = [number for number, line in enumerate(lines) if line]
    if not numbers:
        return {}
    firsts = offsets_of([len(line) + 1 for line in lines])[numbers]
    ends = prose.pieces.source_ends(firsts + np.array([len(lines[number]) for number in numbers])).tolist()
    next_starts = [*prose.pieces.source_starts(firsts[1:]).tolist(), len(prose.source)]
    return {
        number: _FENCE.sub("", "\n".join(_LINE_END.split(prose.source[end:start])[1:-1])).strip("\n")
        for number, end, start in zip(numbers, ends, next_starts, strict=True)
        if prose.blocks[number].before_figure
    }
