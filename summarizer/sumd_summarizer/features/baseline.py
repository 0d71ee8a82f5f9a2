"""The first sentences of a text, which every summarizer has to beat."""

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Floats
from sumd_summarizer.features.evidence import place_in_text
from sumd_summarizer.features.registry import Group, feature


@feature(Group.POSITION, place_in_text, rises=True)
def lead_order(document: Document) -> Floats:
    return 1 - np.arange(len(document)) / len(document)
