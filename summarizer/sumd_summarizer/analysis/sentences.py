"""Where sentences start and end."""

import numpy as np
import sentencex

from sumd_summarizer.analysis.languages import Language
from sumd_summarizer.arrays import Ints
from sumd_summarizer.readers.prose import Kind, Prose


def split_sentences(prose: Prose, language: Language) -> tuple[Ints, Ints]:
    """Each sentence's start and end in `prose.text`, with no space at either end. Headings hold none."""
    spans = []
    offset = 0
    for block, line in zip(prose.blocks, prose.text.split("\n"), strict=False):
        if block.kind is not Kind.HEADING:
            for found in sentencex.get_sentence_boundaries(language.code, line):
                text = found["text"]
                if any(map(str.isalpha, text)):
                    start = offset + found["start_index"] + len(text) - len(text.lstrip())
                    spans.append((start, start + len(text.strip())))
        offset += len(line) + 1
    starts, ends = np.array(spans, np.int64).reshape(-1, 2).T
    return starts, ends
