"""What differs between languages: stems, stop words, and how running text falls into tokens."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache

import Stemmer

from sumd_summarizer.errors import OptionError

# Contractions come apart as in the treebank that the tagger learned from.
_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|\w+?(?=n['’]t\b)|n['’]t\b|\w+|(?<=\w)['’](?:s|re|ve|ll|d|m)\b|\S")
# Vowel signs and points belong to their words, though `\w` leaves them out.
_LETTER = r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u200c\u200d]"
_HAN, _HIRAGANA, _KATAKANA = r"\u3400-\u9fff\uf900-\ufaff々", r"\u3041-\u309f", r"\u30a1-\u30fa\u30fc-\u30ff"
_FOREIGN_TOKEN = re.compile(
    rf"\d+(?:[.,]\d+)+|[{_HAN}]+|[{_HIRAGANA}]+|[{_KATAKANA}]+|(?:(?![{_HAN}\u3041-\u30ff]){_LETTER})+|\S"
)
_HAN_RUN = re.compile(f"[{_HAN}]{{3}}")
_WORD = re.compile(rf"(?<!\S){_LETTER}+(?=[\s,.;:!?'’।،])")
_SAMPLE = 1500  # Characters from each of the start, the middle and the end.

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

# Each language's code, and its name in Snowball where that has a stemmer for it.
_STEMMED = """
    ar arabic  ca catalan  cs czech  da danish  de german  el greek  eo esperanto  es spanish  et estonian  eu basque
    fa persian  fi finnish  fr french  ga irish  hi hindi  hu hungarian  hy armenian  id indonesian  it italian
    lt lithuanian  ne nepali  nl dutch  no norwegian  pl polish  pt portuguese  ro romanian  ru russian  sr serbian
    st sesotho  sv swedish  ta tamil  tr turkish  yi yiddish
"""
_UNSTEMMED = """
    bg bulgarian  bn bengali  en english  he hebrew  hr croatian  ja japanese  ko korean  lv latvian  sk slovak
    sl slovenian  uk ukrainian  ur urdu  vi vietnamese  zh chinese
"""
_NAMES = dict(re.findall(r"(\w+) (\w+)", _STEMMED + _UNSTEMMED))
_CODES = {name: code for code, name in _NAMES.items()} | {"nb": "no", "nn": "no"}
# The languages of each script, by the first word of its letters' Unicode names. The first is the likeliest.
_SCRIPTS = {
    "LATIN": "en de fr es it pt nl sv da no fi pl cs sk sl hr hu ro tr ca id et lt lv eu ga eo vi",
    "CYRILLIC": "ru uk bg sr",
    "ARABIC": "ar fa ur",
    "DEVANAGARI": "hi",
    "GREEK": "el",
    "ARMENIAN": "hy",
    "HEBREW": "he",
    "TAMIL": "ta",
    "BENGALI": "bn",
    "HANGUL": "ko",
    "CJK": "zh",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
}


@dataclass(frozen=True)
class Language:
    code: str
    stemmer: str | None
    stop_words: frozenset[str]

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    def tokens(self, word: str) -> list[str]:
        """The words and punctuation marks in a run of text that has no space."""
        if self.code == "en":
            return [word] if word.isalpha() else _TOKEN.findall(word)
        return [part for token in _FOREIGN_TOKEN.findall(word) for part in self._han_words(token)]

    def stems(self, words: list[str]) -> list[str]:
        """The stem of each lower-case word."""
        if self.stemmer is None:
            return words
        # A stemmer must not be shared between threads, and its cache only slows a list of distinct words.
        stems: list[str] = Stemmer.Stemmer(self.stemmer, 0).stemWords(words)
        return stems

    def _han_words(self, token: str) -> list[str]:
        """Most Chinese words have two characters, so with no dictionary each pair stands for a word."""
        if not _HAN_RUN.match(token):
            return [token]
        pairs = [token[place : place + 2] for place in range(len(token) - 1)]
        return [pair for pair in pairs if pair in self.stop_words or _PARTICLES.isdisjoint(pair)] or [token]


_PARTICLES = frozenset("的了是在和与也都就把被这那吗呢")
ENGLISH = Language("en", "porter", frozenset(_ENGLISH_STOP_WORDS.split()))


def language_of(text: str, code: str | None = None) -> Language:
    """The language that `code` names or, without one, the language that the text is written in."""
    if code in (None, "auto"):
        return _language(_detect(text))
    name = re.split("[-_]", str(code).lower())[0]
    if name not in _NAMES and name not in _CODES:
        raise OptionError(f"unknown language {code!r}; choose from {', '.join(sorted(_NAMES))}")
    return _language(_CODES.get(name, name))


@cache
def _language(code: str) -> Language:
    if code == "en":
        return ENGLISH
    import stopwordsiso

    stemmer = _NAMES[code] if _NAMES[code] in Stemmer.algorithms() else None
    return Language(code, stemmer, frozenset(stopwordsiso.stopwords("hr" if code == "sr" else code)))


def _detect(text: str) -> str:
    """The script narrows the choice, and stop words settle it. English needs no evidence; any other language does."""
    middle = len(text) // 2
    thirds = text[:_SAMPLE], text[middle : middle + _SAMPLE], text[-_SAMPLE:]
    sample = (" ".join(thirds) if len(text) > 3 * _SAMPLE else text) + " "
    codes = _SCRIPTS[_script(sample)].split()
    if len(codes) == 1:
        return codes[0]
    words = Counter({word: count for word, count in Counter(_WORD.findall(sample)).items() if _is_telling(word)})
    english = sum(count for word, count in words.items() if word in ENGLISH.stop_words)
    if codes[0] == "en" and english >= words.total() / 4:
        return "en"
    # A word counts only a few times, so that one name that is a stop word somewhere decides nothing.
    hits = {code: [min(words[word], 4) for word in words.keys() & _language(code).stop_words] for code in codes}
    best = max(codes, key=lambda code: sum(hits[code]))
    foreign = [word for word in words.keys() & _language(best).stop_words if word not in ENGLISH.stop_words]
    convincing = len(foreign) >= 3 + sample.isascii() and sum(words[word] for word in foreign) >= max(
        words.total() / 10, 1.5 * english
    )
    return best if convincing or codes[0] != "en" else "en"


def _is_telling(word: str) -> bool:
    """Names, numbers and single letters say nothing of the language around them."""
    return word == word.lower() and not word.isdigit() and (len(word) > 1 or not word.isascii())


def _script(sample: str) -> str:
    if sample.isascii():
        return "LATIN"
    letters: Counter[str] = Counter()
    for letter, count in Counter(sample).items():
        if letter.isalpha() and (script := unicodedata.name(letter, " ").partition(" ")[0]) in _SCRIPTS:
            # Other scripts borrow Latin names and code, and an ideograph says as much as several letters.
            letters[script] += count * (1 if script == "LATIN" else 4 if ord(letter) > 0x3000 else 2)
    if letters["HIRAGANA"] > letters["CJK"] / 10:
        letters["HIRAGANA"] += letters.pop("CJK", 0) + letters.pop("KATAKANA", 0)
    return max(letters, key=letters.__getitem__, default="LATIN")
