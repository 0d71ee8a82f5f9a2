"""How rare each stem is across the training documents. Stems are stored as hashes."""

from functools import cache

import numpy as np

from sumd_summarizer import data
from sumd_summarizer.arrays import Floats, Ints

PATH = data.FOLDER / "frequencies.npz"


@cache
def _table() -> tuple[Ints, Floats, float]:
    with np.load(PATH) as stored:
        documents = float(stored["documents"])
        return stored["hashes"].astype(np.int64), np.log(documents / stored["counts"]), float(np.log(documents / 2))


def inverse_document_frequency(stem_hashes: Ints) -> Floats:
    """log(documents / documents that hold the stem). A stem too rare for the table counts as held by two."""
    hashes, values, rare = _table()
    places = np.searchsorted(hashes, stem_hashes).clip(max=len(hashes) - 1)
    return np.where(hashes[places] == stem_hashes, values[places], rare)
