"""Which sentences a reference summary stands for, and documents made ready to learn from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Bools, Floats, Span, top
from sumd_summarizer.features import REGISTRY
from sumd_summarizer.features.neto_freitas_kaestner import similarity_to
from sumd_summarizer.models.base import Card, feature_matrix
from sumd_summarizer.readers import read
from sumd_summarizer.training.corpora import Record

LEAST_SHARE = 0.1  # Of a text's sentences, labelled from its abstract. It is the 2002 paper's lower rate.


@dataclass(frozen=True)
class Example:
    corpus: str
    matrix: Floats
    chosen: Bools


def example_of(record: Record, features: Sequence[str]) -> Example | None:
    """None for a document that cannot teach one kind of sentence from the other."""
    document = record.document()
    if not document or (chosen := labels(record, document)).all() or not chosen.any():
        return None
    return Example(record.corpus, measured(document, features), chosen)


def measured(document: Document, features: Sequence[str]) -> Floats:
    return feature_matrix([REGISTRY[name] for name in features], document)


def card_for(learner: str, features: Sequence[str], examples: Sequence[Example], seed: int, **settings: Any) -> Card:
    return Card(learner, tuple(features), dict(Counter(example.corpus for example in examples)), seed, settings)


def labels(record: Record, document: Document) -> Bools:
    """The sentences that at least half of the people chose or, with no such choice, those closest to the abstracts."""
    if choices := extracts_of(record, document):
        votes = np.sum(choices, axis=0)
        return votes >= min(len(choices) / 2, votes.max())
    if not record.abstracts:
        return np.zeros(len(document), bool)
    size = max(fmean(map(len, abstracts_of(record, document))), LEAST_SHARE * len(document), 1)
    return closest(document, record.abstracts, min(round(size), max(1, len(document) - 1)))


def closest(document: Document, abstracts: Sequence[str], size: int) -> Bools:
    """The sentences most like the abstracts by cosine (Mani and Bloedorn, 1998), if they are like them at all."""
    cosines = similarity_to(document, list(abstracts))
    return top(cosines, size) & (cosines > 0)


def extracts_of(record: Record, document: Document) -> list[Bools]:
    """The sentences that each person chose."""
    return [chosen for spans in record.extracts if (chosen := _covered(document, spans)).any()]


def abstracts_of(record: Record, document: Document) -> list[list[str]]:
    """Each abstract's sentences."""
    readings = ((abstract, read(abstract, format="text")[1]) for abstract in record.abstracts)
    return [Document(prose, language=document.language.code).sentences or [abstract] for abstract, prose in readings]


def _covered(document: Document, spans: Sequence[Span]) -> Bools:
    """People split sentences in their own way, so a span counts where it overlaps half of the shorter of the two."""
    starts, ends = document.layout.starts, document.layout.ends
    chosen = np.zeros(len(document), bool)
    for start, end in spans:
        chosen |= 2 * (np.minimum(ends, end) - np.maximum(starts, start)) >= np.minimum(ends - starts, end - start)
    return chosen
