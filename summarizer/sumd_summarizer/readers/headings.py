"""Which runs of a plain text are headings, and of what rank."""

import re
from collections.abc import Mapping
from itertools import groupby

from sumd_summarizer.readers.layout import Run
from sumd_summarizer.readers.looks import (
    CAPTION,
    LISTING_NAME,
    NUMBERED,
    SECTION_NAME,
    is_finished,
    is_label,
    is_metadata,
    is_unfinished,
    is_worded,
    word_count,
)

HASHES = re.compile(r"(#{1,6}) +")
SCRAP = -1  # The rank of a line that is neither a heading nor prose, such as a cell of a table.
_BARE = 99  # A heading that only its shortness marks, until its rank is settled.


def rank_headings(runs: list[Run], margin: int, known: Mapping[str, int], *, ends_text: bool) -> None:
    """Set each run's rank. `margin` is the indent of the body, and `known` has ranks that the type has shown."""
    rules = list(dict.fromkeys(run.rule for run in runs if run.rule))
    for run in runs:
        run.rank = 0 if run.drawn else known.get(run.lines[0].text) or _rank(run, margin, rules)
    if ends_text and all(run.rank or run.drawn for run in runs):
        # With nothing to head, short lines are the prose.
        for run in runs:
            run.rank *= bool(run.rule)
        return
    _unmark_lists(runs)
    if not known:
        _mark_title(runs, margin)
    _unmark_cells(runs, ends_text)

    numbered = [run.rank for run in runs if run.rank > 1 and NUMBERED.match(run.text)]
    bare_rank = SCRAP if known else max(numbered) + 1 if len(numbered) > 1 else 2
    for run in runs:
        if run.rank == _BARE:
            run.rank = bare_rank


def _rank(run: Run, margin: int, rules: list[str]) -> int:
    text, first = run.text, run.lines[0]
    if first.quoted or len(run.lines) > 3 or len(text) > 200 or CAPTION.match(text):
        return 0
    if run.rule and not text.endswith((".", ":", ",")):
        return rules.index(run.rule) + 1
    if (hashes := HASHES.match(text)) and not first.indent:
        return len(hashes[1])

    number = NUMBERED.match(text)
    name = text[number.end() :] if number else text
    depth = (number[2] or "").count(".") if number else 0
    if SECTION_NAME.fullmatch(text) or LISTING_NAME.fullmatch(text):
        return 2 + depth
    if name[0].islower() or not name.lstrip("\"'“‘¿")[:1].isalnum() or "     " in name or not is_worded(name + "."):
        return 0
    size = word_count(name)
    ends_open = not (is_finished(text) or text[-1] in ":;,，：" or is_unfinished(text))
    if number and size <= 14 and first.indent <= margin and (ends_open or name.isupper() or (depth and "?" in name)):
        return 2 + depth
    if run.marker:
        return 0
    opens_text = first.start - first.indent < 3
    if opens_text and ". " not in name[8:] and (size <= 25 if ends_open else size <= 14 and text[-1] in "?…"):
        return _BARE
    return _rank_by_indent(run, margin) if ends_open and size <= 12 and (len(run.lines) == 1 or text.isupper()) else 0


def _rank_by_indent(run: Run, margin: int) -> int:
    """The rank of a short line with no number and no stop."""
    text, indent = run.text, run.lines[0].indent
    if indent < margin:
        return 3 if indent else 2
    if indent > margin:
        centred = indent > margin + 8 or (not margin and (text.isupper() or text.istitle()))
        return _BARE if centred and is_label(text) else 0
    if margin or is_metadata(text, in_head=False) or (": " in text and text.count(" ") > 6):
        return 0
    return 2 if text.isupper() and len(text) > 3 else _BARE


def _mark_title(runs: list[Run], margin: int) -> None:
    first = next((run for run in runs[:12] if not run.drawn and "     " not in run.text), None)
    if first and first.rank and not (first.rule or first.text[0] == "#"):
        hangs_like_others = first.text.isupper() and first.lines[0].indent < margin
        if not (hangs_like_others or NUMBERED.match(first.text) or SECTION_NAME.fullmatch(first.text)):
            first.rank = 1


def _unmark_lists(runs: list[Run]) -> None:
    """Short numbered lines that follow each other are the items of a list."""
    for numbered, group in groupby(runs, lambda run: run.marker[:1].isdigit() and not run.rule):
        if numbered and len(items := list(group)) > 1:
            for item in items:
                if not (item.text.isupper() or (SECTION_NAME.fullmatch(item.text) and item.lines[0].after_blank)):
                    item.rank = 0


def _unmark_cells(runs: list[Run], ends_text: bool) -> None:
    """Bare lines that come in numbers, or have nothing below them, head nothing."""
    worded = (run for run in runs if run.rank or len(run.text) > 40 or is_finished(run.text))
    for bare, group in groupby(worded, lambda run: run.rank == _BARE):
        lines = list(group)
        if bare and (len(lines) > 2 or (ends_text and lines[-1] is runs[-1])):
            for line in lines:
                line.rank = 0 if word_count(line.text) > 3 and not is_label(line.text) else SCRAP
