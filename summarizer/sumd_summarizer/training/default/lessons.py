"""A document as the default learner sees it: features, cues, and how well each sentence would serve as a summary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.layout import Groups
from sumd_summarizer.analysis.words import Words
from sumd_summarizer.arrays import Floats, ratio, standardised
from sumd_summarizer.features import Feature
from sumd_summarizer.features.key_words import Terms, terms_of
from sumd_summarizer.features.wording import BUCKETS, Weighed, cue_scale, cues, heading_cues
from sumd_summarizer.models.base import feature_matrix
from sumd_summarizer.training.corpora import Record
from sumd_summarizer.training.labels import labels

_PAIR_WEIGHT = 1.5
_FIXED_COST = 7  # Words added to each sentence's length, so that a lucky scrap does not win.
_STRETCH = 0.6  # Only the top few sentences are ever shown, so errors among them should cost most.
_HIGHEST = 16


@dataclass(frozen=True)
class Lesson:
    corpus: str
    is_english: bool
    matrix: Floats
    word_cues: sparse.csr_matrix
    heading_cues: sparse.csr_matrix
    paragraphs: Groups
    passages: Groups
    terms: Terms
    in_reference: Floats  # For each stem, the share of the abstracts that use it.
    target: Floats

    def wording(self, weights: Floats) -> Floats:
        """The columns that a lexicon with these weights adds to the matrix."""
        weighed = Weighed(self.word_cues @ weights, self.heading_cues @ weights)
        return np.column_stack(weighed.columns(self.paragraphs, self.passages)).astype(np.float32)


def lesson_of(record: Record, features: Sequence[Feature]) -> Lesson | None:
    """None for a document whose reference favours no sentence."""
    document = record.document()
    if not document or not (target := _target(record, document)).any():
        return None
    line, scale, layout = document.words.line, cue_scale(document), document.layout
    rows, buckets = np.concatenate([(line[cue.tokens], cue.buckets) for cue in cues(document)], axis=1)
    section, heading_buckets, values = heading_cues(document)
    by_section = sparse.csr_matrix((values, (section, heading_buckets)), (len(layout.sections), BUCKETS), np.float32)
    return Lesson(
        record.corpus,
        document.language.is_english,
        feature_matrix(features, document),
        sparse.csr_matrix((scale[rows], (rows, buckets)), (len(document), BUCKETS), np.float32),
        by_section[layout.section],
        layout.paragraphs,
        layout.passages,
        terms_of(document),
        ratio(document.terms_of(list(record.abstracts)).holders[: document.terms.items], len(record.abstracts)),
        target,
    )


def _target(record: Record, document: Document) -> Floats:
    merit = standardised(_overlap(document, record.abstracts) if record.abstracts else labels(record, document) * 1.0)
    return np.minimum(0.8 * (merit + _STRETCH * np.maximum(merit, 0) ** 2), _HIGHEST)


def _overlap(document: Document, abstracts: Sequence[str]) -> Floats:
    """The words and word pairs that each sentence shares with the abstracts, for each word that it costs."""
    references = _grams(Words([" ".join(abstract.split()) for abstract in abstracts], document.language))
    shared = [
        sum(
            (words & wanted).total() + _PAIR_WEIGHT * (pairs & wanted_pairs).total()
            for wanted, wanted_pairs in references
        )
        for words, pairs in _grams(document.words)
    ]
    return np.array(shared) / (document.words.lengths + _FIXED_COST)


def _grams(words: Words) -> list[tuple[Counter[int], Counter[tuple[int, int]]]]:
    stems = words.stem_hashes[words.stem_of_form[words.form[words.is_word[words.form]]]].tolist()
    lines = (stems[start:end] for start, end in pairwise([0, *np.cumsum(words.lengths, dtype=int).tolist()]))
    return [(Counter(line), Counter(pairwise(line))) for line in lines]


def document_weights(lessons: Sequence[Lesson]) -> Floats:
    """Weights under which a large corpus counts for more than a small one, but does not drown it."""
    corpus = np.unique([lesson.corpus for lesson in lessons], return_inverse=True)[1]
    return np.bincount(corpus)[corpus] ** -0.7


def sentence_weights(lessons: Sequence[Lesson]) -> Floats:
    """Each document's weight, shared among its sentences, with a mean of 1."""
    sizes = np.array([len(lesson.target) for lesson in lessons])
    weights: Floats = np.repeat(document_weights(lessons) / sizes, sizes)
    return weights / weights.mean()
