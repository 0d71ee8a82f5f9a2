"""How well models' extracts match the references, with the uncertainty that comes of having only these documents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import Any

import numpy as np
from rouge_score_rs.rouge_scorer import RougeScorer

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.languages import Language
from sumd_summarizer.analysis.words import Words
from sumd_summarizer.appraisal import Appraisal, score_document
from sumd_summarizer.arrays import Floats, Ints
from sumd_summarizer.errors import SumdError
from sumd_summarizer.models import load_model
from sumd_summarizer.models.base import Model
from sumd_summarizer.options import Options
from sumd_summarizer.selection import select
from sumd_summarizer.training.corpora import Record, Warn, warn_skipped
from sumd_summarizer.training.jobs import Track, spread, untracked
from sumd_summarizer.training.labels import abstracts_of, extracts_of

RANDOM = "random"
AGAINST_EXTRACTS = ("precision", "recall", "f1")
AGAINST_ABSTRACTS = ("rouge1", "rouge2", "rougeLsum")
MEASURES = (*AGAINST_EXTRACTS, *AGAINST_ABSTRACTS, "rouge")  # The last is the mean of the three ROUGE scores.

_DRAWS = 5  # Random extracts of each document.
_RESAMPLES = 2000

Marks = dict[str, float]  # One extract's value for each measure that its document allows.


@dataclass(frozen=True)
class Estimate:
    """A mean over documents, and its 95% bootstrap interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, values: Floats, seed: int = 0) -> "Estimate":
        random = np.random.default_rng(seed)
        means = [random.choice(values, len(values)).mean() for _ in range(_RESAMPLES)]
        return cls(float(values.mean()), *np.percentile(means, [2.5, 97.5]).tolist())


@dataclass(frozen=True)
class Evaluation:
    documents: list[dict[str, Marks]]  # For each, every system's marks.
    seed: int

    @property
    def systems(self) -> list[str]:
        return list(self.documents[0])

    @property
    def counts(self) -> dict[str, int]:
        """The measures that apply, and to how many documents."""
        return {measure: count for measure in MEASURES if (count := len(self._values(RANDOM, measure)))}

    @property
    def main_measure(self) -> str:
        """The one to decide by: that which more of the documents allow."""
        return max(("f1", "rouge"), key=lambda measure: self.counts.get(measure, 0))

    def estimate(self, system: str, measure: str) -> Estimate:
        return Estimate.of(self._values(system, measure), self.seed)

    def margin(self, system: str, other: str) -> Estimate:
        """By how much one system beats another on the main measure, document by document."""
        return Estimate.of(self._values(system, self.main_measure) - self._values(other, self.main_measure), self.seed)

    def _values(self, system: str, measure: str) -> Floats:
        return np.array([marks[system][measure] for marks in self.documents if measure in marks[system]])


def evaluate(
    records: Sequence[Record],
    models: Sequence[Mapping[str, Model]],
    length: Options | None = None,
    *,
    seed: int,
    warn: Warn,
    track: Track = untracked,
) -> Evaluation:
    """Test each record on its own models, and on chance. With no `length`, an extract is as long as its reference."""
    jobs = [(*pair, length, (seed, number)) for number, pair in enumerate(zip(records, models, strict=True))]
    documents = spread(_mark_document, jobs, f"testing on {len(records):,} documents", track)
    unmarked = [record.origin for record, marks in zip(records, documents, strict=True) if not marks]
    warn_skipped(warn, unmarked, "no prose, or none that the extracts point to")
    if not any(documents):
        raise SumdError("no document can be compared with its reference")
    return Evaluation([marks for marks in documents if marks], seed)


def _mark_document(
    record: Record, models: Mapping[str, Model], length: Options | None, seed: tuple[int, int]
) -> dict[str, Marks]:
    document = record.document()
    references = _References(record, document, length)
    if not document or not (references.extracts or references.abstracts):
        return {}
    marks = {name: references.mark(score_document(document, model)) for name, model in models.items()}
    draws = np.random.default_rng(seed).random((_DRAWS, len(document)))
    plain = load_model("lead")  # It has no rules, so the draw alone decides.
    return marks | {RANDOM: _mean([references.mark(Appraisal(document, plain, row[:, None], row)) for row in draws])}


class _References:
    def __init__(self, record: Record, document: Document, length: Options | None) -> None:
        self.extracts = extracts_of(record, document)
        self.abstracts = abstracts_of(record, document)
        self._length = length

    def mark(self, appraisal: Appraisal) -> Marks:
        document, marks = appraisal.document, Marks()
        if self.extracts:
            chosen = self._choose(appraisal, fmean(map(np.count_nonzero, self.extracts)))
            marks |= _mean(
                [overlap(int(right[chosen].sum()), len(chosen), int(right.sum())) for right in self.extracts]
            )
        if self.abstracts:
            chosen = self._choose(appraisal, fmean(map(len, self.abstracts)))
            sentences = [document.sentences[number] for number in chosen]
            marks |= _mean([rouge(sentences, abstract, document.language) for abstract in self.abstracts])
        return marks

    def _choose(self, appraisal: Appraisal, reference_size: float) -> Ints:
        return np.flatnonzero(select(appraisal, self._length or Options(sentences=round(reference_size))).selected)


def overlap(shared: int, chosen: int, wanted: int) -> Marks:
    return {"precision": shared / chosen, "recall": shared / wanted, "f1": 2 * shared / (chosen + wanted)}


def rouge(sentences: list[str], abstract: list[str], language: Language) -> Marks:
    scores = _scorer(language).score("\n".join(abstract), "\n".join(sentences))
    marks = {name: score.fmeasure for name, score in scores.items()}
    return marks | {"rouge": fmean(marks.values())}


@cache
def _scorer(language: Language) -> Any:
    """ROUGE's own tokenizer drops every letter outside a to z."""
    settings = {"use_stemmer": True} if language.is_english else {"tokenizer": _Stems(language)}
    return RougeScorer(list(AGAINST_ABSTRACTS), **settings)  # type: ignore[no-untyped-call]


@dataclass(frozen=True)
class _Stems:
    language: Language

    def tokenize(self, text: str) -> list[str]:
        words = Words([" ".join(text.split())], self.language)
        return [words.stems[stem] for stem in words.stem_of_form[words.form[words.is_word[words.form]]]]


def _mean(marks: list[Marks]) -> Marks:
    return {measure: fmean(each[measure] for each in marks) for measure in marks[0]}
