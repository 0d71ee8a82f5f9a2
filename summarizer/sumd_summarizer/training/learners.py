"""The ways to learn a model, and a training run that ends by testing what it learned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

import numpy as np

from sumd_summarizer.arrays import Ints, numbered
from sumd_summarizer.errors import SumdError
from sumd_summarizer.features import berker_gungor, neto_freitas_kaestner
from sumd_summarizer.models import load_model
from sumd_summarizer.models.base import Model
from sumd_summarizer.training.corpora import Record, Warn, warn_skipped
from sumd_summarizer.training.evaluation import Evaluation, evaluate
from sumd_summarizer.training.jobs import Track, spread, untracked
from sumd_summarizer.training.labels import Example, example_of

FOLDS = 5
NEW = "new"  # The trained model's name in its comparison.


@dataclass(frozen=True)
class Learner:
    module: str  # Imported when needed, since scikit-learn takes a second to load.
    function: str
    features: Sequence[str] = ()  # With none, it takes the records and measures them itself.

    def learn(self, records: Sequence[Record], examples: Sequence[Example], seed: int) -> Model:
        learn: Callable[..., Model] = getattr(import_module(f"{__package__}.{self.module}"), self.function)
        return learn(examples if self.features else records, seed=seed)


LEARNERS = {
    "default": Learner("default", "adapt"),
    "ga": Learner("genetic", "learn", berker_gungor.FEATURES),
    "bayes": Learner("bayes", "learn", neto_freitas_kaestner.FEATURES),
    "c45": Learner("c45", "learn", neto_freitas_kaestner.FEATURES),
}


def train(
    records: Sequence[Record], learner: Learner, *, seed: int, warn: Warn, track: Track = untracked
) -> tuple[Model, Evaluation]:
    """A model of all the records, and how models trained alike did on the documents that each had not seen."""
    _check_enough(records)
    baselines = {name: load_model(name) for name in ("default", "lead")}
    records, examples = prepared(records, learner.features, warn, track)
    _check_enough(records)
    folds = folds_of(records, seed)
    parts = [np.flatnonzero(folds != fold).tolist() for fold in (-1, *range(FOLDS))]
    jobs = [([records[i] for i in part], [examples[i] for i in part], seed) for part in parts]
    model, *held_out = spread(learner.learn, jobs, f"training the model, and one for each of {FOLDS} folds", track)
    models = [{NEW: held_out[fold], **baselines} for fold in folds]
    return model, evaluate(records, models, seed=seed, warn=warn, track=track)


def prepared(
    records: Sequence[Record], features: Sequence[str], warn: Warn = lambda message: None, track: Track = untracked
) -> tuple[list[Record], list[Example]]:
    """The records that something can be learned from, and their features and labels."""
    jobs = [(record, features) for record in records]
    examples = spread(example_of, jobs, f"reading {len(records):,} documents", track)
    useless = [record.origin for record, example in zip(records, examples, strict=True) if example is None]
    warn_skipped(warn, useless, "the reference matches none of the sentences, or all of them")
    usable = [record for record, example in zip(records, examples, strict=True) if example]
    return usable, [example for example in examples if example]


def folds_of(records: Sequence[Record], seed: int) -> Ints:
    """Each record's fold. Copies of a text share one, so that none is tested on a model that learned from it."""
    texts, text_of_record = numbered(record.text for record in records)
    return np.random.default_rng(seed).permutation(len(texts))[text_of_record] % FOLDS


def _check_enough(records: Sequence[Record]) -> None:
    if (count := len({record.text for record in records})) < FOLDS:
        raise SumdError(f"too few documents: training needs at least {FOLDS} different, usable ones, and got {count}")
