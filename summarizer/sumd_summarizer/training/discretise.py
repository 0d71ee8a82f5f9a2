"""The 2002 paper's table of cases: every sentence of every document, with its features cut into equal intervals."""

from collections.abc import Sequence

import numpy as np

from sumd_summarizer.arrays import Bools, Ints
from sumd_summarizer.features.neto_freitas_kaestner import DISCRETE, FEATURES
from sumd_summarizer.models.binned import Bins
from sumd_summarizer.training.labels import Example

INTERVALS = 10  # The paper does not give its number.


def discretised(examples: Sequence[Example]) -> tuple[Bins, Ints, Bools]:
    """The bins, which pay no heed to the labels; each sentence's bin for each feature; and the labels."""
    matrix = np.concatenate([example.matrix for example in examples]).astype(float)
    sizes = np.array([DISCRETE.get(name, INTERVALS) for name in FEATURES])
    discrete = np.array([name in DISCRETE for name in FEATURES])
    bins = Bins(np.where(discrete, 0, matrix.min(axis=0)), np.where(discrete, sizes - 1, matrix.max(axis=0)), sizes)
    return bins, bins.of(matrix), np.concatenate([example.chosen for example in examples])
