"""Lines of plain text, gathered into runs that each hold one paragraph, item, heading or figure."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from sumd_summarizer.readers.looks import CAPTION, NUMBERED, SECTION_NAME, is_finished, is_unfinished, opens_with_label

_LINE = re.compile(r"^([^\S\n]*+)(\S[^\n]*)", re.M)
_BULLET = re.compile(
    r"(?:[-*+•◦▪‣●○■·–\uf000-\uf0ff]|o(?=\s\s|\s[A-Z])|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-z])\.)"
    r"\s+(?:\[[ xX]\] )?|[•・]|\d\.(?=[A-Z][a-z])"
)
_ABBREVIATED = re.compile(r"(?:\b(?:al|e\.g|i\.e|cf|vs|Fig|Eq|No|Dr|Mrs?|Ms|St|Prof|[A-Z]))\.$")
_TERM = re.compile(r"(\S+(?: \S+){0,3}?)\s{2,}(?=\S)")
_OPTION = re.compile(r"-[\w-]{5} (?=[A-Z]?[a-z]+ [a-z])")  # It fills a manual's margin, so one space follows it.
_SECTION_NUMBER = re.compile(r"\w+\.|\d+  ?\S")
_QUOTE_MARKS = re.compile(r"(?:>[ \t]?)+(?<!>>> )")
_RULE = re.compile(r"([-=~^*_#+─━═])(?: ?\1){2,}")
_DRAWN = re.compile(
    r"\.(?: ?\.){4}|[-=_+*]{5}|[|│][^|│]*[|│]|[─━═]{2}|\w \*\w+[,)]|\w---\w{1,2}'?-"
    r"|\S {4,}\S++(?: \S++){0,5} {4,}\S|\t\S[^\t]*\t"
)
_CODE = re.compile(r"\(\d{1,3}\)$|\W+$|(?:\$|>>>|%|//|/\*|#include|#define) |[{}]|.*(?:[{}]|\);|\\)$")
_UNWRAPPED = 1000


@dataclass(slots=True)
class Line:
    text: str
    start: int
    indent: int
    after_blank: bool
    quoted: bool


@dataclass(slots=True)
class Run:
    lines: list[Line]
    marker: str = ""  # The bullet, number or term that opens it.
    rule: str = ""  # The character that underlines it.
    drawn: bool = False  # It is a table, a diagram or code.
    text: str = ""
    rank: int = 0  # As a heading.


def lines_of(source: str, start: int, end: int, *, quotes: bool = True) -> list[Line]:
    """The lines that are not blank, without their indents and, with `quotes`, their leading ">"."""
    lines = []
    previous_end = -2
    for found in _LINE.finditer(source[start:end]):
        text, offset = found[2].rstrip(), start + found.start(2)
        marks = _QUOTE_MARKS.match(text) if quotes and text[0] == ">" else None
        if marks:
            rest = text[marks.end() :].lstrip()
            text, offset = rest, offset + len(text) - len(rest)
        if text:
            lines.append(Line(text, offset, len(found[1].expandtabs()), found.start() > previous_end + 1, bool(marks)))
            previous_end = found.end()
    return lines


def runs_of(lines: list[Line], headings: Mapping[str, int]) -> Iterator[Run]:
    width = _wrap_width(lines)
    run = None
    fenced = False
    for line, following in pairwise([*lines, Line("", 0, 0, True, False)]):
        fence = line.text.startswith("```")
        fenced ^= fence
        if not (fenced or fence) and _RULE.fullmatch(line.text):
            if run and not line.after_blank and len(run.lines) == 1:
                run.rule = line.text[0]
            new = None
        elif fenced or fence or _is_drawn(line.text):
            new = Run([line], drawn=True)
        else:
            marker = _marker(line, following)
            if run and not (run.drawn or line.after_blank) and _continues(run, line, marker, width, headings):
                run.lines.append(line)
                continue
            new = Run([line], marker)
        if run:
            yield _completed(run)
        run = new
    if run:
        yield _completed(run)


def _completed(run: Run) -> Run:
    run.text = " ".join([line.text for line in run.lines])
    return run


def _wrap_width(lines: list[Line]) -> float:
    """How long the lines are that stop in mid-sentence."""
    wrapped = [
        line.indent + len(line.text)
        for line, following in pairwise(lines[:3000])
        if not following.after_blank and following.text[0].islower() and not is_finished(line.text) and " " in line.text
    ]
    if len(wrapped) > len(lines[:3000]) / 20:
        return min(median(wrapped), 100)
    return _UNWRAPPED if any(len(line.text) > 130 for line in lines) else 70


def _is_drawn(text: str) -> bool:
    if len(text) >= 200 or text.endswith(("?", "!")) or not (_DRAWN.search(text) or _CODE.match(text)):
        return False
    wordy = is_finished(text) and sum(word.isalpha() for word in text.split()) > 6
    return not wordy or "..." in text or ". ." in text


def _marker(line: Line, following: Line) -> str:
    if bullet := _BULLET.match(line.text):
        return bullet[0]
    if line.after_blank and (option := _OPTION.match(line.text)):
        return option[0]
    if "  " in line.text[:40] and (term := _TERM.match(line.text[:60])) and not _SECTION_NUMBER.match(line.text):
        hangs = not following.after_blank and following.indent == line.indent + term.end()
        alone = following.after_blank or following.indent == line.indent
        defined = line.text[0] == "-" or (
            term[0].endswith("   ") and is_finished(line.text) and not is_finished(term[1])
        )
        if line.text[0] != "[" and (hangs or (alone and defined)):
            return term[0]
    return ""


def _continues(run: Run, line: Line, marker: str, width: float, headings: Mapping[str, int]) -> bool:
    """Whether a line carries on the run just above it."""
    last = run.lines[-1]
    if last.quoted != line.quoted or headings.get(last.text) != headings.get(line.text):
        return False
    if last.text in headings:
        return not NUMBERED.match(line.text)
    opens = len(run.lines) == 1
    finished = is_finished(last.text) and not _ABBREVIATED.search(last.text[-6:])
    # How far the line would have reached with the next word on it.
    reach = (last.indent + len(last.text) + len(line.text[:30].partition(" ")[0])) / width
    if marker:
        # A dash or a number may also fall at the start of a line by chance.
        listed = (run.marker and line.indent <= run.lines[0].indent) or line.indent != last.indent or marker[0] in "*•"
        return reach >= 0.8 and not (finished or listed or last.text[-1] in ":;")
    if opens and not run.marker and line.indent > last.indent + 1 and (reach < 0.8 or last.text[0] == "-"):
        return last.text[0] != "-" and is_unfinished(last.text)
    if line.indent > max(last.indent, run.lines[0].indent + len(run.marker)) + 1 and last.text[-1] == ":":
        return False
    if not opens and line.indent < last.indent - 1 and (finished or line.indent <= run.lines[0].indent):
        return False
    if line.text[0].islower():
        return not (opens and reach < 0.8 and (last.text.isupper() or SECTION_NAME.fullmatch(last.text)))
    if is_unfinished(last.text):
        return True
    if opens_with_label(line.text) or (finished and CAPTION.match(run.lines[0].text) and len(last.text) > 12):
        return False
    if opens and _is_title(last.text):
        if NUMBERED.match(line.text) or SECTION_NAME.fullmatch(line.text) or is_finished(line.text):
            return False
        return line.text.isupper() if last.text.isupper() else line.text.istitle() and line.text.count(" ") < 3
    if finished or last.text[-1] == ":":
        return reach >= 0.93 and not _is_title(line.text) and (opens or line.indent == last.indent)
    return reach >= 0.8 and not (_is_title(line.text) and last.text[-1] == ")")


def _is_title(text: str) -> bool:
    """Whether a line is surely a heading, even with no blank line around it."""
    if len(text) > 80 or is_finished(text) or is_unfinished(text):
        return False
    if number := NUMBERED.match(text):
        return text[number.end()].isupper() and ". " not in text[number.end() :]
    return bool(SECTION_NAME.fullmatch(text) and text[0].isupper()) or (text.isupper() and len(text) > 3)
