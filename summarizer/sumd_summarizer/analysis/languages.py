"""What differs between languages: stems, stop words, and how running text falls into tokens."""

import re
from dataclasses import dataclass

import Stemmer

from sumd_summarizer.errors import OptionError

# Contractions come apart as in the treebank that the tagger learned from.
_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|\w+?(?=n['’]t\b)|n['’]t\b|\w+|(?<=\w)['’](?:s|re|ve|ll|d|m)\b|\S")

_ENGLISH_STOP_WORDS = """
    a about above after again against all almost also although always am among an and another any are around as at be
    because been before being below between both but by ca can cannot could did do does doing done down during each
    either else even ever every few for from further had has have having he her here hers herself him himself his how
    however i if in into is it its itself just least less let many may me might more most much must my myself neither no
    nor not now of off often on once one only onto or other others otherwise our ours ourselves out over own per perhaps
    quite rather same several shall she should since so some still such than that the their theirs them themselves then
    there therefore these they this those though through thus to too under until up upon us very via was we well were
    what when where whether which while who whom whose why will with within without wo would yet you your yours yourself
    n't 's 're 've 'll 'd 'm e g etc eg ie et al uh um oh ah mm hmm yeah yes okay ok
"""


@dataclass(frozen=True)
class Language:
    code: str
    stemmer: str
    stop_words: frozenset[str]

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    def tokens(self, word: str) -> list[str]:
        """The words and punctuation marks in a run of text that has no space."""
        return [word] if word.isalpha() else _TOKEN.findall(word)

    def stems(self, words: list[str]) -> list[str]:
        """The stem of each lower-case word."""
        # A stemmer must not be shared between threads, and its cache only slows a list of distinct words.
        stems: list[str] = Stemmer.Stemmer(self.stemmer, 0).stemWords(words)
        return stems


ENGLISH = Language("en", "porter", frozenset(_ENGLISH_STOP_WORDS.split()))


def language_of(text: str, code: str | None = None) -> Language:
    """The language that `code` names or, without one, the language that the text is written in."""
    if code not in (None, "en"):
        raise OptionError(f"unknown language {code!r}")
    return ENGLISH
