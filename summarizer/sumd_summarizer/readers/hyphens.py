"""Words that a line end has split."""

import re
from collections.abc import Iterator

from sumd_summarizer.readers.edits import Edit

_LINE_END = re.compile(r"([-‐\xad])(?<=[^\W\d_].)[ \t]*\n[ \t]*(?=([^\W_]+))")
_LAST_WORD = re.compile(r"[\w-]+$")
_WORD = re.compile(r"\w+(?:-\w+)*")
_SUSPENDED = re.compile(r"and|or|to|und|oder")
_ENDING = re.compile(r"(?:[a-z]{0,3}(?:tion|sion)|[a-z]?(?:ing|ity|ous|ment|ance|ence|ive|ally)|ly|ed|er|ness|ble)s?")
_COMPOUND = re.compile(
    r"(?:well|self|non|co|low|high|long|short|half|cross|real|open|full|large|small|one|two|three|four|five|first|"
    r"second|third|so|twenty|thirty|forty|fifty)-\w{4,}|\w+-(?:based|like"
    r"|specific|level|free|known|term|scale|wide|only)"
)


def split_words(text: str, typeset: bool) -> Iterator[Edit]:
    """Edits that put each split word on one line, with its hyphen only if that belongs to the word."""
    ends = [
        (end, word[0].lower(), end[2].lower())
        for end in _LINE_END.finditer(text)
        if (word := _LAST_WORD.search(text[max(0, end.start() - 30) : end.start()]))
    ]
    if not ends:
        return
    # The text's own spelling elsewhere is the best guide.
    words = set(_WORD.findall(_LINE_END.sub("_", text[:1_000_000]).lower()))
    sure = sum(first + second in words or bool(_ENDING.fullmatch(second)) for _, first, second in ends)
    flush = sum(end[0].endswith("\n") for end, _, _ in ends)
    hyphenates = typeset or 5 * sure >= len(ends) or flush >= max(2, text.count("\n") / 20)
    marks_its_own = any(end[1] != "-" for end, _, _ in ends)
    for end, first, second in ends:
        if end[1] != "-" or (first + second in words and f"{first}-{second}" not in words):
            yield Edit(*end.span())
        elif not _SUSPENDED.fullmatch(second):
            compound = (
                f"{first}-{second}" in words
                or "-" in first
                or not (end[2].islower() or (end[2].isupper() and text[end.start() - 1].isupper()))
                or _COMPOUND.fullmatch(f"{first}-{second}")
                or (first in words and second in words and len(first) > 2)
            )
            keep = compound or marks_its_own or not hyphenates
            yield Edit(end.end(1) if keep else end.start(), end.end())
