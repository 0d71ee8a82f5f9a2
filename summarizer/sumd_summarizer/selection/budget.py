"""How much an extract may hold."""

import math
from dataclasses import dataclass

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Ints
from sumd_summarizer.options import Options


@dataclass(frozen=True)
class Budget:
    costs: Ints  # Of each sentence.
    limit: int
    exact: bool = False  # The user asked for this many sentences.
    ceiling: bool = False  # The limit is in words or characters.


def default_length(sentences: int) -> int:
    return max(1, min(12, round(0.75 * math.sqrt(sentences))))


def budget_for(document: Document, options: Options) -> Budget:
    if options.words:
        return Budget(document.words.spaced_lengths, options.words, ceiling=True)
    if options.chars:
        # Each sentence but the last is followed by a line end.
        return Budget(document.layout.text_ends - document.layout.text_starts + 1, options.chars + 1, ceiling=True)
    each = np.ones(len(document), int)
    if options.sentences:
        return Budget(each, options.sentences, exact=True)
    if options.ratio:
        return Budget(each, max(1, math.floor(options.ratio * len(document) + 0.5)), exact=True)
    return Budget(each, default_length(len(document)))
