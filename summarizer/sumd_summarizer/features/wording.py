"""Learned weights for words, phrases and headings. A model supplies the weights; the cues are the same for all."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.analysis.layout import Groups
from sumd_summarizer.analysis.words import Words
from sumd_summarizer.arrays import Floats, Ints, Numbers, standardised
from sumd_summarizer.features.content import nearby
from sumd_summarizer.features.evidence import by_effect, listed, quoted
from sumd_summarizer.features.registry import Case, Feature, Group
from sumd_summarizer.memo import once, once_with

# Stored models hold a weight for each bucket, so nothing about how a cue finds its bucket may change.
BUCKETS = 1 << 18


@dataclass(frozen=True)
class Cues:
    """Runs of `size` tokens, each known by its first token."""

    size: int
    tokens: Ints
    buckets: Ints


def cues(document: Document, within: slice = slice(None)) -> list[Cues]:
    """Each token, each pair of neighbours, and each sentence's first token, by their stems."""
    words = document.words
    line, stem = words.line[within], words.stem_hashes[words.stem_of_form[words.form[within]]]
    opens = np.diff(line, prepend=-1) != 0
    pairs, firsts = np.flatnonzero(~opens[1:]), np.flatnonzero(opens)
    return [
        Cues(1, np.arange(len(line)), _bucket(0, [stem])),
        Cues(2, pairs, _bucket(1, [stem[pairs], stem[pairs + 1]])),
        Cues(1, firsts, _bucket(2, [stem[firsts]])),
    ]


def _bucket(kind: int, symbols: list[Ints]) -> Ints:
    mixed = np.full(len(symbols[0]), kind + 1, np.int64)
    for symbol in symbols:
        mixed = (mixed * 1_000_003 + symbol) & 0xFFFFFFFF
    return mixed & (BUCKETS - 1)


def cue_scale(document: Document) -> Floats:
    """What one cue counts for in each sentence."""
    return 1 / np.sqrt(np.diff(document.words.offsets) + 4)


@once
def heading_cues(document: Document) -> tuple[Ints, Ints, Floats]:
    """The section, bucket and value of each word of each heading but the title."""
    words = Words([heading or "" for heading in document.own_headings], document.language)
    tokens = np.flatnonzero(words.is_word[words.form])
    section = words.line[tokens]
    return (
        section,
        _bucket(3, [words.stem_hashes[words.stem_of_form[words.form[tokens]]]]),
        0.7 / np.sqrt(words.lengths[section]),
    )


@dataclass(frozen=True)
class Weighed:
    """What a lexicon makes of each sentence's words, and of the heading above it."""

    words: Floats
    heading: Floats

    def columns(self, paragraphs: Groups, passages: Groups) -> list[Floats]:
        """In the order of `Lexicon.features`."""
        whole = standardised(self.words + self.heading)
        paragraph, section = (
            (np.bincount(group.number, whole) / (np.diff(group.offsets) + 1))[group.number]
            for group in (paragraphs, passages)
        )
        return [self.words, whole, whole - whole.max(), self.heading, nearby(whole, 1), paragraph, section]


@dataclass(frozen=True, eq=False)
class Lexicon:
    weights: Numbers
    prefix: str = ""  # Of its features' names.
    english_only: bool = True

    def __post_init__(self) -> None:
        if self.weights.shape != (BUCKETS,):
            raise ValueError("not a lexicon")

    def weigh(self, document: Document) -> Weighed:
        line, layout = document.words.line, document.layout
        words = sum(np.bincount(line[cue.tokens], self.weights[cue.buckets], len(document)) for cue in cues(document))
        section, buckets, values = heading_cues(document)
        headings = np.bincount(section, self.weights[buckets] * values, len(layout.sections)).astype(float)
        return Weighed(words * cue_scale(document), headings[layout.section])

    def features(self) -> list[Feature]:
        described = (
            ("word_weights", Group.WORDING, self._describe_words),
            ("word_weights_in_text", Group.WORDING, self._describe_words),
            ("word_weights_below_best", Group.WORDING, self._describe_words),
            ("heading_weights", Group.SECTION, _describe_heading),
            ("wording_nearby", Group.CONTEXT, by_effect("stands among main points", "stands among details")),
            ("wording_of_paragraph", Group.CONTEXT, by_effect("is in a weighty paragraph", "is in a minor paragraph")),
            ("wording_of_section", Group.SECTION, _describe_section),
        )
        return [
            Feature(self.prefix + name, group, partial(self._column, column), describe, self.english_only, rises=True)
            for column, (name, group, describe) in enumerate(described)
        ]

    @once_with
    def _columns(self, document: Document) -> list[Floats]:
        return self.weigh(document).columns(document.layout.paragraphs, document.layout.passages)

    def _column(self, column: int, document: Document) -> Floats:
        return self._columns(document)[column]

    def _describe_words(self, case: Case) -> str:
        words = case.document.words
        within = words.of(case.sentence)
        forms, sign = words.form[within], 1 if case.helps else -1
        weights = np.zeros(len(forms))
        for cue in cues(case.document, within):
            for step in range(cue.size):
                weights[cue.tokens + step] += sign * self.weights[cue.buckets] / cue.size
        phrases = listed(_heaviest_phrases(words, within, weights))
        verdict = "is worded like a main point" if case.helps else "is worded more like a detail"
        return f"{verdict}: {phrases}" if phrases else verdict


def _heaviest_phrases(words: Words, within: slice, weights: Floats) -> list[str]:
    """The two runs of up to three words that weigh most. Bare function words would tell a reader nothing."""
    spellings = [words.spellings[spelling] for spelling in words.spelling[within].tolist()]
    usable, is_term = (flags[words.form[within]].tolist() for flags in (words.is_word, words.is_term))
    values = weights.tolist()
    phrases: list[str] = []
    runs = [(start, start + size) for size in (3, 2, 1) for start in range(len(values) - size + 1)]
    for start, end in sorted(runs, key=lambda run: -sum(values[run[0] : run[1]])):
        if len(phrases) < 2 and all(usable[start:end]) and any(is_term[start:end]) and sum(values[start:end]) > 0:
            phrases.append(" ".join(spellings[start:end]))
            usable[max(start - 1, 0) : end + 1] = [False] * len(usable[max(start - 1, 0) : end + 1])
    return phrases


def _own_heading(case: Case) -> str | None:
    return case.document.own_headings[case.document.layout.section[case.sentence]]


def _describe_heading(case: Case) -> str:
    if (heading := _own_heading(case)) is None:
        return "is under no heading of its own"
    how_often = "often" if case.helps else "seldom"
    return f"is under {quoted(heading)}, a kind of section that {how_often} holds main points"


def _describe_section(case: Case) -> str:
    heading = _own_heading(case)
    kind = "one of the weightier parts" if case.helps else "one of the lesser parts"
    return f"is in {kind} of the text{f', {quoted(heading)}' if heading else ''}"
