"""What pages leave in a text: their numbers, running heads and feet, and in a copy a blank line after every line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from sumd_summarizer.readers.edits import Edit
from sumd_summarizer.readers.looks import is_finished, is_label, is_unfinished

_LINE = re.compile(r"\f|\S[^\n\f]*")
_PAGE_NUMBER = re.compile(r"(?:[-–—] ?)?(?:page )?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?(?: ?[-–—])?", re.I)
_NUMBERED_FOOT = re.compile(r"(?:\[Page \w{1,5}\]|\s\sPage \d+(?: of \d+)?)$")
_ANY_PAGE = re.compile(r"\f|\[Page \w|\sPage \d|\n[-–— \t]{0,80}\d[\d /of–—-]{0,12}\n")
_FOLIO = re.compile(r"[ivx]{1,5}|[A-Z][^,;]{3,80}[^\W\d] +\d{1,3}")
_DOTTED = re.compile(r"\d+\.[\d.]* ")
_IMPRINT = re.compile(
    r"©|\bcopyright\b|\bdoi\b|\bis[bs]n\b|\bproceedings\b|^\W*(?:19|20)\d\d\b|\barxiv:|\bet al\b|\bvol\. ?\d", re.I
)
_SECTION = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]+\.)\s+[A-Z]")
_DIGITS = re.compile(r"[\d\s]+")
_SINGLE_BLANK = re.compile(r"(?<=\n)[^\S\n]*\n(?=[^\S\n]*\S)")
_RUNS_OVER_BLANK = re.compile(r"[^\s.!?:][^\S\n]{0,2}\n[^\S\n]*\n[^\S\n]*([^\W\d_])")
_ADJACENT_LINES = re.compile(r"\S[^\S\n]{0,2}\n[^\S\n]*\S")
_REACH = 3  # How many lines of furniture may stand on each side of a page's number.


def is_double_spaced(text: str) -> bool:
    sample = text[:30_000]
    lines = sum(bool(line.strip()) for line in sample.split("\n"))
    run_on = sum(first.islower() for first in _RUNS_OVER_BLANK.findall(sample))
    return run_on >= max(2, lines / 4) and len(_ADJACENT_LINES.findall(sample)) < lines / 5


def blank_lines(text: str) -> Iterator[Edit]:
    return (Edit(*blank.span()) for blank in _SINGLE_BLANK.finditer(text))


def furniture(text: str, typeset: bool) -> Iterator[Edit]:
    """Edits that take out the page breaks, and join what a break had parted."""
    if not typeset and not _ANY_PAGE.search(text):
        return
    found = list(_LINE.finditer(text))
    lines = [line[0].rstrip(" \t") for line in found]
    foreign = _furniture_lines(lines, typeset)
    for is_foreign, run in groupby(range(len(lines)), foreign.__contains__):
        if is_foreign:
            places = list(run)
            before, after = places[0] - 1, places[-1] + 1
            start = found[before].end() if before >= 0 else 0
            if after == len(lines):
                yield Edit(start, len(text), "\n")
                continue
            next_start = found[after].start()
            end = max(text.rfind("\n", start, next_start) + 1, found[after - 1].end())
            yield Edit(start, end, "\n" if before >= 0 and _runs_on(lines[before], lines[after]) else "\n\n", True)


def _furniture_lines(lines: list[str], typeset: bool) -> set[int]:
    breaks = [place for place, line in enumerate(lines) if _marks_page(line)]
    near = {place + step for place in breaks for step in range(-_REACH, _REACH + 1)} & set(range(len(lines)))
    repeats = Counter(_shape(lines[place]) for place in near | set(range(min(2, len(lines)))))
    foreign = set(breaks)
    for place in breaks:
        firm = not _PAGE_NUMBER.fullmatch(lines[place])
        for step in (-1, 1):
            for other in range(place + step, place + step * (_REACH + 1), step):
                if not 0 <= other < len(lines) or len(line := lines[other]) > 160:
                    break
                spread = firm and "     " in line and lines[other - step] == "\f"
                spread = spread or (step == 1 and "     " in line and lines[other - 1].endswith("]"))
                spread = spread or (lines[other - step] == "\f" and bool(_FOLIO.fullmatch(line)))
                repeated = repeats[_shape(line)] > 1 and (is_label(line) or (firm and repeats[_shape(line)] > 2))
                if not (other in foreign or spread or repeated):
                    break
                foreign.add(other)
        foreign.update(_imprint(lines, place))
    if typeset or breaks:
        intruders = set(_intruders(lines, foreign, typeset))
        shapes = {_shape(lines[place]) for place in intruders if len(lines[place]) > 15}
        foreign |= intruders | {place for place, line in enumerate(lines) if place > 2 and _shape(line) in shapes}
    return foreign


def _marks_page(line: str) -> bool:
    return line == "\f" or bool(_PAGE_NUMBER.fullmatch(line) or _NUMBERED_FOOT.search(line[-24:]))


def _imprint(lines: list[str], page_break: int) -> range:
    """The publisher's lines that follow the number of a paper's first page."""
    last = page_break
    for place in range(page_break + 1, min(page_break + 9, len(lines))):
        if not is_label(lines[place].rstrip(".")) and not _IMPRINT.search(lines[place]):
            break
        if _IMPRINT.search(lines[place]) and not lines[place].startswith("["):
            last = place
    return range(page_break, last + 1)


def _intruders(lines: list[str], foreign: set[int], typeset: bool) -> Iterator[int]:
    """Running heads that are seen only once give themselves away by standing in mid-sentence."""
    body = [place for place, line in enumerate(lines) if place not in foreign and not is_label(line)]
    for before, after in pairwise(body):
        between = range(before + 1, after)
        if 0 < len(between) <= 2 * _REACH and not is_finished(lines[before]):
            at_break = not foreign.isdisjoint(between)
            if at_break and (lines[after][0].islower() or is_unfinished(lines[before])):
                yield from (place for place in between if not _continues(lines[place]))
            elif typeset and lines[after][0].islower():
                yield from (place for place in between if _is_numbered_head(lines[place]))


def _continues(line: str) -> bool:
    """Whether a line belongs to the text, though it looks like a title."""
    return (
        bool(_DOTTED.match(line))
        or is_unfinished(line)
        or line.endswith("-")
        or ". " in line.replace("al. ", "")[12:-12]
    )


def _is_numbered_head(line: str) -> bool:
    words = line.split()
    numbered = words[0].isdigit() or (words[-1].isdigit() and len(words[-1]) < 4)
    return len(words) > 1 and (line.isupper() or numbered) and not _continues(line)


def _shape(line: str) -> str:
    return _DIGITS.sub("", line[:200]).casefold()


def _runs_on(before: str, after: str) -> bool:
    if is_finished(before) or before.endswith(":"):
        return False
    return after[0].islower() or is_unfinished(before) or (len(before) > 35 and not _SECTION.match(after))
