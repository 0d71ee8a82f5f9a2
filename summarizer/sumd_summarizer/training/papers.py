"""Rebuilds the shipped models of the two papers, and their baseline."""

from pathlib import Path
from random import Random

import numpy as np

from sumd_summarizer.models import SUFFIX
from sumd_summarizer.models.base import Card
from sumd_summarizer.models.files import write_model
from sumd_summarizer.models.linear import LinearModel
from sumd_summarizer.training.corpora import Record, read_corpus
from sumd_summarizer.training.learners import LEARNERS, prepared

SEED = 0
# The most documents taken from each corpus. Alone, aclsum would teach that every text ends with its main points.
MIX = {"aclsum": 150, "blogs": 60, "cnndm": 100, "peps": 30, "readmes": 30, "rust_rfcs": 30, "sosum": 50}


def train_paper_models(corpora: Path, out: Path) -> None:
    """Write ga, bayes, c45 and lead into the folder `out`, from the `*.train.jsonl.gz` files in `corpora`."""
    write_model(LinearModel(Card("lead", ("lead_order",)), np.ones(1)), out / f"lead{SUFFIX}")
    records = [record for name, most in MIX.items() for record in _sample(corpora / f"{name}.train.jsonl.gz", most)]
    for name in ("ga", "bayes", "c45"):
        learner = LEARNERS[name]
        write_model(learner.learn(*prepared(records, learner.features), SEED), out / f"{name}{SUFFIX}")


def _sample(path: Path, most: int) -> list[Record]:
    records = read_corpus(path)
    return Random(SEED).sample(records, min(most, len(records)))
