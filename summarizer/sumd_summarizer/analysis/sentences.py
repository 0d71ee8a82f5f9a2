"""Where sentences start and end: sentencex's boundaries, mended."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import sentencex

from sumd_summarizer.analysis.languages import Language
from sumd_summarizer.arrays import Ints, code_points, ranges
from sumd_summarizer.readers.prose import Kind, Prose, Style

_LONG = 300  # Characters. A quotation or a bracket keeps its sentences together up to this length.
_ENDLESS = 1000  # No sentence is longer, or half as long if it has no punctuation at all.
_WINDOW = 4 * _ENDLESS
_PART = 200  # The length of the parts that an endless one is cut into.

_INNER_STOP = re.compile(r"[.!?…;。！？।॥؟۔։።]")
_PLAIN_STOP = re.compile(r"(?<=[a-z]{7}\. )[A-Z]")  # Too long a word to be an abbreviation.
_CLOSED_STOP = re.compile(r"""([.!?。！？])["'”’»«)\]」』）]+""")
_LETTER = re.compile(r"[^\W\d_]")
_ENCLOSERS = re.compile(r"""["'“”‘’«»„()\[\]{}「」『』（）`]""")
_CLOSERS = "\"'”’»«)]」』）"
_PAUSE = re.compile(r"[;:,，、；]\s?")
_MISSED = re.compile(r"[.!?](?:(\))|(?<=[a-z].)) (?=([A-Z]\w{0,30})\b(?!\.))")
_VARIABLE = re.compile(r"\w [abd-oq-uw-z]\.$")  # But not "c.", "p." or "v.".
_NEVER_LAST = re.compile(
    r"(?:e\.g|i\.e|eg|ie|cf|viz|vs|approx|resp|incl|excl|esp|a\.k\.a|w\.r\.t"
    r"|ca|bzw|vgl|ggf|evtl|inkl|sog|z\.B|d\.h|p\.ex"
    r"|Mrs?|Ms|Dr|Prof|Mme|Mlle|Sra?|Dra|Dott|Sig|Gov|Sen|Rep|Gen|Lt|Col|Sgt|Capt|Rev|Hon|Messrs|Mt)\.",
)
_BEFORE_NUMBER = re.compile(
    r"(?:figs?|eqn?s?|secs?|sect|tabs?|vols?|nos?|nr|pp?|ch|chap|art|refs?"
    r"|para|ver|v|rev|ex|app|thm|def|alg|suppl|al|est"
    r"|max|min|abb|abs|tel|ext|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.",
    re.I,
)
_SHORTENED = re.compile(
    r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]?\.?|(?:etc|al|spp?|inc|ltd|co|corp|dept|jr|sr|ft|lbs?|oz|hrs?|min|sec)\.", re.I
)
_NUMERAL = re.compile(r"[(\[]?(?:\d|[A-Z]\.?\d|[IVX]+\b)")
_LABEL = re.compile(r" ?(?:(?:Fig(?:ure|\.)|Table|Listing|Step|Theorem|Lemma|Definition|Example) \d+|.*: 1)\. ?")
_DOTTED_ORDINALS = {"cs", "da", "de", "et", "eu", "fi", "hr", "hu", "no", "pl", "sk", "sl", "sr", "tr"}


def split_sentences(prose: Prose, language: Language) -> tuple[Ints, Ints]:
    """Each sentence's start and end in `prose.text`, with no space at either end. Headings hold none."""
    text = _with_code_hidden(prose)
    has_letter = _LETTER.search
    bounds: list[int] = []
    offset = 0
    for block in prose.blocks:
        line = text[offset : text.index("\n", offset)]
        if block.kind is not Kind.HEADING:
            start = 0
            for end in _ends(line, language):
                if has_letter(prose.text, offset + start, offset + end):
                    start += line[start] == " "
                    start += 2 * line.startswith("• ", start)  # A list that was run together keeps its bullets.
                    bounds += offset + start, offset + end - (line[end - 1] == " ")
                start = end
        offset += len(line) + 1
    starts, ends = np.array(bounds, np.int64).reshape(-1, 2).T
    return starts, ends


def _with_code_hidden(prose: Prose) -> str:
    """The text with underscores for its inline code, where no stop, quote or bracket counts."""
    pieces = prose.pieces
    code = np.flatnonzero(pieces.styles == Style.CODE)
    if not len(code):
        return prose.text
    written = pieces.offsets[np.array([code, code + 1])]
    starts, ends = written - np.searchsorted(pieces.dropped + np.arange(len(pieces.dropped)), written)
    codes = code_points(prose.text).copy()
    inside = ranges(starts, ends - starts)
    codes[inside[codes[inside] > ord(" ")]] = ord("_")
    return str(codes.data, "utf-32-le")


def _ends(line: str, language: Language) -> Iterator[int]:
    """Where each of a block's sentences ends. A long block goes by in windows: sentencex is quadratic in quotes."""
    start = 0
    while len(line) - start > _WINDOW:
        ends = [start + end for end in _ends_within(line[start : start + _WINDOW], language)]
        yield from ends[:-1]
        start = ends[-2]
    for end in _ends_within(line[start:], language):
        yield start + end


def _ends_within(line: str, language: Language) -> Iterator[int]:
    start = 0
    for end in _stops(line, line, language):
        if end - start > _LONG:
            sentence = line[start:end]
            unenclosed = _ENCLOSERS.sub("_", _CLOSED_STOP.sub(lambda stop: stop[1].ljust(len(stop[0])), sentence))
            for first, last in pairwise([0, *_stops(sentence, unenclosed, language)]):
                yield from _parts(line, start + first, start + last)
        else:
            yield end
        start = end


def _stops(line: str, shown: str, language: Language) -> Iterator[int]:
    """Where sentences end, the last included. sentencex sees the line as `shown`."""
    start = 0
    for found in (
        sentencex.get_sentence_boundaries(language.code, shown) if _INNER_STOP.search(line, 0, len(line) - 1) else ()
    ):
        end = found["end_index"]
        if ". " in found["text"][:-2] or ") " in found["text"]:
            for missed in _MISSED.finditer(shown, found["start_index"], end):
                if _was_missed(shown, start, missed, language):
                    yield (start := missed.end())
        if start < end < len(line) and (_PLAIN_STOP.match(line, end) or _is_stop(line, start, end, language)):
            yield (start := end)
    yield len(line)


def _is_stop(line: str, start: int, end: int, language: Language) -> bool:
    before, after = line[max(start, end - 40) : end], line[end : end + 20]
    if before[-1] != " " and after[0] != " ":
        # Only a script with no spaces needs none here: "os.Path" and "page?id" are single words.
        quoted = before[-1] in "」』" and after[0] in "とっのをがはも"
        return before.rstrip(_CLOSERS)[-1:] > "\u2026" and not quoted
    words, after = before.split(), after.lstrip()
    if not words or not after:
        return False
    word = words[-1].lstrip("([\"'“‘")
    if (
        after[0] in ",;:)]"
        or word == ".."
        or (len(words) == 1 and end - start < 6 and not word[:-1].isalpha() and "_" not in word)
    ):
        return False
    if not word.endswith("."):
        return (
            not after[0].islower() or word[-1:] in ("?", "!") or (not after[0].isascii() and word[-1:] not in _CLOSERS)
        )
    if _NEVER_LAST.fullmatch(word) or (_BEFORE_NUMBER.fullmatch(word) and _NUMERAL.match(after)):
        return False
    if word[:-1].isdigit() and _LABEL.fullmatch(line, start, end):
        return False
    if after[0].islower():
        return not (_SHORTENED.fullmatch(word) or word.endswith("..") or word == "." or word[:-1].isdigit())
    is_initial = len(word) == 2 and word[0].isupper() and not language.is_english
    is_ordinal = language.code in _DOTTED_ORDINALS and len(word) <= 3 and word[:-1].isdigit()
    return not (is_initial or is_ordinal) or after.split()[0].lower() in language.stop_words


def _was_missed(line: str, start: int, found: re.Match[str], language: Language) -> bool:
    """sentencex reads on after a closing bracket, and after words that may be abbreviations, such as "ok" and "max"."""
    if found.start() - start > _ENDLESS or found.start() <= start:
        return False
    before = line[start : found.end() - 1]
    if before.count("(") > before.count(")") or before.count('"') % 2 or before.count("“") > before.count("”"):
        return False
    if " '" in before or before[0] in "'‘" or " ‘" in before:
        return False
    word = line[start : found.start() + 1].rpartition(" ")[2].lstrip("(")
    starts_anew = found[2].lower() in language.stop_words or bool(found[1] and before[0] == "(")
    starts_anew = starts_anew or bool(_VARIABLE.search(before[-5:]))
    return starts_anew and not _NEVER_LAST.fullmatch(word)


def _parts(line: str, start: int, end: int) -> Iterator[int]:
    """The sentence's end and, if it is endless, where to cut it first: at a pause, or else between words."""
    endless = end - start > (_ENDLESS if _PAUSE.search(line, start, end) else _ENDLESS // 2)
    while endless and end - start > 2 * _PART:
        pause = _PAUSE.search(line, start + _PART, start + 2 * _PART - 10)
        space = line.find(" ", start + _PART, start + 2 * _PART - 10)
        start = pause.end() if pause and (pause[0][-1] == " " or not pause[0].isascii()) else space + 1 or start + _PART
        yield start
    yield end
