"""Helpers that put a feature into plain words, quoting the text."""

from collections.abc import Callable, Iterable

import numpy as np

from sumd_summarizer.analysis.document import Document
from sumd_summarizer.arrays import Numbers
from sumd_summarizer.features.registry import Case, Describe

_MOST_QUOTED = 3
_LONGEST_QUOTE = 50


def quoted(text: str) -> str:
    text = " ".join(text.replace("*", " ").split())
    return f"*{text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1].rstrip() + '…'}*"


def listed(words: Iterable[str]) -> str:
    """Such as "*a*, *b* and *c*", or nothing."""
    quotes = [quoted(word) for word in list(dict.fromkeys(words))[:_MOST_QUOTED]]
    return f"{', '.join(quotes[:-1])} and {quotes[-1]}" if len(quotes) > 1 else "".join(quotes)


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def heaviest_tokens(case: Case, token_weights: Numbers) -> list[str]:
    """The sentence's tokens that have a positive weight, heaviest first, as they are spelt there."""
    words = case.document.words
    tokens = words.of(case.sentence)
    spellings, stems = words.spelling[tokens].tolist(), words.stem_of_form[words.form[tokens]].tolist()
    found: dict[int, str] = {}
    for token in np.argsort(-token_weights.astype(float), kind="stable")[: np.count_nonzero(token_weights > 0)]:
        found.setdefault(stems[token], words.spellings[spellings[token]])
    return list(found.values())


def heaviest_terms(case: Case, stem_weights: Numbers) -> list[str]:
    words = case.document.words
    forms = words.form[words.of(case.sentence)]
    return heaviest_tokens(case, stem_weights[words.stem_of_form[forms]] * words.is_term[forms])


def citing(find: Callable[[Case], list[str]], some: str, none: str, little: str | None = None) -> Describe:
    """Quote what `find` returns in place of `{}`: in `some`, or in `little` when it counts against the sentence."""

    def describe(case: Case) -> str:
        evidence = listed(find(case))
        return (some if case.helps or not little else little).format(evidence) if evidence else none

    return describe


def citing_terms(weights: Callable[[Document], Numbers], some: str, none: str, little: str | None = None) -> Describe:
    """Quote the sentence's terms with the largest `weights`, which has a value for each stem."""
    return citing(lambda case: heaviest_terms(case, weights(case.document)), some, none, little)


def either(yes: str, no: str) -> Describe:
    """For a feature that a sentence has or lacks."""
    return lambda case: yes if case.value else no


def by_effect(helping: str, hurting: str) -> Describe:
    """For a feature of which more is better."""
    return lambda case: helping if case.helps else hurting


def place_in_text(case: Case) -> str:
    if case.sentence in (0, len(case.document) - 1):
        return "closes the text" if case.sentence else "opens the text"
    return f"is sentence {case.sentence + 1:,} of {len(case.document):,}"


def length_in_words(case: Case) -> str:
    lengths = case.document.words.spaced_lengths
    length = lengths[case.sentence] if case.document.language.is_english else case.document.words.lengths[case.sentence]
    size = "is short" if length < 12 else "is long" if length > 32 else "is of middling length"
    return f"{size}, at {counted(length, 'word')}"
